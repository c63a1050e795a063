"""The hard player of the closed-hand games: one design, with weights for each game."""
