## What happened to a seat

vacated-resigned = 🏳️ { $name } resigned at { $table }. A computer took over the seat.
vacated-away = 🤖 { $name } stepped away from { $table }, and left the seat to a computer.
vacated-taken = 🤖 { $name } was away, so a computer took over their seat at { $table }. They can take it back from their hand.
vacated-yours = 🤖 You were away, so a computer took over your seat at { $table }. To take it back, tap “Return to my seat” under your hand.

## /table

table-is-above = 👆 It was posted a moment ago, a little further up.
