"""Tables: who sits where, whose clock runs, and who is told what. One transaction per change.

`lobby`, `play` and `timers` change a `Table` in memory. `repository.editing` loads and saves it.
"""
