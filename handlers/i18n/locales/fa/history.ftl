## Past matches

button-recent = 🕘 مسابقه‌های اخیر
button-newer = تازه‌ترها
button-older = قدیمی‌ترها
history = <b>مسابقه‌های اخیر شما</b>
history-here = <b>مسابقه‌های اخیر شما در این گروه</b>
history-none = اینجا مسابقهٔ تمام‌شده‌ای نیست.
history-daily = دست روز
history-daily-of = دست { $day }
history-entry = <b>{ $name }</b> | { $game }
history-outcome = { $how ->
    [won] 🏆 بردید
    [left] نیمه‌کاره گذاشتید
   *[lost] باختید
} | { $day }
history-score = { $name } <b>{ $total }</b>
history-not-kept = <i>فقط نتیجه‌اش مانده.</i>
history-still-playing = <i>بقیه هنوز دارند بازی می‌کنند.</i>
history-rematch-in-group = برای بازیِ دوباره، در گروه { $group } با /games همین مسابقه را باز کنید.

## The replay

button-replay = بازپخش
more-replay = <b>{ button-replay }</b> مسابقه را نوبت به نوبت نشان می‌دهد، با همهٔ دست‌ها رو.
button-replay-back = قبلی ◀️
button-replay-on = ▶️ بعدی
button-replay-start = اول دور ⏮
button-replay-end = ⏭ آخر دور
button-replay-earlier = دور { $round } ⏪
button-replay-later = ⏩ دور { $round }
replay-at-start = اول دور همین‌جاست.
replay-at-end = آخر دور همین‌جاست.
replay-deal = <b>{ $name } | شروع دور</b>
replay-turn = <b>{ $name } | نوبت { $turn } از { $turns }</b>
replay-result = <b>{ $name } | نتیجهٔ دور</b>
replay-first = { $name } شروع می‌کند.
replay-by-clock = ⏰ وقتش تمام شد.
replay-by-computer = 🤖 ربات جایش بازی کرد.
replay-reshuffled = 🔀 دورریز بُر خورد و دسته شد.
replay-piles = دور { $round } | { $stock ->
    [0] دسته خالی است
   *[other] { $stock } برگ در دسته
}
replay-hand = <b>{ $name }</b> | { $points ->
    [0] بدون جریمه
   *[other] { $points } امتیاز جریمه
}
replay-out = <b>{ $name }</b> | بیرون
replay-score = <b>{ $name }</b> | این دور { $points }، جمع { $total }
picture-replay-new = طلایی: برگ تازه
picture-replay-penalty = { $points ->
    [0] بدون جریمه
   *[other] { $points } جریمه
}
picture-replay-in-hand = { $points ->
    [0] بدون امتیاز در دست
   *[other] { $points } امتیاز در دست
}
