## Names and measures

you = شما
nameless = بازیکن
seat-away = { $name } (غایب)
seat-resigned = { $name } (انصراف)
seat-abandoned = { $name } (ترک مسابقه)
seconds = { $n } ثانیه
minutes = { $n } دقیقه
hours = { $n } ساعت

## The caption of a hand or a table

heading = <b>{ $name } | { $game } | دور { $round }</b>
heading-of = <b>{ $name } | { $game } | دور { $round } از { $rounds }</b>
heading-daily = <b>دست روز</b>
heading-tutorial = <b>آموزش</b>
total = { $name } <b>{ $total }</b>
totals = جمع امتیازها: { $totals }
story = { $name }: { $did }
story-played-for-you = 🤖 ربات جایتان بازی کرد: { $did }
story-time-ran-out = ⏰ وقتتان تمام شد و ربات جایتان بازی کرد: { $did }
story-reshuffled = 🔀 دسته تمام شد و دورریز را بُر زدم
did-drew = { $n ->
    [0] کشید
   *[other] <b>{ $cards }</b> کشید
}
did-took = <b>{ $cards }</b> برداشت
did-discarded = <b>{ $cards }</b> دور انداخت
did-declared = اعلام کرد
did-passed = پاس داد
did-knocked = ناک کرد
did-dropped = جا زد
did-laid = { $cards } گذاشت
did-added = { $cards } اضافه کرد
did-won_joker = با { $cards } جوکر گرفت
did-went_out = دستش را تمام کرد
penalty-and-melds = جریمه: <b>{ $penalty }</b> | چیده: { $melds }
penalty = جریمه: <b>{ $penalty }</b>
top-discard = روی دورریز: <b>{ $card }</b>
taken-by = { $name } این‌ها را برداشته: { $cards }
turn-of = ⏳ نوبت { $name }
turn-of-timed = ⏳ نوبت { $name } | مهلت: { $time }
time-left = ⏱ مهلت: { $time }
asleep = 💤 بازی ایستاده. یکی از بازیکن‌ها دکمه‌ای بزند، ادامه می‌دهیم.
paused = 💤 تا دکمه‌ای نزنید، تایمر ایستاده.
votes = 🤝 موافق پایان مسابقه: { $names }
seat-held = 🤖 فعلاً ربات جایتان بازی می‌کند و امتیازش پای شماست. اگر بیشتر از نصف نوبت‌ها، و دست‌کم پنج نوبت، را خودتان بازی نکنید، باخت حساب می‌شود.
you-resigned = شما انصراف دادید.
hand-retired = این دور تمام شد.
dealing = برگ‌هایتان در راه است…
hand-opened = دستتان را فقط خودتان می‌بینید. نیامد؟ «در پی‌وی» را بزنید.

## What to do now

prompt-draw = 👈 <b>نوبت شماست.</b> بکشید یا { $card } را بردارید.
prompt-draw-only = 👈 <b>نوبت شماست.</b> از دسته بکشید.
prompt-discard = 👈 <b>{ $card }</b> آمد. یکی دور بیندازید.
prompt-declare = ✨ <b>{ $card }</b> آمد و می‌توانید اعلام کنید!
confirm-joker = ⚠️ { $card } جای هر برگی می‌نشیند. باز هم دور می‌اندازید؟
confirm-melded = ⚠️ بدون { $card } ترکیبتان خراب می‌شود. باز هم دور می‌اندازید؟
more-prompt = حواستان باشد، وقتتان دارد می‌گذرد.
resign-prompt = از این مسابقه انصراف می‌دهید؟ برگشت ندارد و باخت حساب می‌شود.
button-stock = بکش ({ $n })
button-take = بردار { $card }
button-declare = ✨ اعلام!
button-discard-below = 👇 یکی دور بینداز
button-waiting = ⏳ منتظر نوبت
button-blank = ·
button-confirm = تأیید
button-cancel = بی‌خیال
button-back = برگرد
button-hint = کمک
button-discards = دورریز
button-rules = قوانین
button-more = بیشتر
button-my-hand = 🃏 دست من
button-in-private = در پی‌وی
button-resume = ▶️ ادامه
button-clock-off = ⏱ تایمر را خاموش کن
button-come-back = برگشتم!
button-step-away = فعلاً ربات جایم بازی کند
button-resign = انصراف از مسابقه…
button-confirm-resign = بله، انصراف می‌دهم
button-keep-playing = ادامه می‌دهم
button-vote = با پایان مسابقه موافقم
button-unvote = می‌خواهم ادامه بدهیم
button-end = همین حالا تمامش کن (ادمین)
welcome-back = خوش برگشتید!
clock-is-off = تایمر این مسابقه خاموش شد. با خیال راحت بازی کنید.
voted = ثبت شد. اگر تا آخر این دور همهٔ کسانی که هنوز در مسابقه‌اند موافق باشند، تمام می‌شود.
unvoted = ثبت شد. مسابقه ادامه دارد.
end-prompt = اگر تا آخر این دور همهٔ کسانی که هنوز در مسابقه‌اند موافق باشند، مسابقه بدون برنده تمام می‌شود.
end-prompt-group = اگر تا آخر این دور همهٔ کسانی که هنوز در مسابقه‌اند موافق باشند، مسابقه بدون برنده تمام می‌شود. ادمین تنهایی هم می‌تواند تمامش کند؛ اگر خودش سر میز باشد، برایش انصراف حساب می‌شود.
end-prompt-admin = سر این میز رأی‌گیری نداریم، ولی ادمین می‌تواند ببنددش. اگر خودش سر میز باشد، برایش انصراف حساب می‌شود.

## The first card, and knocking

prompt-offer = 👈 <b>نوبت شماست.</b> { $card } را بردارید یا پاس بدهید.
prompt-knock = ✊ <b>{ $card }</b> آمد. اگر ناک کنید، { $discard } دور می‌رود و { $left } جریمه می‌ماند.
prompt-which-knock = ✊ برای ناک کدام را دور می‌اندازید؟
button-pass = پاس
button-knock = ✊ ناک با { $card }
button-gin = ✨ جین! ناک با { $card }
button-other-knock = با برگ دیگر…

## Wild cards, pure runs and dropping out

wild-rank = جوکرِ این دور: همهٔ برگ‌های <b>{ $rank }</b>
pure-run = دنبالهٔ خالص: { $cards }
you-dropped = در این دور جا زدید.
you-are-out = از مسابقه حذف شدید.
button-drop = جا: { $points } جریمه
confirm-drop = ⚠️ با { $points } جریمه جا می‌زنید؟

## Melds on the table

table-melds = روی میز: { $melds }
hand-sizes = تعداد برگ‌ها: { $sizes }
not-opened = 🔒 برای باز کردن، در یک نوبت { $points } امتیاز روی میز بگذارید.
drafted = در این نوبت گذاشتید: { $cards }
opening =
    { $number ->
        [0] <b>{ $points }</b> =
       *[other] <b>{ $number })</b>
    } { $melds }
prompt-play = 👈 <b>{ $card }</b> آمد. روی میز بگذارید یا دور بیندازید.
prompt-cannot-open = 👈 <b>نوبت شماست.</b> بکشید؛ با { $card } نمی‌شود باز کرد.
prompt-cannot-lay = 👈 <b>نوبت شماست.</b> بکشید؛ { $card } جایی نمی‌خورد.
prompt-end-turn = 👈 یکی دور بیندازید تا نوبت تمام شود.
prompt-finish-opening =
    { $begun ->
        [0] 👈 حالا باید با { $points } امتیاز باز کنید.
       *[other] 👈 برای باز کردن { $points } امتیاز کم دارید.
    }
prompt-must-play = 👈 برگی را که برداشتید روی میز بگذارید.
prompt-choose = 👈 یک حرکت انتخاب کنید.
prompt-choose-or-narrow = 👈 یک حرکت، یا اولین برگِ حرکتتان را بزنید.
play-go_out = 🏁 تمام کن!
play-open =
    { $number ->
        [0] {""}
       *[other] { $number }){" "}
    }باز کن با { $points }
play-lay =
    { $size ->
        [brief] {""}
       *[full] بگذار{" "}
    }{ $meld }{ $points ->
        [0] {""}
       *[other] {" "}({ $points })
    }
play-add =
    { $cards } { $end ->
        [low] اولِ
        [high] آخرِ
       *[none] روی
    } { $meld }{ $size ->
        [brief] {""}
       *[full] {" "}بگذار
    }
play-win_joker =
    { $size ->
        [brief] { $cards } ⇄ { $meld }
       *[full] با { $cards } جوکرِ { $meld } را بگیر
    }
button-all-plays = حرکت دیگر
button-undo = ↩️ پس بگیر

## Results

round-won = 🎉 <b>دور { $round } را بردید!</b>
round-over = <b>پایان دور { $round }</b>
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
unmelded = نچیده { $cards }
next-deal = دور بعد: { $time }، یا همین که همه آماده شوند.
button-next-round = دور بعد
button-next-round-waiting = دور بعد ({ $ready } از { $all })
ready = شما آماده‌اید. منتظر بقیه‌ایم.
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

## Calling a player to the table

alert-turn = { $name }، سر { $table } نوبت شماست. مهلت: { $time }
alert-reminder = ⏰ { $name }، وقتتان سر { $table } دارد تمام می‌شود. مهلت: { $time }
alert-missed = ⏰ { $name }، سر { $table } یک نوبتتان رفت. سه بار پشت‌سرهم که بشود، ربات جایتان بازی می‌کند.
alert-private = { $name }، تلگرام دستتان را سر { $table } به‌روز نکرد. «دست من» را بزنید تا دوباره باز شود.

## The tutorial. Cards are wrapped in isolates, so that they read left to right.

lesson-1 =
    🎓 <b>۱ از ۶: سری.</b> برای بردن باید هر ۱۳ برگ را بچینید. سه یا چهار برگ هم‌رتبه یک <b>سری</b> است.
    ⁦7♠⁩ و ⁦7♥⁩ را دارید و ⁦7♣⁩ روی دورریز است. <b>بردار ⁦7♣⁩</b> را بزنید.
lesson-2 =
    🎓 <b>۲ از ۶: دور انداختن.</b> سری شد! قاب سبز یعنی چیده. برگ‌های قاب قرمز <b>جریمه</b> دارند؛ شاه ۱۰ تا. آخر هر نوبت یک برگ دور می‌اندازید.
    <b>⁦K♥⁩</b> را بزنید و ببینید جریمه کم می‌شود.
lesson-3 =
    🎓 <b>۳ از ۶: کشیدن.</b> ⁦K♦⁩ روی دورریز است و به کارتان نمی‌آید. هر چه بقیه از دورریز بردارند زیر «برداشته» می‌آید.
    <b>بکش</b> را بزنید تا از دسته یک برگ بیاید.
lesson-4 =
    🎓 <b>۴ از ۶: دنباله.</b> برگ طلایی تازه آمده: ⁦6♦⁩! سه برگ یا بیشتر، پشت‌سرهم و از یک خال، یک <b>دنباله</b> است: ⁦4♦ 5♦ 6♦⁩.
    دکمه‌های رنگی برگ‌های نچیده‌اند. ⁦Q♦⁩ به هیچ ترکیبی نزدیک نیست. <b>⁦Q♦⁩</b> را بزنید.
lesson-5 =
    🎓 <b>۵ از ۶: چیزی نمانده.</b> ⁦2♠ 3♠⁩ یک برگ دیگر می‌خواهد. ترکیب‌ها تا اعلام در دستتان می‌مانند.
    <b>بکش</b> را بزنید.
lesson-6 =
    🎓 <b>۶ از ۶: جوکر.</b> کلاه دلقک همان جوکر است و جای هر برگی می‌نشیند، پس ⁦2♠ 3♠ 🃏⁩ یک دنباله است. همه جز ⁦9♥⁩ چیده شد.
    <b>اعلام!</b> را بزنید.
lesson-penalty = 🎓 هر کس اعلام کند جریمه ندارد. بقیه برگ‌های نچیده‌شان را جمع می‌زنند: ۲ تا ۱۰ به اندازهٔ عددشان، سرباز و بی‌بی و شاه و آس ۱۰، جوکر ۲۰.
lesson-done = 🎓 <b>همهٔ بازی همین بود.</b> جریمه‌ها دور به دور جمع می‌شوند. وقتی کسی به { $target } برسد، هر کس جریمهٔ کمتری داشته باشد برنده است. برای یک مسابقهٔ واقعی آماده‌اید؟
lesson-left = آموزش بسته شد. با /learn از نو شروع می‌شود.
# Cities, so that a table has the same name for every reader. Spell them; do not replace them.
table-name =
    میز { $word ->
        [0] شیراز
        [1] تبریز
        [2] یزد
        [3] رشت
        [4] کاشان
        [5] پاریس
        [6] توکیو
        [7] لیما
        [8] برلین
        [9] اسلو
        [10] کرمان
        [11] مادرید
        [12] اهواز
        [13] سیدنی
        [14] کیش
        [15] دوبلین
        [16] رامسر
        [17] میلان
        [18] ساری
       *[19] تورنتو
    }{ $number ->
        [0] {""}
       *[other] {"\u00A0"}{ $number }
    }
heading-lobby = <b>{ $name } | { $game }</b>
from-now = { $time } دیگر
within = تا { $time } دیگر
at-time = ساعت { $time }
date-and-time = { $date }، { $time } تهران
hand-waits = ⏳ نوبتتان که بشود، این پیام تازه می‌شود.
your-turn-now = نوبت شماست. دستتان قدیمی بود و الان تازه می‌شود.
displaced = 📨 نشد دستتان را در گروه نشان بدهم؛ اینجا بازی کنید.
alert-vote = 🤝 { $name } می‌گوید مسابقهٔ { $table } را بدون برنده تمام کنیم.
alert-rematch = 🔁 { $name } بعد از { $table } یک مسابقهٔ دیگر می‌خواهد.
who-are-you = به اسم کانال یا گروه پیام دادید و نشناختمتان. این دکمه را بزنید تا بشناسم.
other-tables = میزهای دیگرِ اینجا. هر کدام را بزنید می‌آید پایین.
did-timed_out = وقتش تمام شد
did-play = { $n } برگ گذاشت
ends-at = هر وقت کسی به { $target } برسد، مسابقه تمام می‌شود.
ends-sooner-at = اگر کسی به { $target } برسد، مسابقه زودتر تمام می‌شود.
out-at = هر کس به { $target } برسد حذف می‌شود.
footer-name = { $name }
footer-brief = ⏱ مهلت: { $time }
footer = ⏱ مهلت: { $time } | { $name }
confirm-playing-on = ⚠️ همین حالا می‌توانید دور را ببرید. { $card } را دور می‌اندازید و ادامه می‌دهید؟
button-sort = مرتب کن
# In a row of five.
button-sort-short = مرتب
button-text = متنی
button-picture = عکس
button-fair-deal = 🔒 بُر بی‌تقلب
prompt-play-on = 👈 باز هم بگذارید یا دور بیندازید.
prompt-choose-group = 👈 چه جور حرکتی؟
group-open = باز کردن
group-go_out = تمام کردن
group-set = سری
group-add = به { $suit }
group-add-to-set = به سری
score-out = { $name }: با { $total } حذف شد
button-to-the-end = ⏩ برو آخر مسابقه
left-to-computers = ⏩ ربات‌ها دارند مسابقه را تمام می‌کنند…
fair-deal =
    🔒 <b>بُر بی‌تقلب | { $table }</b>
    همهٔ بُرهای این مسابقه از یک کلید مخفی می‌آیند که قبل از اولین حرکت انتخاب شده. این هشِ آن است:
    <code>{ $hash }</code>
fair-deal-sealed = این پیام را نگه دارید. کلید که آزاد شود، «بُر بی‌تقلب» نشانش می‌دهد و باید با این هش بخواند.
fair-deal-seed =
    🔓 کلید، برای بررسی بُرها:
    <code>{ $seed }</code>
fair-deal-prepared = دست اول برای آموزش چیده شده بود و بُر نخورده.
remark = 💬 { $name }: <b>{ $phrase }</b>
remark-well-played = دمت گرم
remark-good-luck = موفق باشی
remark-thanks = مرسی
remark-hurry = زود باش!
remark-oops = ای وای!
remark-so-close = حیف شد!
remark-sent = گفتید: { $phrase }
button-remarks-off = 🔇 حرف‌ها را نشان نده
button-remarks-on = 💬 حرف‌ها را نشان بده
rating-overall = ریتینگ { $rating } ({ $change })
rating-in-group = ریتینگ گروه { $rating } ({ $change })
head-to-head = <b>رودررو تا امروز</b>
head-to-head-score = { $one } <b>{ $first }</b>، { $other } <b>{ $second }</b>
plain-page = ⚠️ این پیام به شکل همیشگی نمایش داده نشد. دکمه‌ها کار می‌کنند.
