"""All that touches a window, a sound device, a voice, a thread or a client's socket."""
