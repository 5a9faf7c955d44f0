"""What is stored or sent, as typed values and their JSON. Nothing here opens a file."""
