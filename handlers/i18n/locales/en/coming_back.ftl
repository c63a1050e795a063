## Going from table to table

button-next-table = ⏭ Next table
no-next-table = No other table is waiting for you.
games-score = Score: { $scores }
games-seated = Seated: { $names }
games-in-group = In { $group }
games-in-cup = A cup’s table
games-yours = <b>Your turn</b>, with no clock running
games-yours-timed = <b>Your turn</b> ends { $time }
games-theirs = { $name } is to play
games-theirs-timed = { $name }’s turn ends { $time }
games-lobby = Not started yet
games-away = A computer is holding your seat
games-result = The round has ended
games-none-here = You have no open tables in this group.
games-entry = { $name } · { $state ->
    [yours] your turn
    [lobby] not started
    [away] you are away
    [result] see the result
   *[theirs] see your hand
}

## What the reader missed

missed-round = 🏁 <b>Round { $round }:</b> { $ending }
missed-points = Points: { $points }
missed-hands = Pile has that round’s hands.
missed-turns = … Earlier turns are under Pile.
missed-own-turns = ⏰ { $n ->
    [one] 1 turn
   *[other] { $n } turns
} played for you: see Pile
story-heading = <b>Round { $round }, turn by turn</b>
story-of = <b>{ $name } · round { $round }, turn by turn</b>
story-empty = No one has moved yet.
button-earlier = Earlier turns
button-later = Later turns
button-past-round = Result of round { $round }
button-last-round = My table’s last round
no-last-round = That table ended before any round did.
