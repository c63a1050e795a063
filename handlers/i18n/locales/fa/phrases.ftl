## What people type instead of a command, with | between phrases. Case, punctuation, emoji and the
## filler words do not count. Any mix of the words for playing also works, as does a game's name.

phrases-filler = لطفا بیا بریم یه یک من می خوام خواهم میخوام میخواهم کن کنم کنیم بزنیم بده رو را این اینو اینا اینارو برام lotfan bia biya berim ye man mikham kon konam konim bezanim bede ro
phrases-play = بازی | رامی | شروع | استارت | بازی جدید | مسابقه | یه دست بازی | دوباره | bazi | rami | shoro | shoroo | shoru | shorou | bazi jadid | mosabeghe | dobare | dast
phrases-start = سلام | درود | منو | salam | dorud | dorood
phrases-help = راهنما | راهنمایی | کمک | دستورها | دستورات | rahnama | komak | rahnamayi | rahnamaei
phrases-rules = قوانین | قانون | قوانین بازی | قوانین رامی | روش بازی | راهنمای بازی | چطور بازی کنم | چطوری بازی کنم | چجوری بازی کنم | ghavanin | qavanin | ghanun | ghanoon | ghavanin bazi | chetor bazi konam | chetori bazi konam
phrases-learn = آموزش | آموزش بازی | آموزش رامی | یادم بده | بلد نیستم | amuzesh | amoozesh | yadam bede | balad nistam
phrases-games = میز | میزها | میزهای من | میزهام | بازی‌ها | بازی‌های من | دست من | دستم | ادامه | ادامهٔ بازی | miz | mizha | dastam | edame | edameh
phrases-solve = بچین | چینش | حل | بچینش | مرتب | حساب | bechin
phrases-stats = آمار | کارنامه | امتیاز | امتیازم | amar | emtiaz | emtiyaz | karname
phrases-puzzle = معما | معماها | پازل | تمرین | moama | pazel | tamrin
phrases-settings = تنظیمات | زبان | فارسی | انگلیسی | farsi | persian | tanzimat | zaban
phrases-daily = دست روز | دست امروز | دست روزانه | روزانه | بازی روز | بازی امروز | بازی روزانه | چالش روز | چالش روزانه | dast rooz | daste rooz | dast ruz | daste ruz | daste emrooz | daste emruz | roozane | ruzane

## The reply to anything else

offer = متوجه نشدم. یکی از دکمه‌ها را بزنید، یا چند برگ بنویسید تا برایتان بچینم؛ مثلاً «۴ ۵ ۶ پیک، شاه دل».
offer-tables = متوجه نشدم. برای برگشتن به بازی، روی میزتان بزنید. بازی با دکمه‌های زیر دستتان پیش می‌رود.
