## What the reader missed

missed-round = 🏁 <b>دور { $round }:</b> { $ending }
missed-points = امتیازها: { $points }
missed-hands = دست‌های آن دور در «دورریز» است.
missed-turns = … نوبت‌های قبلی در «دورریز» است.
missed-own-turns = ⏰ { $n } نوبت جایتان بازی شد: «دورریز»

## The story of the round, under Pile

story-heading = <b>دور { $round }، نوبت به نوبت</b>
story-of = <b>{ $name } | دور { $round }، نوبت به نوبت</b>
story-empty = هنوز کسی بازی نکرده.
button-earlier = نوبت‌های قبلی
button-later = نوبت‌های بعدی
button-past-round = نتیجهٔ دور { $round }
