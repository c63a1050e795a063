## The tutorial

lesson-1 =
    🎓 <b>1 of 6 · Sets.</b> You win by fitting all 13 cards into <b>melds</b>: sets and runs. Three or four cards of one rank are a <b>set</b>.
    You hold 7♠ and 7♥, and 7♣ lies face up. Tap <b>Take 7♣</b>.
lesson-2 =
    🎓 <b>2 of 6 · Discarding.</b> A set! Green trays hold melds. Loose cards, in red, add up to the <b>penalty</b> above them: a king costs 10. End each turn with a discard.
    Tap <b>K♥</b>, and watch the penalty fall.
lesson-3 =
    🎓 <b>3 of 6 · Drawing.</b> The top discard, K♦, is no use to you. Discards that others take will show under “Picked up”.
    Tap <b>Stock</b> to draw an unseen card.
lesson-4 =
    🎓 <b>4 of 6 · Runs.</b> The gold card is new: 6♦! Three or more in a row of one suit are a <b>run</b>: 4♦ 5♦ 6♦.
    Coloured buttons are your loose cards. Q♦ is near no meld. Tap <b>Q♦</b>.
lesson-5 =
    🎓 <b>5 of 6 · Nearly there.</b> 2♠ 3♠ need one more card. Melds stay in your hand until you declare.
    Tap <b>Stock</b>.
lesson-6 =
    🎓 <b>6 of 6 · The joker.</b> The jester’s cap is a joker. It stands for any card, so 2♠ 3♠ 🃏 is a run. All but 9♥ is melded.
    Tap <b>Declare!</b>
lesson-penalty = 🎓 Whoever declares scores 0. The others add up their unmelded cards: 2–10 their number, J, Q, K and A 10, a joker 20.
lesson-done = 🎓 <b>That is the whole game.</b> Penalties add up round by round. When someone reaches { $target }, the lowest total wins. Ready for a real match?
lesson-left = The tutorial is closed. /learn starts it again.
