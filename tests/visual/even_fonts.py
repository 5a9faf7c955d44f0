"""Fonts for tests that have no pygame."""


class EvenFonts:
    """Every letter has the same width."""

    def measure(self, word, size):
        return len(word) * (size * 2 // 5), size * 7 // 10
