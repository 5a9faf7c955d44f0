"""Keys, menus, screens and the real-time loop."""
