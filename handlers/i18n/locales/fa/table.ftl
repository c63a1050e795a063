## Names and measures

you = شما
nameless = بازیکن
seat-away = { $name } (غایب)
seat-resigned = { $name } (انصراف)
seat-abandoned = { $name } (ترک مسابقه)
seconds = { $n } ثانیه
minutes = { $n } دقیقه
hours = { $n } ساعت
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
from-now = { $time } دیگر
within = تا { $time } دیگر
at-time = ساعت { $time }
date-and-time = { $date }، { $time } تهران
days = { $n } روز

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
hand-retired = این دور تمام شد.
dealing = برگ‌هایتان در راه است…
hand-opened = دستتان را فقط خودتان می‌بینید. نیامد؟ «در پی‌وی» را بزنید.
heading-lobby = <b>{ $name } | { $game }</b>
hand-waits = ⏳ نوبتتان که بشود، این پیام تازه می‌شود.
your-turn-now = نوبت شماست. دستتان قدیمی بود و الان تازه می‌شود.
displaced = 📨 نشد دستتان را در گروه نشان بدهم؛ اینجا بازی کنید.
did-timed_out = وقتش تمام شد
did-play = { $n } برگ گذاشت
ends-at = هر وقت کسی به { $target } برسد، مسابقه تمام می‌شود.
ends-sooner-at = اگر کسی به { $target } برسد، مسابقه زودتر تمام می‌شود.
out-at = هر کس به { $target } برسد حذف می‌شود.
footer-name = { $name }
footer = ⏱ مهلت: { $time } | { $name }
footer-brief = ⏱ مهلت: { $time }
left-to-computers = ⏩ ربات‌ها دارند مسابقه را تمام می‌کنند…
plain-page = ⚠️ این پیام به شکل همیشگی نمایش داده نشد. دکمه‌ها کار می‌کنند.

## What to do now

prompt-draw = 👈 <b>نوبت شماست.</b> بکشید یا { $card } را بردارید.
prompt-draw-only = 👈 <b>نوبت شماست.</b> از دسته بکشید.
prompt-discard = 👈 <b>{ $card }</b> آمد. یکی دور بیندازید.
prompt-declare = ✨ <b>{ $card }</b> آمد و می‌توانید اعلام کنید!
confirm-joker = ⚠️ { $card } جای هر برگی می‌نشیند. باز هم دور می‌اندازید؟
confirm-melded = ⚠️ بدون { $card } ترکیبتان خراب می‌شود. باز هم دور می‌اندازید؟
more-prompt = حواستان باشد، وقتتان دارد می‌گذرد.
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
clock-is-off = تایمر این مسابقه خاموش شد. با خیال راحت بازی کنید.
confirm-playing-on = ⚠️ همین حالا می‌توانید دور را ببرید. { $card } را دور می‌اندازید و ادامه می‌دهید؟
button-sort = مرتب کن
# In a row of five.
button-sort-short = مرتب
button-text = متنی
button-picture = عکس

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
prompt-play-on = 👈 باز هم بگذارید یا دور بیندازید.
prompt-choose-group = 👈 چه جور حرکتی؟
group-open = باز کردن
group-go_out = تمام کردن
group-set = سری
group-add = به { $suit }
group-add-to-set = به سری
prompt-may-hold = می‌توانید صبر کنید: اگر همه را در یک نوبت بگذارید، امتیازتان دو برابر می‌شود.
# Iranian's hand has no room for another line.
prompt-open-or-hold = 👈 <b>{ $card }</b> آمد. باز کنید یا برای دوبل صبر کنید.
