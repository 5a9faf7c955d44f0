"""The server of rooms: its sockets and its clock."""
