"""Classic rummy."""
