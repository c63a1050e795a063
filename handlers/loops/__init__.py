"""The bot's background work, all of it claimed through the database."""
