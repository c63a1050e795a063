## A table in a chat that the bot is not in

inline-offer = { $name } wants to play. Everyone who is playing taps Join.
inline-invitation = { $name } invites you to this table.
inline-invite-to = Invite to { $table }
inline-no-table = Sit at an open table to invite people to it
inline-wait = You have a seat. Start once a friend has joined.
inline-late = There is no seat for you at this table. Type { $bot } in this chat to open another.
inline-closed = This table closed before its match began.
