"""The desktop: pygame-ce for the window, input and sound, and the system's voices."""
