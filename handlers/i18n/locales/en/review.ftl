## A position to try, in a review or a puzzle

exercise-hand = Your hand: { $cards }
exercise-opponent = Opponent
exercise-taken = The next player took: { $cards }
exercise-fewest = Fewest cards in another hand: { $n }
exercise-pile = <blockquote expandable>Discard pile: { $cards }</blockquote>
exercise-ask = 👉 <b>Find the best move.</b>
exercise-ask-drawn = 👉 You got <b>{ $card }</b>. <b>Find the best move.</b>
exercise-wrong = ❌ { $move }: there is a better move. <b>Try again.</b>
exercise-right = 🎉 <b>You found it.</b>
exercise-as-good = 🎉 <b>Right.</b> { $move } is about as good as the move below.
exercise-played = ❌ In the match: { $move }
exercise-tempting = ❌ Worse: { $move }
exercise-tried = ❌ You chose: { $move }
exercise-move = { $move }
button-show-me = 💡 Show me
refused-not-now = That move is not allowed in this position.

## The review

review = 🔎 <b>Your review · { $game }</b>
review-by-round = Your total, round by round: { $totals }
review-nothing = You made no decisions of your own in this match, so there is nothing to judge.
review-last = It was a long match, so I looked at your last { $n } decisions.
review-sound = Sound decisions: <b>{ $sound } of { $n }</b>, judged only by what you could see at the time.
review-clean = 👏 I found no real mistake.
review-accuracy = 🎯 Accuracy: <b>{ $percent }%</b>
review-lessons = { $n ->
    [one] One decision is worth another try.
   *[other] { $n } decisions are worth another try.
}
review-no-lesson = None of your slips has a simple lesson in it.
review-lesson = 🔎 <b>Lesson { $place } of { $n }</b> · round { $round }, turn { $turn }
button-first-lesson = ▶️ Try again
button-next-lesson = ▶️ Next lesson
