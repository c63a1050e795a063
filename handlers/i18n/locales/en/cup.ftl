command-cup = A cup for 5 to 16
help-group-cup = a cup for 5 to 16 people
button-cup = 🏆 A cup
button-new-cup = 🏆 Another cup
button-cup-end = Call off the cup (admins)
button-cup-off = Call off
button-cup-cancel = Yes, call it off
button-cup-results = Results
cup-cancel-prompt = 🏆 Call off the cup? Everyone who entered would have to join a new one.
cup-cancelled = This cup was called off before it began.
rules-cup =
    🏆 <b>A cup</b>

    A cup is for { $fewest } to { $most } people, who are split by lot over tables of up to four. Each table plays up to { $cup_rounds } rounds of Rummy, and the lowest total is best.

    The best two of a table go on, or the winner of a table of two, until everyone left fits at one table: the final. Its winner is the champion.

    Equal totals are settled by the last round, and then by lot. Only those who played go on, so resigning puts you out.

    The host may call the cup off until the cards are dealt. After that, only an admin can.
cup-title = 🏆 <b>{ $game } cup</b>
cup-about = For { $fewest } to { $most } people. Each table plays { $rounds } rounds, and its best go on until one table is left: the final.
cup-entered = <b>Entered: { $n }</b>
cup-needs = Tap Join. The cup needs { $n } more to start.
cup-ready = Tap Join. The host or an admin starts the cup.
cup-full = The cup is full. The host or an admin starts it.
cup-joined = You are in the cup.
cup-left = You left the cup.
cup-stage = { $tables ->
    [1] Final
    [2] Semi-finals
   *[other] Stage { $number }
}
cup-stage-title = 🏆 <b>The cup · { $stage }</b>
cup-table = <b>{ $name }</b> · round { $round } of { $rounds }{ $places ->
    [0] {""}
    [1] {" "}· 1 goes on
   *[other] {" "}· { $places } go on
}
cup-table-finished = <b>{ $name }</b> · finished
cup-seat = { $name } · <b>{ $total }</b>
cup-seat-on-turn = { $name } · <b>{ $total }</b> ⏳
cup-seat-gone = ▫️ { $name } · dropped out
cup-open-your-hand = Tap My hand to play. The lowest total is best.
cup-next-stage = The next stage starts { $time }.
cup-you-wait = You are through. The next stage starts once every table has finished. /resign gives up your place.
cup-you-are-out = You are out of this cup. Its message shows how it goes on.
cup-table-won = ✅ <b>You won your table!</b> If there is a next stage, you will be called to it.
cup-table-through = ✅ <b>You are through!</b> If there is a next stage, you will be called to it.
cup-table-lost = <b>Your cup ends here.</b> { $names } came { $n ->
    [one] first
   *[other] first and second
}.
cup-champion = 🏆 <b>{ $name } wins the cup,</b> the best of { $n }!
cup-walkover = No one else was left to play a final.
cup-no-champion = The cup is over, and no one was left to win it.
cup-admin = An admin called off the cup.
cup-idle = This cup closed, since no one started it.
cup-damaged = This cup is damaged and cannot go on.
cup-empty = This cup closed, since everyone left.
cup-end-prompt = 🏆 An admin can call off the cup. Its tables end, and no one wins it. An admin who is playing resigns first, and if that decides the cup, the result stands.
top-cups = <b>Cups won</b>
top-cup = 🏆 { $name } · <b>{ $n }</b>
refused-cup-closed = That cup is over. /cup opens another.
refused-cup-full = The cup is full, with { $most } people. /play opens a table.
refused-cup-started = That cup has already started.
refused-cup-table = A cup’s table cannot be ended on its own. You can /resign, and an admin can call off the cup in its group.
refused-cup-too-small = A cup needs at least { $fewest } people, and this one has { $n } so far. /play opens a table for fewer.
refused-not-in-cup = You are not in this cup.
cup-host = { $name } (host)
cup-final-won = 🏆 <b>You won the final!</b>
cup-resign-prompt = Resign this match? That is final, counts as a loss, and puts you out of the cup.
cup-withdraw-prompt = 🏆 Give up your place in the cup in { $group }? That is final. Your results so far stand.
button-cup-withdraw = Yes, withdraw
games-cup-entered = 🏆 You have entered the cup in { $group }, which has not started.
games-cup-through = 🏆 You are through to the next stage of the cup in { $group }.
refused-cup-moved-on = The cup has moved on since then. If you are still in it, send /resign again.
refused-cup-elsewhere = This group’s cup is being played in another topic. A group has one at a time.
cup-table-damaged = <b>{ $name }</b> is damaged and cannot finish. An admin can call off the cup with /end.
cup-decided = The cup was already decided, or your resignation decided it. The result stands.
button-last-round = My table’s last round
no-last-round = That table ended before any round did.
