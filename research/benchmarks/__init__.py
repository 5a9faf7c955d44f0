"""Benchmarks. Each module is a command: `python -m research.benchmarks.NAME`."""
