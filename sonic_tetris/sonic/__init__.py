"""The serial renderer: facts, phrases, one lane, synthesis, output."""
