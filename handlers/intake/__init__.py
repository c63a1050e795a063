"""How updates arrive, by polling or by webhook, and how each one reaches its handler."""
