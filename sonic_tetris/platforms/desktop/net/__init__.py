"""A client's sockets."""
