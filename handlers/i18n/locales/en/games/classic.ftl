game-classic = Classic Rummy
button-game-classic = Classic
about-classic = Lay melds on the table, add to anyone’s, and go out first.
# What to type after /solve.
typed-classic = classic

rules-classic =
    📖 <b>Classic Rummy</b>
    One deck, no jokers. Two players get { $hand } cards each; three or four get { $hand_at_full_table }. Be first to get rid of them.

    <b>A turn</b>
    • Draw or take the top discard, lay any melds and add to anyone’s, then discard.
    • A card that you took cannot go back in that turn, or be the only card left in your hand.
    { rules-draft }

    <b>Melds</b>
    { rules-plain-melds } { rules-ace-low }

    <b>Score</b>
    • <b>Go out</b> by emptying your hand, with or without a last discard.
    • You score every card in the other hands: 2–10 their number, J, Q and K 10, the ace { $ace }.
    • That doubles if you had laid nothing before that turn.
    • When the stock runs out a third time, the round ends with no score.
    • The first to { $target } wins.

    { rules-holding }

    { rules-see-general }

refused-only-taken-left = You cannot end a turn holding only the card that you took.
