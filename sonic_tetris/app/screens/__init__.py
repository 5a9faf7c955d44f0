"""The screens, in one folder for each area, and the kinds of screen that they share."""
