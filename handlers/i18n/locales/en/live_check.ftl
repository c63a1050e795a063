# The operator's live check: `rummy-bot doctor --live`.

refused-check-moved-on = That step of the check is over.
live-intro =
    <b>Live check</b>
    I try what the bot needs from Telegram, and you tell me what you see. It takes about five minutes, and touches no game.
live-start = Start in English
live-backs = Watch these cards.
live-faces = The cards are face up.
live-late = ⏰ Edited a minute later.
live-edit = Quick edit { $n } of { $total }
live-silent = 🔕 This message should make no sound.

live-ask-picture = Did the cards above turn face up, in the same message?
live-picture-yes = Yes, they are face up
live-picture-no = No
live-ask-colours = Is the first button green, and the second red?
live-colours-yes = Yes, green and red
live-colours-no = No, they look alike
live-ask-countdown =
    Watch this time for ten seconds. Does it count down?
    ⏳ { $when }
live-countdown-yes = Yes, it counts down
live-countdown-no = No, it stands still
live-ask-leave = Turn your phone’s sound on, tap Ready, and lock the screen. Two messages will come within 20 seconds. Listen for them, and then come back.
live-leave-go = Ready
live-ask-silence = 🔔 This is the second message. Which of the two made a sound?
live-silence-yes = Only this one
live-silence-no = The first one did
live-silence-unsure = Neither, or I can’t tell

live-ask-group = In a group, each player’s hand is a message that only they see. To try that, pick a quiet group. You will need another member’s phone, or a second account.
live-group-busy = That group has an open table, which the check could slow down. Pick another group.
live-busy-here = This group has an open table, which the check could slow down. Go back to your private chat with me, and pick another group.
live-group-pick = Pick a group
live-group-skip = Skip the group
live-ask-show = <b>Live check.</b> Tap the button for a message that only you should see.
live-show = Show it to me
live-ask-sent = What do you see just above this question?
live-sent-yes = Cards, face up
live-sent-backs = Only the backs of cards
live-sent-no = No cards
live-ask-secret = Look at this group on another member’s phone. Are those cards hidden there?
live-secret-yes = Yes, only I see them
live-secret-no = No, they see them too
live-secret-unsure = I have no second phone
live-wait = Stay in this chat. In one minute I will edit the cards again.
live-ask-late-edit = Is there now a ⏰ under the cards?
live-late-edit-yes = Yes
live-late-edit-no = No
live-group-done = That is all here. The verdict will be in your private chat with me in a moment.

live-heading-private = <b>Private chat</b>
live-heading-group = <b>Ephemeral messages in a group</b>
live-finding = { $mark } { $what }
live-telegram-said = Telegram said: <i>{ $words }</i>
live-error = Error: <i>{ $words }</i>
live-legend = ❔ means not tried, or not clear.
live-probe-message = Messages and buttons work
live-probe-picture = A picture is edited in place
live-probe-speed = Quick edits are not held back
live-probe-colours = Buttons have colours
live-probe-countdown = A deadline counts down
live-probe-silence = A silent message makes no sound
live-probe-sent = They arrive
live-probe-upload = An edit can upload a picture
live-probe-secret = Nobody else sees them
live-probe-late-edit = They can be edited a minute later
live-probe-uncounted = They are free of the group’s limit

live-refused-message = Telegram refused a message, so players will miss messages of that kind.
live-refused-picture = Games still work when Telegram refuses a picture or an edit. The bot sends a new picture instead of editing, or else sends text.
live-without-picture = Players may see an old picture of their hand or the table.
live-without-speed = Fast players will sometimes wait for their hand. No move is lost.
live-without-colours = Buttons work the same without colours.
live-without-countdown = Countdowns will stand still in this app. Turn alerts still come.
live-without-silence = Players may hear more sounds than they should.

live-verdict-ready = <b>Ready for players.</b> There is no setting to change.
live-verdict-turn-off = <b>Change one setting.</b> Hands cannot be shown well in groups. Set <code>RUMMY_EPHEMERAL=false</code> and restart the bot. Group players will then get their hands in private chats.
live-verdict-keep-off = <b>Ready for players.</b> Keep <code>RUMMY_EPHEMERAL=false</code>, so that hands stay in private chats.
live-verdict-turn-on = <b>Ready for players.</b> Hands work in groups too, so you can set <code>RUMMY_EPHEMERAL=true</code> and restart the bot.
live-verdict-private-only = <b>Ready for private chats.</b> Hands in groups were not fully checked. Run the check again with a group and a second phone, or set <code>RUMMY_EPHEMERAL=false</code> until you do.
live-verdict-broken = <b>Not ready for players.</b> No setting mends what failed in the private chat. Run <code>rummy-bot report</code>, and send its output and this list to the developers.
live-verdict-unfinished = <b>The check did not finish.</b> Run <code>rummy-bot doctor</code>, and then try again.
