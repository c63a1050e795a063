"""Tables: who sits where, whose clock runs, and who is told what. One transaction per change.

`lobby`, `play` and `timers` change a `Table` in memory. `keeping.editing` loads and saves it.
"""
