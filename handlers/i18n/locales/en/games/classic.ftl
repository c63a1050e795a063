game-classic = Classic Rummy
button-game-classic = Classic
about-classic = Lay melds on the table, add to anyone’s, and go out first.
# What to type after /solve.
typed-classic = classic

rules-classic =
    📖 <b>Classic Rummy</b>
    One deck, no jokers. Two players get 10 cards; three or four get 7. The ace is low.

    Draw, then lay any sets and runs on the table and add to anyone’s, then discard. Until you discard, your plays are private and can be undone.

    <b>Go out</b> by emptying your hand, with or without a last discard. You score the cards left in all other hands: faces 10, the ace 1. That doubles if you had laid nothing before.

    The first to { $target } wins.

refused-only-taken-left = You cannot end a turn holding only the card that you took.
