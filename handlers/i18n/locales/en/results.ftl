## How a round's points came about

ending-laid-off = { $name } laid off { $cards }.
sum-difference = Unmelded points: { $high } − { $low } = { $points }.
sum-bonus = A bonus of { $bonus } makes it { $points }.
sum-collected = { $n ->
    [one] The cards left in the other hand count { $points }.
   *[other] The cards left in the other hands count { $terms } = { $points }.
}
sum-going-out = Going out takes { $points } off the total.
sum-unopened = { $name } never opened, which costs { $points }.
sum-no-pure-run = { $name } had no pure run, so every card counts: { $points }{ $points ->
    [80] , the most that a round can cost
   *[other] {""}
}.
sum-no-second-run = { $name } had no second run, so all but the pure run counts: { $points }{ $points ->
    [80] , the most that a round can cost
   *[other] {""}
}.
sum-doubled = The whole hand went down in one turn, so the points are doubled.

## The end of a match

last-round = <b>Round { $round }, the last</b>
last-round-points = Its points: { $points }
standing = { $name } · <b>{ $total }</b>
standing-ranked = { $place }. { $standing }
seat-unranked = { $name } (not ranked)
unrated-computers = Beating the computer is not rated.
unrated-one-round = Not rated: it was only one round.
unrated-no-rival = Not rated: no other person was ranked.
unrated-no-rival-moved = No gain, as no other person played a turn.
unrated-no-move = No gain without playing a turn.
more-record = <b>{ button-record }</b> sends every deal and move of the match.
more-fair-deal = <b>{ button-fair-deal }</b> lets you check that the shuffles were not changed during the match.
