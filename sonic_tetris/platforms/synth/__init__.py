"""Turns phrases into samples, with pyo."""
