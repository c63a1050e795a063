## Hints. With its move, a reason must fit an alert's 200 characters.

hint =
    💡 { $move }.
    { $why }
move-draw = Draw from the stock
move-take = Take { $cards }
move-discard = Discard { $cards }
move-declare = Declare
move-pass = Pass
move-knock = Knock, discarding { $cards }
move-drop = Drop out
move-lay = Lay { $cards }
move-add = Add { $cards } to { $meld }
move-swap = Win 🃏 from { $meld } with { $cards }
move-undo = Undo
card-points = { $n } { $n ->
    [one] point
   *[other] points
}
aim = { $aim ->
    [pure] make the pure run that you need
    [second] make the second run that you need
    [gin] give you gin
    [table] meld more of your hand or fit the table
   *[melds] meld more of your hand
}
aim-not = would not { $aim ->
    [pure] make the pure run that you need
    [second] make the second run that you need
    [table] meld more of your hand or fit the table
   *[melds] meld more of your hand
}
why-wins = That wins the round.
why-way_out = You can then win the round in this very turn.
why-knock = That leaves { $n_points } unmelded, and gives your opponent no more time to improve.
why-drop = Dropping costs { $of }, and losing the round could cost more: { $n ->
    [0] none
   *[other] only { $n }
} of the unseen cards would { $serves }.
why-gives_up = Dropping gives up this last round. It only limits your loss in it to { $of_points }.
why-lets_knock = You can then knock at once, with { $n_points } unmelded.
why-wild = It can stand for any card.
why-serves = It would { $serves }.
why-melds = It melds in { $cards }.
why-fits = It fits { $cards } on the table.
why-wins_joker = It wins the joker from { $cards }.
why-lets_open = It can go on the table now, in an opening of { $of } or more.
why-playable = It can go on the table in this turn.
why-lowers = Then discard { $cards }, and you lower your { $counted ->
    [unmelded] unmelded points
   *[penalty] penalty
} from { $of } to { $n }.
why-promising = Then discard { $cards }, and { $n } of the unseen cards would { $serves }, up from { $of }.
why-no_choice = You both passed { $cards }, so it may not be taken now.
why-cannot_open = You may take { $cards } only to lay it at once, and you have no opening that lets you.
why-cannot_lay = You may take { $cards } only to lay it at once, and it cannot go on the table.
why-last_card = With one card left, you may take { $cards } only to lay it at once, and it cannot go on the table.
why-no_discard = You may not take { $cards }: you would have to lay it, and that would leave you nothing to discard.
why-thrown_wild = { $cards } is wild, and a wild card that was thrown may not be taken.
why-forces_open = Taking { $cards } would make you open now. If you wait, and open and go out in one turn, the others' penalties double.
why-useless = { $cards } { $fails }.{ $n ->
    [0] {""}
   *[other] {" "}{ $n } of the { $of } unseen cards would.
}
why-lengthens = Taking { $cards } adds just one card to a meld. The stock may give more: { $n } of the { $of } unseen cards would add two or more.
why-gains_little = Taking { $cards } leaves { $counted ->
    [unmelded] { $of_points } unmelded
   *[penalty] a penalty of { $of_points }
} at best. { $n } of the unseen cards would leave less, and a drawn card stays secret.
why-plays_on = You could knock, but playing on looks better: { $n } of the { $of } unseen cards would { $serves }.
why-undercut = You could knock with { $n_points }, but you would be undercut if your opponent is left with no more than that.
why-holds = Hold your melds for now: going out in one turn doubles the score, and no one else has fewer than { $n } cards.
why-gambles = Hold your melds: you are { $n_points } behind in the last round, and going out in one turn doubles its score.
why-withholds = Put nothing down yet: it could help the others get rid of cards. None of them has fewer than { $n }, so you have time.
why-withholds_rest = Put nothing more down for now: it could help the others get rid of cards. None of them has fewer than { $n }, so you have time.
why-survives = That leaves a penalty of { $n }: if someone declares now, you stay below { $of }.
why-starves = { $first } looks the natural discard, but it could meld with { $last }, which the next player took.
why-keeps = Then { $n } of the unseen cards would { $serves }. If you threw { $cards } instead, { $of } would.
why-loose = It is in no meld and counts { $of }, and { $n ->
    [0] no single unseen card would put it in one.
   *[other] only { $n } of the unseen cards would put it in one.
}
why-tied = It is in no meld and counts { $of }. It could go with { $first }, but you need that for { $rest }.
why-twin = You hold two of them, and the second is spare.
why-spare = { $cards } is a meld without it.
why-least = That leaves { $counted ->
    [unmelded] { $n_points } unmelded
   *[penalty] a penalty of { $n_points }
}, and no other discard leaves less.
why-needless = You can spare it: { $n } of the unseen cards would still { $serves }.
why-safe = It looks safe: the next player threw { $cards }, which could have melded with it.
why-opens = You need { $of } more to open, and it is worth { $n }.
why-opens_part = It is worth { $n } of the { $of } that you need to open. Lay your other melds next, to make up the rest.
why-owed = The card that you took must go on the table this turn.
why-joker = A joker can stand for any card that you lack.
why-sheds = That takes { $n } points out of your hand before anyone goes out.
why-judged = This is a matter of judgement, and the hard computer rates it highest.
why-close = It is a close call: discarding { $cards } is about as good.
why-alike = By that count, { $cards } would do as well.
why-unmelds = It is worth taking { $cards } out of its meld.
refused-no-hints = Hints are for matches against the computer, and not for the daily deal.

## Lessons. Each reason is true of the better move, and false of the played one.

mistake-better = ✅ Better: <b>{ $move }</b>
mistake-cost = Your chance of winning the match fell by about { $n } percentage { $n ->
    [one] point
   *[other] points
}.
why-threw_wild = { $last } is wild, so it can stand for any card that you lack. { $first } cannot.
why-broke_run = Throwing { $last } broke up the { $aim ->
    [pure] pure
   *[second] second
} run that you need. Throwing { $first } keeps it.
why-broke_meld = Throwing { $first } keeps { $n } of your cards in melds. Throwing { $last } kept { $of ->
    [0] none
   *[other] only { $of }
}.
why-threw_fit = Add { $last } to { $middle } on the table, now or later, rather than throw it away. { $first } fits nothing there.
why-fed = The next player took { $middle }, and { $last } could meld with it. { $first } goes with nothing that you know they hold.
why-more_outs = After throwing { $first }, { $n } of the unseen cards would { $serves }. After { $last }, { $of ->
    [0] none
   *[other] only { $of }
} would.
why-leaves_less = Throwing { $first } leaves { $counted ->
    [unmelded] { $n_points } unmelded
   *[penalty] a penalty of { $n_points }
}. Throwing { $last } left { $of }.
why-cheaper = Dropping cost { $of }, and your hand counted no more than that: { $n }.
why-stays = Dropping cost { $of } for certain, while { $n } of the unseen cards would { $serves }.
why-splits = Your play split a better meld, and left { $of_points } unmelded. This one leaves { $n }.
why-unopened = You could have opened, and another player was down to { $of } { $of ->
    [one] card
   *[other] cards
}. A hand that has not opened pays the full penalty.
why-held_on = That takes { $n } { $n ->
    [one] point
   *[other] points
} out of your hand before you discard, and another player was down to { $of } { $of ->
    [one] card
   *[other] cards
}.
mistake-draw = Drawing from the wrong pile
mistake-useful = Throwing a useful card
mistake-costly = Keeping a costly card
mistake-feeding = Feeding an opponent
mistake-ending = Ending a round too soon or too late
mistake-laying = Laying melds badly

## Costly requests

hint-coming = I am still warming up. The hint will come as a message, unless you move first.
review-coming = I am still warming up. The review will come as soon as I am ready.
refused-analysis-limit = That was a lot of thinking. Please give me half a minute, and ask again.
refused-analysis-busy = I am helping a lot of people just now. Please ask again in a moment.
refused-still-playing = You can see that when the match has ended.
refused-daily-sealed = { daily-sealed }

## The record

record =
    📜 <b>The whole match:</b> its seed, deals, moves and scores.
    To check them all, install rummy-bot and run
    <code>rummy-bot replay { $file }</code>
    The hash must be the one that Fair deal showed:
    <code>{ $hash }</code>

## /solve

solve = 🧩 <b>Best arrangement · { $game }</b>
solve-help =
    🧩 <b>Send /solve and some cards</b>, and I show their best arrangement. Tap an example to copy it.

    <code>/solve 4S 5S 6S 7S 7H JK KC</code>
    S, H, D and C are ♠ ♥ ♦ ♣, which work too, and JK is a joker. With one card over a full hand, I also choose the discard.

    For another game, name it: { $games } or { $last }.
    <code>/solve gin AS 2S 3S 7H 7D 7C 9C 10C JC 4D KH</code>
    <code>/solve indian wild 7 4H 5H 6H 9S 7D JS KC</code>
solve-discard = Discard <b>{ $card }</b>
solve-meld = { $kind ->
    [set] Set
    [pure] Pure run
   *[run] Run
}: { $cards }
solve-no-melds = No melds count.
solve-unmelded = Unmelded: { $cards }
solve-no-wild = No rank was wild here. To name one, add <code>wild 7</code>.
solve-too-many-cards = That is { $n } cards. A hand in { $game } holds { $most } at most, even after a draw.
solve-too-many-copies = { $card } appears { $n } times, but { $game } has only { $most }.
solve-too-many-jokers = That is { $n } jokers, but { $game } has only { $most }.
solve-no-jokers = { $game } has no jokers.
solve-no-wild-rank = { $game } has no wild rank. Only { $wild } does.
refused-solve-card = I cannot read “{ $text }” as a card. Write cards like 10♥, 10H, KS or joker. /solve alone shows examples.
refused-solve-rank = I cannot read “{ $text }” as the wild rank. Write it like “wild 7”, with A, 2–10, J, Q or K.
refused-solve-unclear = { $why ->
    [no-rank] “{ $text }” has a suit with no rank.
    [range] “{ $text }” could be two cards or a whole run.
    [count] “{ $text }” could be a card or a number of jokers.
    [copies] I cannot tell how many of which card “{ $text }” means.
   *[no-suit] I cannot tell which suit “{ $text }” has.
} Write each card in full, like 7♥ 8♥ joker. /solve alone shows examples.
solve-prompt = Or just send me the cards now.
solve-prompt-group = Or reply to this message with the cards.
refused-solve-too-long = That is too long for a hand. I read { $most } characters at most.
