## A group's daily league

help-group-daily = the daily league: the same deal for all, whenever you like
league-board = 📅 <b>Daily league · { $day }</b>
league-about = Everyone plays the same cards against the computer, once, whenever they like.
league-closes = The day closes { $time }.
league-finished = ✅ Finished: { $names }
league-none-finished = No one has finished yet.
league-results = <b>Results of { $day }</b>
league-so-far = Places can change until the day closes. Until then, only those who have finished can see this.
league-week = <b>This week’s points</b>
league-place = { $place }. { $name } · { $points }
league-and-a-half = { $n }.5
league-more = and { $n } more
league-rules =
    <b>How the league works</b>
    Tap Play to join for the week. From then on, each daily deal that you begin counts, here or in private.

    Those who declare rank first, the fewer turns the better. The rest rank by lowest penalty. Finishing scores 1 point, with 1 more for each member you beat and half for each tie.

    The week runs from Saturday to Friday, and your best { $best } days count. There is room for { $most } members.
league-champion = 🏆 <b>{ $names } { $n ->
    [one] wins
   *[other] share
} the week!</b>
league-stopped-idle = 📅 No one played for { $days } days, so the daily league has stopped.
league-stopped-admin = 📅 An admin has stopped the daily league.
league-is-above = Today’s board is just above.
league-next-deal = This is the new day’s deal. Its board comes at 01:00 UTC.
league-begun-before = You are in this week’s league. You began today’s deal before you joined, so your deals count from the next one.
league-full = This week’s league has its { $most } members, so your deal does not count in it. /daily in private is open to everyone.
refused-finish-first = Finish the day’s deal first. Then you can see how the others did.
refused-league-off = An admin has stopped this group’s league, so only an admin can start it. You can still play the daily deal in private.
refused-no-league = No league is running here. /daily starts one.
button-league = League
button-league-results = Results
button-league-start = Start again
button-league-stop = Stop the league
top-weeks = <b>Weeks won in the daily league</b>
top-week = 🏆 { $name } · <b>{ $n }</b>
picture-league = { $group } league
picture-week-champion = { $n ->
    [one] Champion of the week
   *[other] Champions of the week
}
picture-weekdays = Sa Su Mo Tu We Th Fr
picture-points = Points
picture-best-days = Each player’s best { $best } days count
