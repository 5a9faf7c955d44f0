"""Where files live, and how they are read with care and written whole."""
