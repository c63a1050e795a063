"""Tables: their seats, their turn clocks and their results.

`lobby`, `play` and `timers` change a `Table` in memory. `repository.TableEditor` loads it, saves it
and publishes the `events` that the change caused. `view.view_table` is what one person may see.
"""
