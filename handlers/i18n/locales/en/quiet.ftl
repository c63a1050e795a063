## The one alert for all the slow tables that wait for a person

waiting-title = { $n ->
    [1] 🔔 <b>It is your turn.</b>
   *[other] 🔔 <b>It is your turn at { $n } tables.</b>
}
waiting-table = <b>{ $table }</b>, with { $others }: it ends { $time }.
waiting-table-soon = ⏰ <b>{ $table }</b>, with { $others }: it ends { $time }.
waiting-nudged = 👋 You have been nudged.
waiting-offer = Set your quiet hours, and I will make no sound at night.
waiting-retired = This alert is out of date.
button-waiting-table = 🃏 { $table }

## Quiet hours

button-quiet = 🌙 Quiet hours
button-quiet-set = 🌙 Quiet hours: { $hours }
button-quiet-clock = Change my clock
quiet-ask = 🌙 <b>What time is it where you are?</b> Tap the nearest, so that I know when your night is.
quiet-span = { $start }–{ $end }
quiet-none = None
quiet-on = 🌙 <b>Your quiet hours are { $hours }.</b> Alerts are silent then, and a reminder that would fall in them comes before they begin.
quiet-off = 🌙 <b>You have no quiet hours.</b> An alert can make a sound at any time.
quiet-clock = Your clock says { $time }. Change it here when you travel or the clocks change.
