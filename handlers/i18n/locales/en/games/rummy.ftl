game-rummy = Rummy
button-game-rummy = Rummy
about-rummy = 13 cards, closed hands, jokers. Fit them all into sets and runs.
# What to type after /solve.
typed-rummy = rummy

rules-rummy =
    📖 <b>Rummy</b>
    Two to four players get 13 cards each. Fit all 13 into <b>melds</b>, which are sets and runs, to win the round.

    <b>A turn:</b> draw from the stock or take the top discard, then discard one card. What you have just taken cannot go straight back.

    <b>A set</b> is 3 or 4 cards of one rank: 7♥ 7♠ 7♣. Suits may repeat.
    <b>A run</b> is 3 or more in a row of one suit: 4♦ 5♦ 6♦. The ace is low or high, but K A 2 is no run.
    <b>A joker</b> stands for any card. A meld needs one real card.

    The game finds your best melds, and <b>Declare</b> lights up when you can win.

    <b>Penalties:</b> the others count their unmelded cards: 2–10 their number, J, Q, K and A 10, a joker 20. When someone reaches { $target }, the lowest total wins the match.

    If your time runs out, the game draws and discards for you.
