"""One run: pacer, game and renderers joined. The same code live and simulated."""
