"""The main game."""
