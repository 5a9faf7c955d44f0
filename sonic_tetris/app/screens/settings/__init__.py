"""The settings menus."""
