"""`python -m sonic_tetris` is the `sonic-tetris` command."""

from sonic_tetris.cli import main

raise SystemExit(main())
