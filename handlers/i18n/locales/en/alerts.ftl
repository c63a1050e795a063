## Calling a player to the table

alert-unreachable = ⏳ I cannot reach { $name } at { $table }. Ask them to open our private chat and send /table. The clock waits this once, and their turn ends { $time }.
alert-turn = { $name }, it is your turn at { $table }. It ends { $time }.
alert-reminder = ⏰ { $name }, your turn at { $table } ends { $time }.
alert-missed = ⏰ { $name }, you missed a turn at { $table }. After three in a row, a computer holds your seat.
alert-private = { $name }, Telegram would not update your hand at { $table }. Tap My hand to open it again.
alert-vote = 🤝 { $name } proposes to end the match at { $table }, with no winner.
alert-rematch = 🔁 { $name } asked for a rematch of { $table }.

## What happened to a seat

vacated-resigned = 🏳️ { $name } resigned at { $table }. A computer took over the seat.
vacated-away = 🤖 { $name } stepped away from { $table }, and left the seat to a computer.
vacated-taken = 🤖 { $name } was away, so a computer took over their seat at { $table }. They can take it back from their hand.
vacated-yours = 🤖 You were away, so a computer took over your seat at { $table }. To take it back, tap “Return to my seat” under your hand.
