"""The settings menus, and the items that lead to them from other menus."""
