## Words drawn into pictures. They take no markup or emoji.

picture-round = دور { $round }
picture-round-of = دور { $round } از { $rounds }
picture-lowest-wins = امتیاز کمتر می‌برد
picture-highest-wins = امتیاز بیشتر می‌برد
picture-target = پایان در { $target }؛ { $wins }
picture-or-target = پایان زودتر در { $target }؛ { $wins }
picture-out-at = حذف در { $target }؛ { $wins }
picture-zero = صفر

## The piles, and the headings and cells of the players' table. These have about 8 letters' room.

picture-stock = دسته
picture-stock-left =
    { $n ->
        [0] خالی
       *[other] { $n } برگ
    }
picture-discard = دورریز
picture-locked = قفل
picture-wild = جوکر
picture-wild-rank = همهٔ { $rank }ها
picture-your-turn = نوبت شماست
picture-turn = نوبت
picture-you = شما
picture-score = امتیاز
picture-cards = برگ
picture-took = برداشته
picture-opened = باز کرده
picture-yes = بله
picture-not-yet = هنوز نه
picture-out = بیرون
picture-away = غایب
picture-resigned = انصراف

## The headings of the table's melds and of the hand.

picture-on-table = ترکیب‌های روی میز
picture-empty-table = هنوز ترکیبی روی میز نیست
picture-penalty =
    { $points ->
        [0] دست شما: بدون جریمه
       *[other] دست شما: { $points } امتیاز جریمه
    }
picture-in-hand = دست شما: { $points } امتیاز به ضرر شما
picture-to-open = دست شما: { $points } از { $needed } امتیازِ لازم برای باز کردن
picture-can-open = دست شما: { $points } امتیاز ترکیب؛ برای باز کردن { $needed } کافی است

## The names of the trays in a hand. A tray of one card has about 7 letters' room.

picture-set = سری
picture-run = دنباله
picture-pure-run = دنبالهٔ خالص
picture-part =
    { $kind ->
        [set] سری { $n }
       *[run] دنباله { $n }
    }
picture-with-new = { $meld }، با برگ تازه
picture-pending = { $meld }، هنوز حساب نیست
picture-loose = نچیده
picture-new = تازه
picture-empty = خالی
picture-barred = می‌ماند
picture-spare = اضافه

## Beside a name in a round's result.

picture-total = جمع
picture-knocked = ناک کرد
picture-laid-off = طلایی را چسباند
picture-dropped = جا زد
picture-unopened = باز نکرد
picture-doubled = دو برابر
picture-bonus = جایزه { $points }

## Computer players are birds, so that none shares a name with a person at its table.

computer-name =
    { $n ->
        [0] هدهد
        [1] بلبل
        [2] طوطی
        [3] سیمرغ
        [4] قناری
        [5] کبک
        [6] لک‌لک
       *[7] قمری
    }
picture-cup = جام { $group }
picture-champion = قهرمان
