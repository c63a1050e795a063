"""The database, which is the bot's only memory: transactions, documents and queries."""
