## Names and measures

you = You
nameless = Player
seat-away = { $name } (away)
seat-resigned = { $name } (resigned)
seat-abandoned = { $name } (abandoned)
seconds = { $n ->
    [one] 1 second
   *[other] { $n } seconds
}
minutes = { $n } minutes
hours = { $n } hours

## The caption of a hand or a table

heading = <b>{ $name } · { $game } · round { $round }</b>
heading-of = <b>{ $name } · { $game } · round { $round } of { $rounds }</b>
heading-daily = <b>Daily deal</b>
heading-tutorial = <b>Tutorial</b>
total = { $name } <b>{ $total }</b>
totals = Totals: { $totals }
story = { $name }: { $did }
story-played-for-you = 🤖 A computer played for you: { $did }
story-time-ran-out = ⏰ Time ran out, so the game played for you: { $did }
story-reshuffled = 🔀 The discards became a new stock
did-drew = { $n ->
    [0] drew
   *[other] drew <b>{ $cards }</b>
}
did-took = took <b>{ $cards }</b>
did-discarded = discarded <b>{ $cards }</b>
did-declared = declared
did-passed = passed
did-knocked = knocked
did-dropped = dropped out
did-laid = laid { $cards }
did-added = added { $cards }
did-won_joker = won 🃏 with { $cards }
did-went_out = went out
penalty-and-melds = Penalty: <b>{ $penalty }</b> · melds: { $melds }
penalty = Penalty: <b>{ $penalty }</b>
top-discard = Top discard: <b>{ $card }</b>
taken-by = { $name } took { $cards }
turn-of = ⏳ { $name } to play
turn-of-timed = ⏳ { $name } to play · turn ends { $time }
time-left = ⏱ Turn ends { $time }
asleep = 💤 The game is paused until a player taps a button.
paused = 💤 The clock is paused until you tap.
votes = 🤝 Agreed to end the match: { $names }
seat-held = 🤖 A computer is holding your seat, and its points count as yours. If it plays over half of your turns, and at least five, you lose the match.
you-resigned = You resigned.
hand-retired = This round is over.
dealing = Picking up your cards…
hand-opened = Only you can see your hand. If it does not appear, tap “In private”.

## What to do now

prompt-draw = 👉 <b>Your turn.</b> Tap Stock or Take { $card }.
prompt-draw-only = 👉 <b>Your turn.</b> Tap Stock to draw.
prompt-discard = 👉 You got <b>{ $card }</b>. Discard a card.
prompt-declare = ✨ You got <b>{ $card }</b>, and you can declare!
confirm-joker = ⚠️ { $card } can stand for any card. Discard it anyway?
confirm-melded = ⚠️ Discarding { $card } breaks a meld. Discard it anyway?
more-prompt = The clock runs while this menu is open.
resign-prompt = Resign this match? That is final, and counts as a loss.
button-stock = Stock ({ $n })
button-take = Take { $card }
button-declare = ✨ Declare!
button-discard-below = 👇 Discard a card
button-waiting = ⏳ Wait for your turn
button-blank = ·
button-confirm = Confirm
button-cancel = Cancel
button-back = ‹ Back
button-hint = Hint
button-discards = Pile
button-rules = Rules
button-more = More
button-my-hand = 🃏 My hand
button-in-private = In private
button-resume = ▶️ Resume
button-clock-off = ⏱ Turn the clock off
button-come-back = Return to my seat
button-step-away = Let a computer hold my seat
button-resign = Resign…
button-confirm-resign = Yes, resign
button-keep-playing = Keep playing
button-vote = Agree to end the match
button-unvote = I want to play on
button-end = End it now (admins)
welcome-back = Welcome back!
clock-is-off = The clock is off for this match. Take your time.
voted = Noted. The match ends if everyone still in it agrees before this round is over.
unvoted = Noted. The match goes on.
end-prompt = The match ends, with no winner, if everyone still in it agrees before this round is over.
end-prompt-group = The match ends, with no winner, if everyone still in it agrees before this round is over. An admin can end it alone. An admin who is playing resigns by doing so.
end-prompt-admin = There is no vote at this table, but an admin can end it. An admin who is playing resigns by doing so.

## The first card, and knocking

prompt-offer = 👉 <b>Your turn.</b> Take the first card, { $card }, or pass.
prompt-knock = ✊ You got <b>{ $card }</b>. A knock discards { $discard } and leaves a penalty of { $left }.
prompt-which-knock = ✊ Which card do you discard as you knock?
button-pass = Pass
button-knock = ✊ Knock · { $card }
button-gin = ✨ Gin! Knock · { $card }
button-other-knock = Other card…

## Wild cards, pure runs and dropping out

wild-rank = Wild: every <b>{ $rank }</b>
pure-run = Pure run: { $cards }
you-dropped = You dropped out of this round.
you-are-out = You are out of the match.
button-drop = Drop (+{ $points })
confirm-drop = ⚠️ Leave this round, for a penalty of { $points }?

## Melds on the table

table-melds = On the table: { $melds }
hand-sizes = Cards in hand: { $sizes }
not-opened = 🔒 To open, lay { $points } points in one turn.
drafted = Laid this turn: { $cards }
opening =
    { $number ->
        [0] <b>{ $points }</b> =
       *[other] <b>{ $number })</b>
    } { $melds }
prompt-play = 👉 You got <b>{ $card }</b>. Lay cards, or discard.
prompt-cannot-open = 👉 <b>Your turn.</b> Tap Stock: you cannot open with { $card }.
prompt-cannot-lay = 👉 <b>Your turn.</b> Tap Stock: { $card } fits no meld.
prompt-end-turn = 👉 Discard to end your turn.
prompt-finish-opening =
    { $begun ->
        [0] 👉 You must open now, with { $points } points.
       *[other] 👉 You need { $points } more to open.
    }
prompt-must-play = 👉 Lay the card that you took.
prompt-choose = 👉 Choose a play.
prompt-choose-or-narrow = 👉 Choose a play, or the card that yours starts with.
play-go_out = 🏁 Go out!
play-open =
    { $number ->
        [0] {""}
       *[other] { $number }){" "}
    }Open for { $points }
play-lay =
    { $size ->
        [brief] {""}
       *[full] Lay{" "}
    }{ $meld }{ $points ->
        [0] {""}
       *[other] {" "}({ $points })
    }
play-add =
    { $size ->
        [brief] {""}
       *[full] Add{" "}
    }{ $cards } { $end ->
        [low] below
        [high] above
       *[none] to
    } { $meld }
play-win_joker =
    { $size ->
        [brief] { $cards } ⇄ { $meld }
       *[full] Win 🃏 from { $meld } with { $cards }
    }
button-all-plays = Other plays
button-undo = ↩️ Undo

## Results

round-won = 🎉 <b>You won round { $round }!</b>
round-over = <b>Round { $round } is over</b>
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
unmelded = unmelded { $cards }
next-deal = The next round deals { $time }, or as soon as all are ready.
button-next-round = Next round
button-next-round-waiting = Next round ({ $ready }/{ $all })
ready = Ready. Waiting for the others.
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

## Calling a player to the table

alert-turn = { $name }, it is your turn at { $table }. It ends { $time }.
alert-reminder = ⏰ { $name }, your turn at { $table } ends { $time }.
alert-missed = ⏰ { $name }, you missed a turn at { $table }. After three in a row, a computer holds your seat.
alert-private = { $name }, Telegram would not update your hand at { $table }. Tap My hand to open it again.

## The tutorial

lesson-1 =
    🎓 <b>1 of 6 · Sets.</b> You win by fitting all 13 cards into <b>melds</b>: sets and runs. Three or four cards of one rank are a <b>set</b>.
    You hold 7♠ and 7♥, and 7♣ lies face up. Tap <b>Take 7♣</b>.
lesson-2 =
    🎓 <b>2 of 6 · Discarding.</b> A set! Green trays hold melds. Loose cards, in red, add up to the <b>penalty</b> above them: a king costs 10. End each turn with a discard.
    Tap <b>K♥</b>, and watch the penalty fall.
lesson-3 =
    🎓 <b>3 of 6 · Drawing.</b> The top discard, K♦, is no use to you. Discards that others take will show under “Picked up”.
    Tap <b>Stock</b> to draw an unseen card.
lesson-4 =
    🎓 <b>4 of 6 · Runs.</b> The gold card is new: 6♦! Three or more in a row of one suit are a <b>run</b>: 4♦ 5♦ 6♦.
    Coloured buttons are your loose cards. Q♦ is near no meld. Tap <b>Q♦</b>.
lesson-5 =
    🎓 <b>5 of 6 · Nearly there.</b> 2♠ 3♠ need one more card. Melds stay in your hand until you declare.
    Tap <b>Stock</b>.
lesson-6 =
    🎓 <b>6 of 6 · The joker.</b> The jester’s cap is a joker. It stands for any card, so 2♠ 3♠ 🃏 is a run. All but 9♥ is melded.
    Tap <b>Declare!</b>
lesson-penalty = 🎓 Whoever declares scores 0. The others add up their unmelded cards: 2–10 their number, J, Q, K and A 10, a joker 20.
lesson-done = 🎓 <b>That is the whole game.</b> Penalties add up round by round. When someone reaches { $target }, the lowest total wins. Ready for a real match?
lesson-left = The tutorial is closed. /learn starts it again.
# Cities, so that a table has the same name for every reader. Spell them; do not replace them.
table-name =
    { $word ->
        [0] Shiraz
        [1] Tabriz
        [2] Yazd
        [3] Rasht
        [4] Kashan
        [5] Paris
        [6] Tokyo
        [7] Lima
        [8] Berlin
        [9] Oslo
        [10] Kerman
        [11] Madrid
        [12] Ahvaz
        [13] Sydney
        [14] Kish
        [15] Dublin
        [16] Ramsar
        [17] Milan
        [18] Sari
       *[19] Toronto
    }{ $number ->
        [0] {""}
       *[other] {"\u00A0"}{ $number }
    }
heading-lobby = <b>{ $name } · { $game }</b>
from-now = in { $time }
within = within { $time }
at-time = at { $time }
date-and-time = on { $date } at { $time } UTC
hand-waits = ⏳ This updates when it is your turn.
your-turn-now = It is your turn. Your hand was out of date, and is on its way.
displaced = 📨 The group cannot show your hand, so it is here.
alert-vote = 🤝 { $name } proposes to end the match at { $table }, with no winner.
alert-rematch = 🔁 { $name } asked for a rematch of { $table }.
who-are-you = You wrote as a channel or as the group, so I cannot tell who you are. Tap the button, and I will know.
other-tables = Other tables here. Tap one to bring it down.
did-timed_out = ran out of time
did-play = laid { $n } cards
ends-at = The match ends when someone reaches { $target }.
ends-sooner-at = The match ends early if someone reaches { $target }.
out-at = Whoever reaches { $target } is out.
footer-name = { $name }{"\u00A0"}table
# Shorter than time-left, to fit one line with the name.
footer-brief = ⏱ Due { $time }
footer = ⏱ Due { $time } · { $name }{"\u00A0"}table
confirm-playing-on = ⚠️ You can win this round now. Discard { $card } and play on?
button-sort = Sort
# In a row of five.
button-sort-short = Sort
button-text = Text
button-picture = Picture
button-fair-deal = 🔒 Fair deal
prompt-play-on = 👉 Lay more, or discard.
prompt-choose-group = 👉 Which kind of play?
group-open = Openings
group-go_out = Go out
group-set = A set
group-add = Add to { $suit }
group-add-to-set = Add to a set
score-out = { $name }: out, at { $total }
button-to-the-end = ⏩ Skip to the end
left-to-computers = ⏩ The computers are finishing the match…
fair-deal =
    🔒 <b>Fair deal · { $table }</b>
    Every shuffle of this match follows from one secret seed, which was fixed before the first move. This is its hash:
    <code>{ $hash }</code>
fair-deal-sealed = Keep this message. Fair deal gives the seed once it is no longer a secret, and the seed must give this hash.
fair-deal-seed =
    🔓 The seed, to check the deals with:
    <code>{ $seed }</code>
fair-deal-prepared = The first deal was prepared for the lesson, not shuffled.
remark = 💬 { $name }: <b>{ $phrase }</b>
remark-well-played = Well played
remark-good-luck = Good luck
remark-thanks = Thanks
remark-hurry = Hurry up!
remark-oops = Oops!
remark-so-close = So close!
remark-sent = You said: { $phrase }
button-remarks-off = 🔇 Mute remarks
button-remarks-on = 💬 Turn remarks on
rating-overall = Rating { $rating } ({ $change })
rating-in-group = Group rating { $rating } ({ $change })
head-to-head = <b>Head to head, so far</b>
head-to-head-score = { $one } <b>{ $first }–{ $second }</b> { $other }
plain-page = ⚠️ This could not be shown as usual. The buttons still work.
