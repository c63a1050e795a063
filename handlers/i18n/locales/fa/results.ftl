## How a round's points came about. A subtraction is in words, since its sign reads either way.

ending-laid-off = { $name } { $cards } را به ترکیب‌های حریف چسباند.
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
