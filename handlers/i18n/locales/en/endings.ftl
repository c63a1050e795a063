## Results, and ending a match early

seat-no-show = { $name } (did not come)
no-show = Someone who did not open their hand in time, or was shut out of the chat, is not ranked and gets no loss.
alert-unreachable = ⏳ I cannot reach { $name } at { $table }. Ask them to open our private chat and send /table. The clock waits this once, and their turn ends { $time }.
end-which = Which one? Send its command. An anonymous admin can end only a lobby or a sleeping table.
end-command = <code>/end { $which }</code>
refused-anonymous-end = An anonymous admin can end only a lobby, or a table that has slept for a day, since I cannot tell whether you are playing. Turn off Remain Anonymous, or ask another admin.
settings-anonymous = Telegram hides an anonymous admin’s presses, so send one of these instead:
    <code>/settings en</code>
    <code>/settings fa</code>
    <code>/settings text</code>
    <code>/settings pictures</code>
cup-decided = The cup was already decided, or your resignation decided it. The result stands.
