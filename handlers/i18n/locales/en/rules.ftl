button-general = General
button-words = Words
button-habits = Habits
button-all-games = All games
button-previous-page = ‹ Previous
button-next-page = Read on ›
rules-page = { $title } · page { $page } of { $pages }

# A tab's first line is its title. The rest is cut into pages, at blank lines where possible.
rules-games =
    📖 <b>Which game?</b>
    { $games }
rules-about = <b>{ $game }:</b> { $about }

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
    <b>Knock</b> (ناک): end a round of Gin, with little left unmelded.
    <b>Round</b> (دور): one deal. <b>Match</b> (مسابقه): rounds until someone wins.
    <b>Suits:</b> ♠ spades, ♥ hearts, ♦ diamonds, ♣ clubs.
rules-habits =
    📖 <b>Six habits of good play</b>
    1. Hold on to jokers, and make room for them.
    2. Let ten-point cards go early if they are near no meld.
    3. Favour middle cards. A six fits three short runs; a king fits two.
    4. Before you discard an ace, remember that it fits beside a 2 or a king.
    5. Notice what others take, and stop feeding that rank or suit.
    6. Close to { $target }, keeping your loss small beats chasing a declaration.
rules-general =
    📖 <b>In every game</b>

    <b>Length</b>
    • A table plays 1 round, 3 rounds or the full match. A short match also ends if someone reaches the game’s target. The best total wins.
    • Equal best totals share the win. A match of one round is not rated.

    <b>Rounds</b>
    • Who goes first is drawn by lot. In each new round, the next player does.
    • When the stock runs out, all the discards but the top one are shuffled into a new stock. Gin, Classic and Iranian have limits of their own.
    • A round that reaches { $max_turns } turns is dealt again. A round that is dealt again does not count.

    <b>The clock</b>
    • When your time runs out, the game draws if you have not, and discards the card that leaves the lowest penalty. That discard can declare.
    • It first takes back what you laid in that turn, and lays only what it must. In Gin it passes the first card.
    • After three missed turns in a row, a computer holds your seat until you return. Its points are yours.

    <b>Leaving</b>
    • Resigning is final, is a loss, and ranks below all who played.
    • Missing more than half of your turns, and at least five, is a loss too.
    • If you have not opened your hand by the end of your third turn, you take no place and no loss.
    • A match between people ends with no winner if all who are still in it agree within one round.

    <b>A cup</b> (/cup, in a group)
    • 5 to 16 people are split by lot over tables of Rummy. Each plays 3 rounds, and its best two go on (one, of two) until one table is left.
    • A tie is settled by the last round, and then by lot. Only those who played go on.

## Lines that the games' pages share

rules-turn =
    • Draw from the stock or take the top discard, then discard one card.
    • A card that you took cannot be discarded in that turn, nor can an identical one. All printed jokers count as identical.
rules-plain-melds =
    • Set: 3 or 4 cards of one rank, each of a different suit, like 7♥ 7♠ 7♣.
    • Run: 3 or more in a row of one suit, like 4♦ 5♦ 6♦.
rules-ace-both-ends = The ace is low or high, but K A 2 is no run.
rules-ace-low = The ace is only low, so Q K A is no run.
rules-declaring =
    • The game finds your best melds, and <b>{ button-declare }</b> appears when you can win.
    • A discard that leaves a winning hand declares by itself.
rules-draft =
    • Until the turn ends, your plays are private and can be undone. A draw cannot.
    • You cannot take or lay a card if that would leave you no way to finish the turn.
rules-see-general = For short matches, the stock and the clock, tap <b>{ button-general }</b>.
rules-holding =
    <b>Lay or hold?</b>
    You need not lay a meld at once. While you hold it no one can add to it, and you may go out in one turn for double. But it costs you if someone else goes out first, so lay it when another hand gets short.
