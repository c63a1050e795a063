## What people type instead of a command, with | between phrases. Case, punctuation, emoji and the
## filler words do not count. Any mix of the words for playing also works, as does a game's name.

phrases-filler = لطفا بیا بریم یه یک من می خوام خواهم میخوام میخواهم کن کنم کنیم بزنیم بده رو را
phrases-play = بازی | رامی | شروع | استارت | بازی جدید | مسابقه | یه دست بازی | دوباره | bazi | rami | shoro | shoroo
phrases-start = سلام | درود | منو | salam
phrases-help = راهنما | راهنمایی | کمک | دستورها | دستورات | rahnama | komak
phrases-rules = قوانین | قانون | قوانین بازی | قوانین رامی | روش بازی | راهنمای بازی | چطور بازی کنم | چطوری بازی کنم | چجوری بازی کنم
phrases-learn = آموزش | آموزش بازی | آموزش رامی | یادم بده | بلد نیستم
phrases-games = میز | میزها | میزهای من | میزهام | بازی‌ها | بازی‌های من | دست من | دستم | ادامه | ادامهٔ بازی
phrases-solve = بچین | چینش | حل
phrases-stats = آمار | کارنامه | امتیاز | امتیازم
phrases-settings = تنظیمات | زبان | فارسی | انگلیسی | farsi | persian

## The reply to anything else

offer = متوجه نشدم. یکی از دکمه‌ها را بزنید، یا چند برگ بنویسید تا برایتان بچینم؛ مثلاً «۴ ۵ ۶ پیک، شاه دل».
offer-tables = متوجه نشدم. برای برگشتن به بازی، روی میزتان بزنید. بازی با دکمه‌های زیر دستتان پیش می‌رود.
