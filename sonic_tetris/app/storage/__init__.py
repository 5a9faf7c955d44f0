"""Decides what is saved, and when."""
