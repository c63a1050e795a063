## The end of a round

round-won = 🎉 <b>You won round { $round }!</b>
round-over = <b>Round { $round } is over</b>
ending-laid-off = { $name } laid off { $cards }.
ending-declared = { $name } declared.
ending-void = No one could finish, so it is dealt again.
ending-knocked = { $name } knocked.
ending-undercut = { $name } undercut the knock, with no more left unmelded.
ending-gin = { $name } made gin.
ending-big_gin = { $name } made big gin.
ending-dropped = All but { $name } dropped out.
ending-went_out = { $name } went out.
ending-exhausted = The stock ran out for the third time.
score =
    { $name }: { $points }{ $note ->
        [dropped] {" "}(dropped)
        [out] {" "}(now out)
       *[none] {""}
    } · total <b>{ $total }</b>
score-out = { $name }: out, at { $total }
unmelded = unmelded { $cards }
next-deal = The next round deals { $time }, or as soon as all are ready.
button-next-round = Next round
button-next-round-waiting = Next round ({ $ready }/{ $all })
button-to-the-end = ⏩ Skip to the end
ready = Ready. Waiting for the others.

## How a round's points came about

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
you-won = 🏆 <b>You won the match!</b>
match-won = 🏆 <b>{ $names } { $n ->
    [one] wins the match
   *[other] share the win
}</b>
match-over = <b>The match is over, with no winner</b>
place = { $medal } { $name } · <b>{ $total }</b>
points-from-rounds = Points from the rounds: { $points }
part-of-total = {"    "}{ $part }
abandoned = Missing more than half of one’s turns, and at least five, is abandoning the match. It counts as a loss.
closed-resigned = It ended by resignation.
closed-agreed = The players agreed to end it.
closed-admin = An admin ended it.
closed-idle = No one had played for a long time.
button-rematch = Rematch
button-review = Review
button-record = Record file
rematch-waiting = The rematch starts when the others have pressed it too.
seat-no-show = { $name } (did not come)
no-show = A player is not ranked, and gets no loss, if they did not open their hand in time, were shut out of the chat, or did not return after a long pause.
rating-overall = Rating { $rating } ({ $change })
rating-in-group = Group rating { $rating } ({ $change })
head-to-head = <b>Head to head, so far</b>
head-to-head-score = { $one } <b>{ $first }–{ $second }</b> { $other }
