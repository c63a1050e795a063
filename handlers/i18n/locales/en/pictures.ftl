## Words drawn into pictures. They take no markup or emoji.

picture-round = Round { $round }
picture-round-of = Round { $round } of { $rounds }
picture-lowest-wins = Lowest score wins
picture-highest-wins = Highest score wins
picture-target = Ends at { $target }. { $wins }
picture-or-target = Ends early at { $target }. { $wins }
picture-out-at = Out at { $target }. { $wins }
picture-zero = 0

## The piles, and the headings and cells of the players' table. These have about 8 letters' room.

picture-stock = Stock
picture-stock-left = { $n } left
picture-discard = Discard
picture-locked = locked
picture-wild = Wild
picture-wild-rank =
    { $rank ->
        [A] all aces
       *[other] all { $rank }s
    }
picture-your-turn = Your turn
picture-turn = Turn:
picture-you = You
picture-score = Score
picture-cards = Cards
picture-took = Picked up
picture-opened = Opened
picture-yes = yes
picture-not-yet = not yet
picture-out = out
picture-away = away
picture-resigned = resigned

## The headings of the table's melds and of the hand.

picture-on-table = Melds on the table
picture-empty-table = No melds on the table yet
picture-penalty =
    { $points ->
        [0] Your hand: no penalty
        [one] Your hand: { $points } penalty point
       *[other] Your hand: { $points } penalty points
    }
picture-in-hand =
    { $points ->
        [one] Your hand: { $points } point against you
       *[other] Your hand: { $points } points against you
    }
picture-to-open = Your hand: { $points } of the { $needed } points needed to open
picture-can-open = Your hand: { $points } points in melds, and { $needed } opens

## The names of the trays in a hand. A tray of one card has about 7 letters' room.

picture-set = Set
picture-run = Run
picture-pure-run = Pure run
picture-part =
    { $kind ->
        [set] Set { $n }
       *[run] Run { $n }
    }
picture-with-new = { $meld }, with new card
picture-pending = { $meld }, not counted yet
picture-loose = Loose
picture-new = New
picture-empty = Empty
picture-barred = Keep
picture-spare = Spare

## Beside a name in a round's result.

picture-total = Total
picture-knocked = knocked
picture-laid-off = gold: laid off
picture-dropped = dropped
picture-unopened = not opened
picture-doubled = doubled
picture-bonus = bonus { $points }

## Computer players are birds, so that none shares a name with a person at its table.

computer-name =
    { $n ->
        [0] Finch
        [1] Heron
        [2] Owl
        [3] Lark
        [4] Crow
        [5] Swift
        [6] Stork
       *[7] Dove
    }
picture-cup = { $group } cup
picture-champion = Champion
