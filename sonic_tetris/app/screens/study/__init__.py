"""The screens that a participant in a study meets."""
