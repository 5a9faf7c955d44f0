"""A client's sockets, and the threads that rooms need."""
