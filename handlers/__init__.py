"""Telegram: commands and presses in, screens out, and the message catalogues."""
