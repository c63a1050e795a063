"""Where each player's hand is shown, and who is told what, where."""
