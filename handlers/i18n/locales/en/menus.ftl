## Greetings and help

description = Rummy, in Persian and English. Play the computer here, or add me to a group and play your friends: live, or a move a day. No stakes, no adverts.
welcome =
    🃏 <b>Welcome to Rummy!</b>
    Play the computer here, or add me to a group and play your friends.
welcome-group =
    🃏 <b>Rummy is here!</b>
    Two to four of you can play, live or a move a day. Send /play to open a table.
help-private =
    <b>Playing</b>
    { $playing }

    A turn is two taps: draw, then discard. Add me to a group to play there.

    <b>Getting better</b>
    { $learning }

    <b>You</b>
    { $account }
help-group =
    { $commands }

    Tap <b>My hand</b> under the table to see your cards. No one else sees them.
help-line = { $command } · { $text }
who-are-you = You wrote as a channel or as the group, so I cannot tell who you are. Tap the button, and I will know.
your-id = Your Telegram id is <code>{ $id }</code>

## Commands: each one's line in the menu, and its lines in /help

command-play = Start a match
help-private-play = play the computer, or invite friends
help-group-play = open a table for two to four
command-find = Play a stranger
help-private-find = play a stranger
command-daily = Today’s deal
help-private-daily = today’s deal, the same for everyone
command-games = Your tables
help-private-games = your tables
help-group-games = your tables in this group
command-table = Show the table again
help-group-table = show the table again, at the bottom of the chat
help-group-top = this group’s ranking
help-private-learn = a two-minute tutorial
command-rules = How to play
help-private-rules = rules, words and good habits
help-group-rules = how to play
command-solve = Arrange some cards
help-private-solve = the best arrangement of any cards
help-group-solve = the best arrangement of any cards
command-stats = Your results
help-private-stats = your accuracy, wins and ratings
help-group-end = end a match by agreement, or as an admin
command-resign = Give up a match
help-private-resign = give up a match
help-group-resign = give up a match
command-settings = Language and more
help-private-settings = language, cards and alerts
help-group-settings = this group’s language, and text only
command-help = All the commands
help-private-privacy = what is stored
help-private-forgetme = erase what is stored about you
help-group-stats = your accuracy, wins and ratings

## Buttons that many screens share

button-play = ▶️ Play
button-learn = 🎓 Learn in two minutes
button-daily = 📅 Daily deal
button-help = ❓ Help
button-add-to-group = 👥 Add to a group
button-close = Close
button-done = Done

## Setting up

level-easy = Easy
level-medium = Medium
level-hard = Hard
players = { $n } players
pace-40 = 40 seconds a turn
pace-90 = 90 seconds a turn
pace-600 = 10 minutes a turn
pace-86400 = 24 hours a turn
pace-259200 = 3 days a turn
pace-0 = No clock
button-pace-40 = 40 s
button-pace-90 = 90 s
button-pace-600 = 10 min
button-pace-86400 = 24 h
button-pace-259200 = 3 days
button-pace-0 = No clock
setup = 🃏 <b>{ $game }</b>
setup-opponents = 🤖 { $n ->
    [one] 1 computer
   *[other] { $n } computers
} · { $level }
setup-pace = ⏱ { $pace }
# 0 is the full match.
length = { $n ->
    [0] Full match
    [one] 1 round
   *[other] { $n } rounds
}
button-full-match = Full
setup-length = 🏁 <b>{ $length }</b>: { $lasts }
setup-other-length = ▫️ { $length }: { $lasts }
lasts-minutes = about { $n ->
    [one] a minute
   *[other] { $n } minutes
}
lasts-hours = about { $n } hours
lasts-turns = about { $n } turns each
button-options = ⚙️ Options
setup-other-tables = You have { $n ->
    [one] a table
   *[other] { $n } tables
} open already: /games
button-start = ▶️ Start
button-invite = 👥 Invite friends
setup-used = You have already started a table from this message.
friends-need-clock = A table with friends needs a clock, so this one has { $pace }.
announcement = 📣 { $text }
lasts-days = about { $days }
lasts-assuming = <i>if a turn takes { $time } on average</i>

## The lobby

lobby = 🃏 <b>{ $name } · { $game }</b>
lobby-unrated = A match of one round is not rated.
lobby-host = { $name } · host
lobby-computer = { $name } · { $level }
lobby-prompt = { $state ->
    [join] Tap Join to take a seat.{" "}
    [full] The table is full.{" "}
    [invited] Send friends this link.{" "}
    [open] Friends tap Join under the message in your chat.{" "}
   *[other] {""}
}{ $kind ->
    [open] Anyone seated can start, once there are two.
    [group] The host or an admin starts the match.
    [invited] The host starts the match.
   *[other] Your opponent has gone. /find looks for another.
}
lobby-notice = <b>{ $name }</b> · { $news }
lobby-changed = The set-up has changed: { $setup }.
lobby-removed = You were removed from the lobby.
lobby-remove-whom = { $n ->
    [0] No one else has joined.
   *[other] Who should leave? They will be told, and can join again.
}
button-remove-person = ✕ Player
button-stop-waiting = Stop waiting
lobby-rematch = A rematch! It starts once the same players have sat down.
lobby-idle = This table closed, since no one started it. /play opens another.
lobby-empty = This table closed, since everyone left. /play opens another.
lobby-admin = An admin closed this table. /play opens another.
invitation = Come and play Rummy with me!
finding =
    🔎 <b>Looking for an opponent</b> · { $game }
    If no one comes, you play the computer { $time }. A stranger sees only your first name.
button-join = Join
button-leave = Leave
button-add-computer = 🤖 Add computer
button-remove = ✕ Computer
button-send-link = 📨 Send the link
button-computer-now = Play the computer
joined = You have a seat.
left = You left the table.
computer-added = A computer sat down.
button-share-table = 📨 Invite
button-another-table = Another table

## Your tables

games = <b>Your tables</b>. Those that wait for you come first.
games-score = Score: { $scores }
games-seated = Seated: { $names }
games-in-group = In { $group }
games-in-cup = A cup’s table
games-yours = <b>Your turn</b>, with no clock running
games-yours-timed = <b>Your turn</b> ends { $time }
games-theirs = { $name } is to play
games-theirs-timed = { $name }’s turn ends { $time }
games-lobby = Not started yet
games-away = A computer is holding your seat
games-result = The round has ended
games-none-here = You have no open tables in this group.
games-entry = { $name } · { $state ->
    [yours] your turn
    [lobby] not started
    [away] you are away
    [result] see the result
   *[theirs] see your hand
}
games-none = You have no open tables.
button-next-table = ⏭ Next table
no-next-table = No other table is waiting for you.
table-is-above = 👆 It was posted a moment ago, a little further up.
other-tables = Other tables here. Tap one to bring it down.

## Settings

settings =
    ⚙️ <b>Settings</b>
    “Text only” suits screen readers and slow connections. Alerts tell you when it is your turn.
settings-group = ⚙️ This group’s language, and whether its tables have pictures. An admin can change them here, and a host in the lobby. Your own hand follows your own settings.
grouped-0 = Sort by suit
grouped-1 = Sort by meld
four_colour-0 = Two colours
four_colour-1 = Four colours
large-0 = Normal cards
large-1 = Large cards
text_only-0 = Pictures
text_only-1 = Text only
muted-0 = Alerts on
muted-1 = Alerts off
settings-anonymous = Telegram hides an anonymous admin’s presses, so send one of these instead:
    <code>/settings en</code>
    <code>/settings fa</code>
    <code>/settings text</code>
    <code>/settings pictures</code>
remarks_muted-0 = Remarks on
remarks_muted-1 = Remarks off

## Records

top = 🏆 <b>This group’s ranking</b>
top-none = No one is rated here yet. Two or more people must finish a match of more than one round in this group: /play
top-place = { $place }. { $name } · <b>{ $rating }</b> (won { $wins } of { $n })

## The daily deal

daily-won = 🃏 Rummy daily { $day }: declared in { $turns ->
    [one] 1 turn
   *[other] { $turns } turns
} 🏆
daily-lost = 🃏 Rummy daily { $day }: caught with a penalty of { $penalty }
daily-left = 🃏 Rummy daily { $day }: not finished
daily-sealed = The review, the record and the shuffle’s seed open when the day closes, at 01:00 UTC.
daily-ranking = 📅 <b>Daily deal { $day }</b>
daily-place = { $place }. { $name } · { $how }
daily-how-won = declared on turn { $turns }
daily-how-lost = penalty { $penalty }
daily-how-left = not finished
daily-streak = 🔥 Daily deal streak: { $n ->
    [one] 1 day
   *[other] { $n } days
}
daily-yesterday = Yesterday you were number { $place } of { $n }.
button-yesterday = Yesterday’s ranking
button-review-yesterday = Review yesterday
daily-your-place = You are number { $place } of { $n }.
daily-next = One try a day. The next deal comes in { $time }.
button-share = 📨 Share
button-ranking = Ranking

## Privacy

privacy =
    🔐 <b>What is stored</b>
    • Your Telegram id, first name, language and settings, your latest holidays, and the last day on which you played.
    • Your matches: the cards, every move, results, and your ratings, overall and in each group.
    • Your accuracy in each match, and the mistakes that its review found. The mistakes go when the match does.
    • Your puzzle rating and counts, and each puzzle that you were given, for up to 90 days after you last saw it.
    • The cups that you entered, and the last ready-made remark at each table.
    • The group leagues that you joined this week, your points in them for 15 days, and the weeks that you won.
    • For a group: its id, title and language. For a table posted in another chat: that message’s id, and nothing of the chat.

    Your other messages, what you type after my name, your username and phone number are never stored. Those at your table see your first name, and so do a chat where the table is shown, a cup, a league, a group’s ranking and the daily ranking.

    /forgetme, in our private chat, erases it all. Other people’s matches and cups stay whole, with a nameless player in your seat. Messages already sent stay as they are. A few short-lived marks that stop double presses and a second daily try expire within two days. If the operator has blocked you, your id stays on that list.
privacy-backups = I keep a backup for each of the last { $kept } days. What you erase is gone from those too within { $days } days.
forget-prompt = Erase your settings, records, ratings, puzzles and solo matches? You resign any match that you are playing, and leave any cup or league. This cannot be undone.
button-forget = Erase everything
forgotten = Done. You are forgotten. /start begins afresh.
forgotten-soon = You have played a lot, so erasing your name from the older matches takes a minute more.
