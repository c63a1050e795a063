"""The database, which is the bot's only memory: schema, transactions and queries."""
