button-words = Words
button-habits = Six habits

rules-rummy =
    📖 <b>Rummy</b>
    Two to four players get 13 cards each. Fit all 13 into <b>melds</b>, which are sets and runs, to win the round.

    <b>A turn:</b> draw from the stock or take the top discard, then discard one card. What you have just taken cannot go straight back.

    <b>A set</b> is 3 or 4 cards of one rank: 7♥ 7♠ 7♣. Suits may repeat.
    <b>A run</b> is 3 or more in a row of one suit: 4♦ 5♦ 6♦. The ace is low or high, but K A 2 is no run.
    <b>A joker</b> stands for any card. A meld needs one real card.

    The game finds your best melds, and <b>Declare</b> lights up when you can win.

    <b>Penalties:</b> the others count their unmelded cards: 2–10 their number, J, Q, K and A 10, a joker 20. When someone reaches 100, the lowest total wins the match.

    If your time runs out, the game draws and discards for you.
rules-indian =
    📖 <b>Indian 13-card</b>
    Two to four players, two decks, 13 cards each. One card is cut, and every card of its rank is <b>wild</b>, like a joker.

    Draw, then discard. A discarded joker or wild cannot be taken.

    <b>To declare,</b> meld all 13 with at least two runs. One must be <b>pure</b>: no card in it stands for another. A set’s suits must differ.

    <b>Penalties:</b> A, J, Q and K count 10, jokers and wilds 0, at most 80 in all. With no pure run every card counts. With no second run, only the pure run is spared.

    Instead of drawing you may <b>drop</b> out of the round: 20 before your first draw, 40 later.

    At 101 you are out. The last one left wins.
rules-iranian =
    📖 <b>Iranian 14-card</b>
    Two to four players, two decks, 14 cards each. Draw, play on the table, then discard.

    <b>Open</b> by laying melds worth 51 (or 30) in one turn. Faces are 10, the ace 11, or 1 below a two. A meld holds one joker at most, and a set’s suits must differ.

    Once open, lay more melds, add to anyone’s, and <b>win a joker</b> by putting in its card; in a set, by completing all four suits. You may take the top discard only to play it that turn.

    Until you discard, your plays are private and can be undone.

    <b>Going out,</b> with a last discard, scores −30. Others count their hand (ace 11, joker 15), or 100 if they never opened. Opening and going out in one turn doubles it all.

    The lowest total after five rounds wins.
rules-classic =
    📖 <b>Classic Rummy</b>
    One deck, no jokers. Two players get 10 cards; three or four get 7. The ace is low.

    Draw, then lay any sets and runs on the table and add to anyone’s, then discard. Until you discard, your plays are private and can be undone.

    <b>Go out</b> by emptying your hand, with or without a last discard. You score the cards left in all other hands: faces 10, the ace 1. That doubles if you had laid nothing before.

    The first to 500 wins.
rules-gin =
    📖 <b>Gin Rummy</b>
    Two players, 10 cards each, no jokers. The ace is low and counts 1; faces count 10. The first face-up card is offered to each of you in turn.

    Draw, then discard. <b>Knock</b> when your discard leaves unmelded cards worth 10 or less. Your opponent adds what fits to your melds, and you score the difference.

    <b>Gin,</b> with nothing unmelded, adds 25. <b>Big gin,</b> with all 11 melded, adds 31.
    <b>Undercut:</b> an opponent with your count or less scores the difference and 25. Gin cannot be undercut.

    With two cards left in the stock, the round is dealt again. The first to 100 wins, and gets 100 more; each round won adds 25.
rules-words =
    📖 <b>Words</b>
    <b>Stock</b> (دسته): the face-down cards.
    <b>Discard pile</b> (دورریز): the face-up cards.
    <b>Meld:</b> a set or a run.
    <b>Set</b> (سری): 3 or 4 cards of one rank.
    <b>Run</b> (دنباله): 3 or more in a row of one suit.
    <b>Joker</b> (جوکر): stands for any card.
    <b>Unmelded</b> (نچیده): in no meld.
    <b>Penalty</b> (جریمه): what unmelded cards count.
    <b>Declare</b> (اعلام): show a fully melded hand and win.
    <b>Knock</b> (ناک): end a round of Gin.
    <b>Round</b> (دور): one deal. <b>Match</b> (مسابقه): rounds until someone wins.
    ♠ spades, ♥ hearts, ♦ diamonds, ♣ clubs.

    <b>In the picture,</b> cards of one meld share a ribbon with the same dots. The gold card has just been drawn, and a padlock marks one that cannot go back.
rules-habits =
    📖 <b>Six habits of good play</b>
    1. Hold on to jokers, and make room for them.
    2. Let ten-point cards go early if they are near no meld.
    3. Favour middle cards. A six fits three short runs; a king fits two.
    4. Check both ends of an ace before you discard it.
    5. Notice what others take, and stop feeding that rank or suit.
    6. Close to 100, keeping your loss small beats chasing a declaration.
