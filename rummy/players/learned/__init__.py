"""The hard player of the closed-hand games: one design, with weights for each game.

It uses no randomness and no clock. A knock or a drop is valued like any other move, but it always
declares or goes gin when it can. Its chances of winning assume opponents as strong as itself, and
are rougher at three and four seats than at two. Indian was trained nearly all at two seats.

The networks are small and the search looks one draw ahead, because in Rummy neither a wider network
nor a deeper search played measurably better.
"""
