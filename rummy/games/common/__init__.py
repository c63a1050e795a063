"""What several games share: the steps of a turn, and the open table."""
