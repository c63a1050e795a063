"""Bringing screens up to date and sending notes, within each chat's budget."""
