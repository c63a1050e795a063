## A position to try, in a review or a puzzle

exercise-hand = دست شما: { $cards }
exercise-opponent = حریف
exercise-taken = نفر بعدی این‌ها را برداشته: { $cards }
exercise-fewest = کم‌برگ‌ترین حریف { $n } برگ دارد.
exercise-pile = <blockquote expandable>برگ‌های دورریز: { $cards }</blockquote>
exercise-ask = 👈 <b>بهترین حرکت کدام است؟</b>
exercise-ask-drawn = 👈 <b>{ $card }</b> آمد. <b>بهترین حرکت کدام است؟</b>
exercise-wrong = ❌ { $move }؟ بهترش هم هست. <b>دوباره امتحان کنید.</b>
exercise-right = 🎉 <b>آفرین، پیدایش کردید.</b>
exercise-as-good = 🎉 <b>درست است.</b> «{ $move }» هم تقریباً به خوبیِ حرکت زیر است.
exercise-played = ❌ در مسابقه: { $move }
exercise-tempting = ❌ حرکت بدتر: { $move }
exercise-tried = ❌ جواب شما: { $move }
exercise-move = { $move }
button-show-me = 💡 نشانم بده
refused-not-now = این حرکت در این وضعیت مجاز نیست.

## The review

review = 🔎 <b>مرور بازی شما | { $game }</b>
review-by-round = جمع امتیاز شما، دور به دور: { $totals }
review-nothing = در این مسابقه خودتان حرکتی نکردید که مرورش کنم.
review-last = مسابقه طولانی بود؛ { $n } تصمیم آخرتان را نگاه کردم.
review-sound = تصمیم‌های درست: <b>{ $sound } از { $n }</b>، با همان چیزهایی که آن لحظه می‌دیدید.
review-clean = 👏 آفرین! اشتباه مهمی نداشتید.
review-accuracy = 🎯 دقت: <b>{ $percent }٪</b>
review-lessons = { $n ->
    [one] یک تصمیم هست که می‌ارزد دوباره امتحانش کنید.
   *[other] { $n } تصمیم هست که می‌ارزد دوباره امتحانشان کنید.
}
review-no-lesson = لغزش‌هایتان درس ساده‌ای نداشت که نشان بدهم.
review-lesson = 🔎 <b>درس { $place } از { $n }</b> | دور { $round }، نوبت { $turn }
button-first-lesson = ▶️ امتحان دوباره
button-next-lesson = ▶️ درس بعد
