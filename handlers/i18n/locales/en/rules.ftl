button-words = Words
button-habits = Six habits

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
    6. Close to { $target }, keeping your loss small beats chasing a declaration.
