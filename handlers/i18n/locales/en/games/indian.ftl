game-indian = Indian 13-card
button-game-indian = Indian
about-indian = 13 cards and a wild rank. You need two runs, one of them pure.
# What to type after /solve.
typed-indian = indian

rules-indian =
    📖 <b>Indian 13-card</b>
    Two to four players, two decks, 13 cards each. One card is cut, and every card of its rank is <b>wild</b>, like a joker.

    Draw, then discard. A discarded joker or wild cannot be taken.

    <b>To declare,</b> meld all 13 with at least two runs. One must be <b>pure</b>: no card in it stands for another. A set’s suits must differ.

    <b>Penalties:</b> A, J, Q and K count 10, jokers and wilds 0, at most 80 in all. With no pure run every card counts. With no second run, only the pure run is spared.

    Instead of drawing you may <b>drop</b> out of the round: 20 before your first draw, 40 later.

    At { $target } you are out. The last one left wins.

lacks-pure-run = To declare you need a pure run: one where no card stands for another.
lacks-second-run = To declare you need a second run.
lacks-melds = You have both runs. Meld the rest to declare.
refused-wild-discard = A discarded joker or wild card cannot be taken.
refused-no-pure-run = To declare you need a pure run.
refused-no-second-run = To declare you need a second run.
