game-gin = Gin Rummy
button-game-gin = Gin
about-gin = Two players, 10 cards. Knock when little is left unmelded.
# What to type after /solve.
typed-gin = gin
bonus-rounds-won = + { $points } for rounds won, 25 each
bonus-match-won = + { $points } for winning the match
bonus-shutout = + { $points } for winning every round (double)

rules-gin =
    📖 <b>Gin Rummy</b>
    Two players, { $hand } cards each, one deck, no jokers. 2–10 count their number, J, Q and K 10, the ace { $ace }.

    <b>A turn</b>
    • The first face-up card is offered to each of you in turn. If both pass, the starter must draw from the stock.
    • Draw or take the top discard, then discard. A card that you took cannot go back in that turn.
    • If a discard without a knock leaves 2 cards in the stock, the round is dealt again, with no score.

    <b>Melds</b>
    { rules-plain-melds } { rules-ace-low }

    <b>Knocking</b>
    • You may knock with a discard that leaves { $knock_limit } or less unmelded. It is never automatic, even when time runs out.
    • Your opponent melds, and adds what fits to your melds. You score the difference between your unmelded points.
    • <b>Undercut:</b> if your opponent has no more unmelded than you, they score the difference, plus 25.
    • <b>Gin</b> is a knock with nothing unmelded, and adds 25. Nothing is added to your melds, and there is no undercut.
    • <b>Big gin</b> adds 31 instead. With every card melded after your draw, tap <b>{ button-declare }</b> and discard nothing.

    <b>The match</b>
    • The first to { $target } wins. Bonuses come afterwards, in a short match too, and never change the winner.
    • Each of you adds 25 for each round won, and the winner 100 more.
    • <b>Shutout:</b> if the loser won no round, the winner’s whole total doubles.

    { rules-see-general }

refused-take-or-pass = Take the first card, or pass.
refused-nothing-offered = Only the first card can be passed.
refused-offer-passed = You both passed that card. Draw from the stock.
