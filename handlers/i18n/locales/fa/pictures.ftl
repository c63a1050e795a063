## Words drawn into pictures. They have about 15 letters' room, and take no markup or emoji.

picture-round = دور { $round }
picture-round-of = دور { $round } از { $rounds }
picture-target = بازی تا { $target }
picture-or-target = یا تا { $target }
picture-set = سری
picture-run = دنباله
picture-pure-run = دنبالهٔ خالص
picture-away = غایب
picture-resigned = انصراف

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
