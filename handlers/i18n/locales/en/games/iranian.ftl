game-iranian = Iranian 14-card
button-game-iranian = Iranian
about-iranian = 14 cards. Open with enough points, then build on the table.
# What to type after /solve.
typed-iranian = iranian

rules-iranian =
    📖 <b>Iranian 14-card</b>
    Two to four players, two decks, 14 cards each. Draw, play on the table, then discard.

    <b>Open</b> by laying melds worth 51 (or 30) in one turn. Faces are 10, the ace 11, or 1 below a two. A meld holds one joker at most, and a set’s suits must differ.

    Once open, lay more melds, add to anyone’s, and <b>win a joker</b> by putting in its card; in a set, by completing all four suits. You may take the top discard only to play it that turn.

    Until you discard, your plays are private and can be undone.

    <b>Going out,</b> with a last discard, scores −30. Others count their hand (ace 11, joker 15), or 100 if they never opened. Opening and going out in one turn doubles it all.

    The lowest total after five rounds wins.

option-opening = Open at { $value }
refused-opening-too-small = Your melds must reach the opening points in one turn. Lay more, or undo.
refused-must-use-taken = A card taken from the discards must go on the table in the same turn.
refused-keep-a-discard = Keep one card to discard.
