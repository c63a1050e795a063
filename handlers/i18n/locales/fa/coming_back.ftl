## Going from table to table

button-next-table = ⏭ میز بعدی
no-next-table = میز دیگری منتظر شما نیست.
games-score = امتیازها: { $scores }
games-seated = سر میز: { $names }
games-in-group = در گروه { $group }
games-in-cup = از میزهای جام
games-yours = <b>نوبت شماست</b>، بدون مهلت
games-yours-timed = <b>نوبت شماست.</b> مهلت: { $time }
games-theirs = نوبت { $name }
games-theirs-timed = نوبت { $name }. مهلت: { $time }
games-lobby = هنوز شروع نشده
games-away = فعلاً ربات جایتان بازی می‌کند
games-result = دور تمام شده
games-none-here = در این گروه سر هیچ میزی نیستید.
games-entry = { $name } | { $state ->
    [yours] نوبت شماست
    [lobby] شروع نشده
    [away] غایبید
    [result] دیدن نتیجه
   *[theirs] دیدن دست
}

## What the reader missed

missed-round = 🏁 <b>دور { $round }:</b> { $ending }
missed-points = امتیازها: { $points }
missed-hands = دست‌های آن دور در «دورریز» است.
missed-turns = … نوبت‌های قبلی در «دورریز» است.
missed-own-turns = ⏰ { $n } نوبت جایتان بازی شد: «دورریز»
story-heading = <b>دور { $round }، نوبت به نوبت</b>
story-of = <b>{ $name } | دور { $round }، نوبت به نوبت</b>
story-empty = هنوز کسی بازی نکرده.
button-earlier = نوبت‌های قبلی
button-later = نوبت‌های بعدی
button-past-round = نتیجهٔ دور { $round }
button-last-round = دور آخرِ میز من
no-last-round = آن میز قبل از پایان دور اول بسته شد.
