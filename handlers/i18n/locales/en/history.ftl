## Past matches

button-recent = 🕘 Recent matches
button-newer = ‹ Newer
button-older = Older ›
history = <b>Your recent matches</b>
history-here = <b>Your recent matches in this group</b>
history-none = There are no finished matches here.
history-daily = Daily deal
history-daily-of = Daily { $day }
history-entry = <b>{ $name }</b> · { $game }
history-outcome = { $how ->
    [won] 🏆 Won
    [left] Left
   *[lost] Lost
} · { $day }
history-score = { $name } <b>{ $total }</b>
history-not-kept = <i>Only the result is kept.</i>
history-still-playing = <i>The others are still playing.</i>
history-rematch-in-group = For a rematch, open this match from /games in { $group }.

## The replay

button-replay = Replay
more-replay = <b>{ button-replay }</b> steps through the match with every hand face up.
button-replay-back = ◀️ Back
button-replay-on = Forward ▶️
button-replay-start = ⏮ Deal
button-replay-end = End ⏭
button-replay-earlier = ⏪ Round { $round }
button-replay-later = Round { $round } ⏩
replay-at-start = This is the deal.
replay-at-end = This is the end of the round.
replay-deal = <b>{ $name } · the deal</b>
replay-turn = <b>{ $name } · turn { $turn } of { $turns }</b>
replay-result = <b>{ $name } · the result</b>
replay-first = { $name } plays first.
replay-by-clock = ⏰ Time ran out.
replay-by-computer = 🤖 A computer stood in.
replay-reshuffled = 🔀 The stock was refilled.
replay-piles = Round { $round } · { $stock } in the stock
replay-hand = <b>{ $name }</b> · the hand costs { $points }
replay-out = <b>{ $name }</b> · out
replay-score = <b>{ $name }</b> · { $points }, total { $total }
picture-replay-new = gold: new card
picture-replay-penalty = Penalty { $points }
picture-replay-in-hand = { $points ->
    [one] 1 point in hand
   *[other] { $points } points in hand
}
