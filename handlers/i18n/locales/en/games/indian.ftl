game-indian = Indian 13-card
button-game-indian = Indian
about-indian = 13 cards and a wild rank. You need two runs, one of them pure.
# What to type after /solve.
typed-indian = indian

rules-indian =
    📖 <b>Indian 13-card</b>
    Two to four players, { $hand } cards each, from two decks and 2 jokers. One card is turned up, and every card of its rank is <b>wild</b>, like a joker. If that card is a joker, aces are wild.

    <b>A turn</b>
    { rules-turn }
    • A discarded joker or wild cannot be taken, unless it is the round’s first face-up card.
    • Instead of drawing, you may <b>drop</b> out of the round. That costs 20 before your first draw, and 40 later. The last one in wins the round.

    <b>Melds</b>
    { rules-plain-melds } { rules-ace-both-ends }
    • A meld needs one card that stands as itself.
    • A run is <b>pure</b> if no card in it stands for another. A wild card in its own place keeps it pure.

    <b>Declaring</b>
    • Meld all { $hand }, with at least two runs, one of them pure.
    { rules-declaring }

    <b>Penalties</b>
    • The winner gets 0. For the others, 2–10 count their number, J, Q and K 10, the ace { $ace }, jokers and wilds { $joker }.
    • No pure run: every card counts.
    • No second run: only the pure run is spared.
    • With both: only unmelded cards count.
    • A round costs 80 at most. At { $target } you are out, and the last one left wins.

    { rules-see-general }

lacks-pure-run = To declare you need a pure run.
lacks-second-run = To declare you need a second run.
lacks-melds = Both runs made. Loose cards remain.
refused-wild-discard = A discarded joker or wild card cannot be taken.
refused-no-pure-run = To declare you need a pure run.
refused-no-second-run = To declare you need a second run.
