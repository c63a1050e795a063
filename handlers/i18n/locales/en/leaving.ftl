## Stepping away and resigning

seat-held = 🤖 A computer is holding your seat, and its points count as yours. If it plays over half of your turns, and at least five, you lose the match.
you-resigned = You resigned.
resign-prompt = Resign this match? That is final, and counts as a loss.
button-come-back = Return to my seat
button-step-away = Let a computer hold my seat
button-resign = Resign…
button-confirm-resign = Yes, resign
button-keep-playing = Keep playing
welcome-back = Welcome back!

## Ending a match early

button-vote = Agree to end the match
button-unvote = I want to play on
button-end = End it now (admins)
voted = Noted. The match ends if everyone still in it agrees before this round is over.
unvoted = Noted. The match goes on.
end-prompt = The match ends, with no winner, if everyone still in it agrees before this round is over.
end-prompt-group = The match ends, with no winner, if everyone still in it agrees before this round is over. An admin can end it alone. An admin who is playing resigns by doing so.
end-prompt-admin = There is no vote at this table, but an admin can end it. An admin who is playing resigns by doing so.
end-which = Which one? Send its command. An anonymous admin can end only a lobby or a sleeping table.
end-command = <code>/end { $which }</code>
refused-anonymous-end = An anonymous admin can end only a lobby, or a table that has slept for a day, since I cannot tell whether you are playing. Turn off Remain Anonymous, or ask another admin.
