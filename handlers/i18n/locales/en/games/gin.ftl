game-gin = Gin Rummy
button-game-gin = Gin
about-gin = Two players, 10 cards. Knock when little is left unmelded.
# What to type after /solve.
typed-gin = gin

rules-gin =
    📖 <b>Gin Rummy</b>
    Two players, 10 cards each, no jokers. The ace is low and counts 1; faces count 10. The first face-up card is offered to each of you in turn.

    Draw, then discard. <b>Knock</b> when your discard leaves unmelded cards worth 10 or less. Your opponent adds what fits to your melds, and you score the difference.

    <b>Gin,</b> with nothing unmelded, adds 25. <b>Big gin,</b> with all 11 melded, adds 31.
    <b>Undercut:</b> an opponent with your count or less scores the difference and 25. Gin cannot be undercut.

    With two cards left in the stock, the round is dealt again. The first to { $target } wins, and gets 100 more; each round won adds 25.

refused-take-or-pass = Take the first card, or pass.
refused-nothing-offered = Only the first card can be passed.
refused-offer-passed = You both passed that card. Draw from the stock.
