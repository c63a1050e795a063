"""The SQL tables and stored settings that belong to the bot and not to the game."""
