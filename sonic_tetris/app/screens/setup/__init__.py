"""The setup that a new player meets first."""
