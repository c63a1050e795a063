"""Tables: who sits where, whose clock runs, and who came where.

`lobby`, `play` and `timers` change a `Table` in memory. `repository.TableEditor` loads it, saves it
and publishes the `events` that the change caused. `view.view_table` is what one person may see.
"""
