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
from-now = in { $time }
within = within { $time }
at-time = at { $time }
date-and-time = on { $date } at { $time } UTC
days = { $n ->
    [one] { $n } day
   *[other] { $n } days
}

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
hand-retired = This round is over.
dealing = Picking up your cards…
hand-opened = Only you can see your hand. If it does not appear, tap “In private”.
heading-lobby = <b>{ $name } · { $game }</b>
hand-waits = ⏳ This updates when it is your turn.
your-turn-now = It is your turn. Your hand was out of date, and is on its way.
displaced = 📨 The group cannot show your hand, so it is here.
did-timed_out = ran out of time
did-play = laid { $n } cards
ends-at = The match ends when someone reaches { $target }.
ends-sooner-at = The match ends early if someone reaches { $target }.
out-at = Whoever reaches { $target } is out.
footer-name = { $name }{"\u00A0"}table
# Shorter than time-left, to fit one line with the name.
footer = ⏱ Due { $time } · { $name }{"\u00A0"}table
footer-brief = ⏱ Due { $time }
left-to-computers = ⏩ The computers are finishing the match…
plain-page = ⚠️ This could not be shown as usual. The buttons still work.

## What to do now

prompt-draw = 👉 <b>Your turn.</b> Tap Stock or Take { $card }.
prompt-draw-only = 👉 <b>Your turn.</b> Tap Stock to draw.
prompt-discard = 👉 You got <b>{ $card }</b>. Discard a card.
prompt-declare = ✨ You got <b>{ $card }</b>, and you can declare!
confirm-joker = ⚠️ { $card } can stand for any card. Discard it anyway?
confirm-melded = ⚠️ Discarding { $card } breaks a meld. Discard it anyway?
more-prompt = The clock runs while this menu is open.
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
clock-is-off = The clock is off for this match. Take your time.
confirm-playing-on = ⚠️ You can win this round now. Discard { $card } and play on?
button-sort = Sort
# In a row of five.
button-sort-short = Sort
button-text = Text
button-picture = Picture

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
prompt-play-on = 👉 Lay more, or discard.
prompt-choose-group = 👉 Which kind of play?
group-open = Openings
group-go_out = Go out
group-set = A set
group-add = Add to { $suit }
group-add-to-set = Add to a set
prompt-may-hold = Or hold your melds: laying everything in one turn scores double.
# Iranian's hand has no room for another line.
prompt-open-or-hold = 👉 Got <b>{ $card }</b>. Open, or hold for double.
