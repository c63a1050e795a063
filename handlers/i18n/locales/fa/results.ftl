## The end of a round

round-won = 🎉 <b>دور { $round } را بردید!</b>
round-over = <b>پایان دور { $round }</b>
ending-laid-off = { $name } { $cards } را به ترکیب‌های حریف چسباند.
ending-declared = { $name } اعلام کرد.
ending-void = کسی تمام نکرد؛ از نو دست می‌دهم.
ending-knocked = { $name } ناک کرد.
ending-undercut = { $name } آندرکات کرد: نچیده‌هایش از حریف بیشتر نبود.
ending-gin = { $name } جین کرد.
ending-big_gin = { $name } جین بزرگ کرد.
ending-dropped = همه جز { $name } جا زدند.
ending-went_out = { $name } دستش را تمام کرد.
ending-exhausted = دسته برای بار سوم تمام شد.
score =
    { $name }: { $points }{ $note ->
        [dropped] {" "}(جا زد)
        [out] {" "}(حذف شد)
       *[none] {""}
    } | جمع <b>{ $total }</b>
score-out = { $name }: با { $total } حذف شد
unmelded = نچیده { $cards }
next-deal = دور بعد: { $time }، یا همین که همه آماده شوند.
button-next-round = دور بعد
button-next-round-waiting = دور بعد ({ $ready } از { $all })
button-to-the-end = ⏩ برو آخر مسابقه
ready = شما آماده‌اید. منتظر بقیه‌ایم.

## How a round's points came about. A subtraction is in words, since its sign reads either way.

sum-difference = اختلاف نچیده‌ها: { $high } منهای { $low } می‌شود { $points }.
sum-bonus = با { $bonus } امتیاز جایزه می‌شود { $points }.
sum-collected = { $n ->
    [one] برگ‌های مانده در دست حریف { $points } امتیاز شد.
   *[other] برگ‌های مانده در دست بقیه: { $terms } که می‌شود { $points }.
}
sum-going-out = هر کس تمام کند، { $points } تا از جمعش کم می‌شود.
sum-unopened = { $name } باز نکرده بود، پس { $points } جریمه می‌شود.
sum-no-pure-run = { $name } دنبالهٔ خالص نداشت، پس همهٔ برگ‌هایش حساب شد: { $points }{ $points ->
    [80] ، که سقف جریمهٔ یک دور است
   *[other] {""}
}.
sum-no-second-run = { $name } دنبالهٔ دوم نداشت، پس جز دنبالهٔ خالص همه حساب شد: { $points }{ $points ->
    [80] ، که سقف جریمهٔ یک دور است
   *[other] {""}
}.
sum-doubled = برنده یک‌ضرب تمام کرد، پس امتیازها دو برابر شد.

## The end of a match

last-round = <b>دور آخر (دور { $round })</b>
last-round-points = امتیازهای این دور: { $points }
standing = { $name }: <b>{ $total }</b>
standing-ranked = { $place }. { $standing }
seat-unranked = { $name } (بدون رتبه)
unrated-computers = بردن از ربات ریتینگ ندارد.
unrated-one-round = مسابقهٔ یک‌دوری ریتینگ ندارد.
unrated-no-rival = ریتینگ ندارد، چون آدم دیگری رتبه نگرفت.
unrated-no-rival-moved = بالا نرفت، چون آدم دیگری بازی نکرد.
unrated-no-move = بدون بازی کردن، ریتینگ بالا نمی‌رود.
more-record = <b>{ button-record }</b> همهٔ دست‌ها و حرکت‌های مسابقه را برایتان می‌فرستد.
more-fair-deal = با <b>{ button-fair-deal }</b> می‌توانید مطمئن شوید که کسی وسط مسابقه به ورق‌ها دست نزده.
you-won = 🏆 <b>مسابقه را بردید!</b>
match-won = 🏆 <b>{ $names } { $n ->
    [one] مسابقه را برد
   *[other] با هم برنده شدند
}</b>
match-over = <b>مسابقه بدون برنده تمام شد</b>
place = { $medal } { $name }: <b>{ $total }</b>
points-from-rounds = امتیاز دورها: { $points }
part-of-total = {"    "}{ $part }
abandoned = هر کس بیشتر از نصف نوبت‌هایش، و دست‌کم پنج نوبت، را خودش بازی نکند، مسابقه را ترک کرده و باخته است.
closed-resigned = مسابقه با انصراف تمام شد.
closed-agreed = همه قبول کردند که مسابقه تمام شود.
closed-admin = ادمین گروه مسابقه را تمام کرد.
closed-idle = خیلی وقت بود کسی بازی نکرده بود.
button-rematch = از نو
button-review = مرور بازی
button-record = فایل مسابقه
rematch-waiting = بقیه هم که این دکمه را بزنند، شروع می‌کنیم.
seat-no-show = { $name } (نیامد)
no-show = کسی که دستش را به‌موقع باز نکرده، راهش به بازی بسته شده یا بعد از توقف طولانی بازی برنگشته، نه رتبه می‌گیرد و نه باخت.
rating-overall = ریتینگ { $rating } ({ $change })
rating-in-group = ریتینگ گروه { $rating } ({ $change })
head-to-head = <b>رودررو تا امروز</b>
head-to-head-score = { $one } <b>{ $first }</b>، { $other } <b>{ $second }</b>
