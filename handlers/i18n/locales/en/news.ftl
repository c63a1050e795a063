## What the reader missed

missed-round = 🏁 <b>Round { $round }:</b> { $ending }
missed-points = Points: { $points }
missed-hands = Pile has that round’s hands.
missed-turns = … Earlier turns are under Pile.
missed-own-turns = ⏰ { $n ->
    [one] 1 turn
   *[other] { $n } turns
} played for you: see Pile

## The story of the round, under Pile

story-heading = <b>Round { $round }, turn by turn</b>
story-of = <b>{ $name } · round { $round }, turn by turn</b>
story-empty = No one has moved yet.
button-earlier = Earlier turns
button-later = Later turns
button-past-round = Result of round { $round }
