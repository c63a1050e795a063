game-iranian = Iranian 14-card
button-game-iranian = Iranian
about-iranian = 14 cards. Lay melds worth enough points to open, then add to anyone’s.
# What to type after /solve.
typed-iranian = iranian

rules-iranian =
    📖 <b>Iranian 14-card</b>
    Two to four players, { $hand } cards each, from two decks and 4 jokers. Be first to get rid of them.

    <b>A turn</b>
    • Draw, play on the table, then discard. Even the winning turn ends with a discard.
    • You may take the top discard only if it goes on the table that turn. An identical card may then be discarded.
    { rules-draft }

    <b>Melds</b>
    { rules-plain-melds } { rules-ace-both-ends }
    • A meld holds one joker at most, and a run 13 cards.

    <b>Opening</b>
    • First lay new melds worth { $threshold } in one turn ({ $other_opening } if the table chose so). J, Q and K are 10, the ace { $ace } (1 below a two), a joker the card that it stands for.
    • From then on, even in that turn, lay more and add to anyone’s melds.
    • Once open, <b>win a joker</b> by putting down the card that it stands for; in a set, by completing all four suits. You may keep it in hand.

    <b>Score</b>
    • Going out: −30. Never opened: 100.
    • The others count every card in hand: 2–10 their number, J, Q and K 10, the ace { $ace }, a joker { $joker }.
    • Opening and going out in one turn doubles all of these.
    • When the stock runs out a third time, the round ends and everyone scores as if they had lost.
    • The lowest total after { $rounds } rounds wins.

    { rules-holding }

    { rules-see-general }

option-opening = Open at { $value }
refused-opening-too-small = Your melds must reach the opening points in one turn. Lay more, or undo.
refused-must-use-taken = A card taken from the discards must go on the table in the same turn.
refused-keep-a-discard = Keep one card to discard.
refused-cannot-open-with-it = You cannot reach { $points } with it, so you cannot take it.
