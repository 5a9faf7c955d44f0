"""Negotiation, and the pacer that turns keys and time into core steps."""
