## What people type instead of a command, with | between phrases. Case, punctuation, emoji and the
## filler words do not count. Any mix of the words for playing also works, as does a game's name.

phrases-filler = please pls let's lets i want wanna to a the me my show can we now this these
phrases-play = play | start | begin | go | deal | game | new game | match | rummy | play again
phrases-start = hi | hello | hey | menu
phrases-help = help | commands
phrases-rules = rules | how to play | how do I play | rummy rules
phrases-learn = learn | tutorial | teach me
phrases-games = games | tables | table | hand | continue | resume
phrases-solve = solve | arrange | sort | meld
phrases-stats = stats | statistics | record | score | scores
phrases-puzzle = puzzle | puzzles | practice | practise
phrases-settings = settings | language | english
phrases-daily = daily | daily deal | daily hand | daily game | daily challenge | today's deal | today's hand | deal of the day

## The reply to anything else

offer = I did not catch that. Pick one below, or type some cards, like <code>4♠ 5♠ 6♠ K♥</code>, and I will arrange them.
offer-tables = I did not catch that. Tap a table to go back to it; moves are made with the buttons under your hand.
