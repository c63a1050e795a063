## Holidays

button-holiday = 🏖 Holiday
button-end-holiday = End my holiday
holiday =
    🏖 <b>Take a holiday</b>
    Your clock stops at every table of 24 hours or 3 days a turn, except in cups. The other players see when you will be back. Your next move at one of those tables ends the holiday.
holiday-allowance = The limit is { $allowance } days off in any { $period } days.
holiday-left = You can take up to { $n } days now.
holiday-spent = You have too few days left for a holiday now.
holiday-taken =
    🏖 <b>You are on holiday until { $date }</b>
    It ends { $time }, or when you next move at a slow table. Days that you do not use are given back. A cup’s clock still runs.
holiday-ended = Welcome back. Your clocks run again.
on-holiday = 🏖 { $name } is on holiday until { $date }
on-holiday-you = 🏖 You are on holiday until { $date }, or your next move
refused-already-on-holiday = You are on holiday already.
refused-holiday-too-long = That would be more than { $allowance } days of holiday in { $period } days.

## Nudges

button-nudge = 👋 Nudge
nudge-sent = Nudge sent.
alert-nudge = 👋 { $name }, you have been nudged: it is your turn at { $table }. It ends { $time }.
refused-already-nudged = They have been nudged once this turn already.
refused-nobody-to-nudge = There is nobody to nudge just now.
refused-on-holiday = They are on holiday, so they cannot be nudged.
refused-alerts-off = They have turned their alerts off, so a nudge would not reach them.
