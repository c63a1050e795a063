"""Iranian 14-card rummy."""
