game-rummy = Rummy
button-game-rummy = Rummy
about-rummy = 13 cards, with jokers. Be first to fit them all into sets and runs.
# What to type after /solve.
typed-rummy = rummy

rules-rummy =
    📖 <b>Rummy</b>
    Two to four players get { $hand } cards each. Fit them all into <b>melds</b> to win the round. Two play with one deck and 2 jokers; three or four play with two decks and 4 jokers.

    <b>A turn</b>
    { rules-turn }

    <b>Melds</b>
    • Set: 3 or 4 cards of one rank, like 7♥ 7♠ 7♣. Suits may repeat.
    • Run: 3 or more in a row of one suit, like 4♦ 5♦ 6♦. { rules-ace-both-ends }
    • A joker stands for any card. A meld may hold several, but needs one real card.

    <b>Declaring</b>
    { rules-declaring }

    <b>Penalties</b>
    • The declarer gets 0. The others count their unmelded cards: 2–10 their number, J, Q and K 10, the ace { $ace }, a joker { $joker }.
    • When someone reaches { $target }, the lowest total wins the match.

    { rules-see-general }
