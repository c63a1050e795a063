## The table's rules

refused-malformed = That button is too old. Use the ones on the latest message.
refused-damaged = Some of the stored data that this needs is damaged. Other games are not affected.
refused-stale = That button is out of date.
refused-bad-link = That link is not valid. Ask for a new one, or send /play.
refused-only-private = That works in our private chat.
refused-only-group = That works in a group. Add me to one and try it there.
refused-too-fast = That is too fast for me. Wait a moment.
refused-try-again = Something went wrong here, and nothing is lost. Please try again.
refused-no-such-table = That table no longer exists. /play opens another.
refused-table-damaged = Table { $table } is damaged and cannot be opened. /play opens another.
refused-table-closed = That table has closed. /play opens another.
refused-table-full = The table is full. /play opens another.
refused-not-started = The match has not started yet.
refused-already-started = That match has already started. /play opens another.
refused-already-seated = You already have a seat.
refused-already-waiting = You are already waiting for an opponent.
refused-already-dealt = The next round has already been dealt.
refused-rematch-started = The rematch has already started. /games opens it.
refused-rematch-in-group = A rematch starts in the group. Someone must press Rematch there, and then you can join.
refused-not-seated = You have no seat at that table.
refused-not-yours = That button is someone else’s.
refused-friend-expected = This table is for friends. Start once a friend has joined, or send /play to play the computer.
refused-seat-held = A seat is held for someone from the last match. To start without them, the host taps Stop waiting.
refused-nobody-seated = Someone must join first.
refused-host-only = That is for the host or an admin. In a group, anyone seated can take over from a host who is idle for two minutes.
refused-admin-only = Only an admin of this group can do that.
refused-resigned = You have resigned this match.
refused-no-vote = Only people who are still in a match with others can vote to end it. Play on, or /resign.
refused-too-many-seats = That game is for { $most } players at most.
refused-unknown-game = I know no game called “{ $text }”. After /play, name one of these, or nothing: { $games }.
refused-too-many-tables = You are playing at { $most } tables, which is the limit. Finish or resign one first: /games
refused-too-many-alone = You are the only person at { $most } of this group’s tables. Finish or leave one first: /games
refused-too-many-in-group = This group has { $most } tables, which is the limit. An admin, or a table’s own players, can close one with /end.
refused-no-match-here = There is no match for that here. /play opens one.
refused-follow-the-lesson = Not that one yet. Follow the step above the buttons.

## Buttons that only say something

refused-tap-a-card = Tap one of your cards.
refused-empty-slot = The card that you draw goes here.

## The games' rules

refused-not-your-turn = It is not your turn.
refused-round-over = That round is over.
refused-round-not-over = The round is not over yet.
refused-match-over = The match is over.
refused-not-in-this-game = This game has no such move.
refused-draw-first = Draw a card first.
refused-already-drew = You have drawn. Now discard.
refused-nothing-to-take = The discard pile is empty.
refused-not-in-hand = That card is not in your hand.
refused-just-taken = You cannot discard the card that you just took, or an identical one, this turn.
refused-not-all-melded = To declare, every card must be melded.
refused-too-much-to-knock = You can knock with a discard that leaves a penalty of { $limit } or less.
refused-not-a-meld = Those cards are neither a set nor a run.
refused-one-joker = A meld holds one joker at most.
refused-no-such-meld = The table has no such meld.
refused-does-not-fit = That card does not fit that meld.
refused-not-the-jokers-card = That card does not win the joker.
refused-not-open = Open first. Then you can add to melds and win jokers.
refused-nothing-to-undo = You have laid nothing this turn.
refused-copied-invitation = This is a copy of an invitation that was used elsewhere. Ask for a new one.
refused-remark-limit = Let the others get a word in. Try again in a few seconds.
refused-blocked = This bot’s operator has barred you from playing strangers. You can still /play the computer and your friends.
refused-table-pruned = That match is old, and is no longer kept. Its result still counts. /play opens another.
