"""One game, live, simulated or replayed: the pacer, the rules and the renderers joined."""
