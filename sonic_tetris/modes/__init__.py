"""Modes as data, and the bot that can play them."""
