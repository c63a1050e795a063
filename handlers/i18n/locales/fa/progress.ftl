stats = 📊 <b>{ $name }</b>
stats-of-game = 📊 <b>{ $name } | { $game }</b>
stats-none = هنوز مسابقه‌ای را تمام نکرده‌اید.
stats-game = <b>{ $game }</b>
stats-matches = مسابقه: { $n } | برد: { $wins } ({ $share }٪)
stats-penalty = میانگین جریمه در هر دور: { $average }
stats-points = میانگین امتیاز در هر دور: { $average }
stats-no-rounds = هنوز دوری را تا آخر بازی نکرده‌اید
stats-streaks = برد پشت‌سرهم: { $now } | رکورد: { $best }
stats-rating = ریتینگ: { $rating }
stats-daily = 📅 <b>دست روز</b>: { $n } بار | برد: { $wins }
stats-accuracy = 🎯 دقت: <b>{ $percent }٪</b> { $n ->
        [1] در آخرین مسابقه
       *[other] در { $n } مسابقهٔ آخر
    }
stats-accuracy-before = در { $n } مسابقهٔ قبل از آن: { $percent }٪
stats-accuracy-each = مسابقه به مسابقه، از قدیم به جدید: { $figures }
stats-accuracy-means = دقت ۱۰۰٪ یعنی همهٔ حرکت‌ها به خوبیِ ربات سخت بوده.
stats-accuracy-none = 🎯 دقت هر مسابقه کمی بعد از پایانش می‌آید، و دقت دست روز وقتی آن روز بسته شود.
stats-costliest = 💡 پرضررترین اشتباه شما: <b>{ $kind }</b>
stats-against = { $rival }: { $wins } برد از { $n }
stats-puzzles = 🧩 معما: { $solved } درست از { $tried } | ریتینگ معما: { $rating }
button-stats-puzzle = 🧩 معما
button-stats-recent = 🕘 اخیر

## The picture.

progress-accuracy = دقت، مسابقه به مسابقه
progress-percent = { $percent }٪
progress-average = { $n ->
        [1] آخرین مسابقه
       *[other] میانگین { $n } تای آخر
    }
progress-no-accuracy = هنوز مسابقه‌ای سنجیده نشده
progress-wins = بردها در برابر
progress-computer = ربات { $level }
progress-people = حریف واقعی
progress-share = { $part } از { $whole }
progress-unplayed = بازی نشده
progress-rating = ریتینگ
progress-rated = با حریف واقعی
progress-unrated = هنوز ندارید
progress-puzzles = ریتینگ معما
progress-solved = { $solved } درست از { $tried }
progress-no-puzzles = هنوز ندارید
progress-daily = دست روز
progress-days = { $n ->
       *[other] روز پشت‌سرهم
    }
