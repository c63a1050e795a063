## Greetings and help

description = رامی، به فارسی و انگلیسی. همین‌جا با ربات بازی کنید، یا من را به گروهتان ببرید و با دوستانتان بازی کنید: زنده یا روزی یک حرکت. نه شرط‌بندی دارد، نه تبلیغ.
welcome =
    🃏 <b>به رامی خوش آمدید!</b>
    همین‌جا با ربات بازی کنید، یا من را به گروه اضافه کنید و با دوستانتان بازی کنید.
welcome-group =
    🃏 <b>بساط رامی جور شد!</b>
    دو تا چهار نفره بازی کنید، زنده یا روزی یک حرکت. با /play یک میز باز کنید.
help-private =
    <b>بازی</b>
    { $playing }

    در هر نوبت یک برگ می‌کشید و یکی دور می‌اندازید. برای بازی در گروه، من را به آن اضافه کنید.

    <b>یادگیری</b>
    { $learning }

    <b>خودتان</b>
    { $account }
help-group =
    { $commands }

    برای دیدن برگ‌هایتان دکمهٔ <b>دست من</b> را بزنید. کس دیگری آن‌ها را نمی‌بیند.
help-line = { $command } { $text }
who-are-you = به اسم کانال یا گروه پیام دادید و نشناختمتان. این دکمه را بزنید تا بشناسم.
your-id = شناسهٔ تلگرام شما: <code>{ $id }</code>

## Commands: each one's line in the menu, and its lines in /help

command-play = شروع مسابقه
help-private-play = بازی با ربات، یا دعوت از دوستان
help-group-play = باز کردن میز برای دو تا چهار نفر
command-find = بازی با حریف ناشناس
help-private-find = بازی با حریف ناشناس
command-daily = دست روز
help-private-daily = دست روز؛ برای همه یکی است
command-games = میزهای شما
help-private-games = میزهای شما
help-group-games = میزهای شما در این گروه
command-table = نمایش دوبارهٔ میز
help-group-table = آوردن میز به پایین چت
help-group-top = رده‌بندی این گروه
help-private-learn = آموزش دودقیقه‌ای
command-rules = روش بازی
help-private-rules = قوانین، اصطلاح‌ها و فوت‌وفن بازی
help-group-rules = روش بازی
command-solve = بهترین چینش برگ‌ها
help-private-solve = بهترین چینش هر دستی
help-group-solve = بهترین چینش هر دستی
command-stats = کارنامهٔ شما
help-private-stats = کارنامهٔ شما
help-group-end = تمام کردن مسابقه، با رأی همه یا به دست ادمین
command-resign = انصراف از مسابقه
help-private-resign = انصراف از مسابقه
help-group-resign = انصراف از مسابقه
command-settings = زبان و تنظیمات
help-private-settings = زبان، ورق‌ها و اعلان‌ها
help-group-settings = زبان این گروه، و حالت فقط متن
command-help = همهٔ دستورها
help-private-privacy = چه چیزی ذخیره می‌شود
help-private-forgetme = پاک کردن اطلاعات شما
help-group-stats = کارنامهٔ شما

## Buttons that many screens share

button-play = ▶️ بازی
button-learn = 🎓 آموزش دودقیقه‌ای
button-daily = 📅 دست روز
button-help = ❓ راهنما
button-add-to-group = 👥 افزودن به گروه
button-close = ببند
button-done = تمام

## Setting up

level-easy = آسان
level-medium = متوسط
level-hard = سخت
players = { $n } نفره
pace-40 = هر نوبت ۴۰ ثانیه
pace-90 = هر نوبت ۹۰ ثانیه
pace-600 = هر نوبت ۱۰ دقیقه
pace-86400 = هر نوبت ۲۴ ساعت
pace-259200 = هر نوبت ۳ روز
pace-0 = بدون تایمر
button-pace-40 = ۴۰ ثانیه
button-pace-90 = ۹۰ ثانیه
button-pace-600 = ۱۰ دقیقه
button-pace-86400 = ۲۴ ساعت
button-pace-259200 = ۳ روز
button-pace-0 = بی‌تایمر
setup = 🃏 <b>{ $game }</b>
setup-opponents = 🤖 { $n } ربات، سطح { $level }
setup-pace = ⏱ { $pace }
# 0 is the full match.
length = { $n ->
    [0] مسابقهٔ کامل
   *[other] { $n } دور
}
button-full-match = کامل
setup-length = 🏁 <b>{ $length }</b>: { $lasts }
setup-other-length = ▫️ { $length }: { $lasts }
lasts-minutes = حدود { $n } دقیقه
lasts-hours = حدود { $n } ساعت
lasts-turns = نفری حدود { $n } نوبت
button-options = ⚙️ گزینه‌ها
setup-other-tables = سر { $n } میز دیگر هم نشسته‌اید: /games
button-start = ▶️ شروع
button-invite = 👥 دعوت دوستان
setup-used = با این پیام قبلاً یک میز باز شده.
friends-need-clock = بازی با دوستان بدون تایمر نمی‌شود، پس این میز { $pace } وقت دارد.
announcement = 📣 { $text }
lasts-days = حدود { $days }
lasts-assuming = <i>با فرض میانگین { $time } برای هر نوبت</i>

## The lobby

lobby = 🃏 <b>{ $name } | { $game }</b>
lobby-unrated = مسابقهٔ یک‌دوری ریتینگ ندارد.
lobby-host = { $name } (میزبان)
lobby-computer = { $name } ({ $level })
lobby-prompt = { $state ->
    [join] برای بازی «بنشین» را بزنید.{" "}
    [full] میز پر است.{" "}
    [invited] این لینک را برای دوستانتان بفرستید.{" "}
    [open] دوستانتان زیر پیامِ توی چت «بنشین» را می‌زنند.{" "}
   *[other] {""}
}{ $kind ->
    [open] دست‌کم دو نفر که شدید، هر کدامتان می‌تواند شروع کند.
    [group] میزبان یا ادمین گروه بازی را شروع می‌کند.
    [invited] مسابقه را میزبان شروع می‌کند.
   *[other] حریفتان رفت. با /find حریف دیگری پیدا کنید.
}
lobby-notice = <b>{ $name }</b> | { $news }
lobby-changed = تنظیمات عوض شد: { $setup }.
lobby-removed = اسمتان از فهرست بازیکن‌ها برداشته شد.
lobby-remove-whom = { $n ->
    [0] هنوز کس دیگری نیامده.
   *[other] چه کسی بلند شود؟ به او خبر می‌دهم و می‌تواند دوباره بنشیند.
}
button-remove-person = ✕ بازیکن
button-stop-waiting = دیگر صبر نمی‌کنم
lobby-rematch = یک مسابقهٔ دیگر! همه که بنشینند، شروع می‌شود.
lobby-idle = کسی شروع نکرد و میز بسته شد. با /play میز تازه‌ای باز کنید.
lobby-empty = همه رفتند و میز بسته شد. با /play میز تازه‌ای باز کنید.
lobby-admin = ادمین این میز را بست. با /play میز تازه‌ای باز کنید.
invitation = بیا یک دست رامی بزنیم!
finding =
    🔎 <b>دنبال حریف می‌گردم</b> | { $game }
    اگر کسی نیاید، { $time } با ربات شروع می‌کنیم. حریف ناشناس فقط اسم کوچکتان را می‌بیند.
button-join = بنشین
button-leave = بلند شو
button-add-computer = 🤖 ربات بیاور
button-remove = ✕ ربات برود
button-send-link = 📨 لینک را بفرست
button-computer-now = بازی با ربات
joined = سر میز نشستید.
left = از سر میز بلند شدید.
computer-added = یک ربات سر میز نشست.
button-share-table = 📨 دعوت
button-another-table = یک میز دیگر

## Your tables

games = <b>میزهای شما.</b> آن‌هایی که منتظرتان هستند بالاترند.
games-score = امتیازها: { $scores }
games-seated = سر میز: { $names }
games-in-group = در گروه { $group }
games-in-cup = از میزهای جام
games-yours = <b>نوبت شماست</b>، بدون مهلت
games-yours-timed = <b>نوبت شماست.</b> مهلت: { $time }
games-theirs = نوبت { $name }
games-theirs-timed = نوبت { $name }. مهلت: { $time }
games-lobby = هنوز شروع نشده
games-away = فعلاً ربات جایتان بازی می‌کند
games-result = دور تمام شده
games-none-here = در این گروه سر هیچ میزی نیستید.
games-entry = { $name } | { $state ->
    [yours] نوبت شماست
    [lobby] شروع نشده
    [away] غایبید
    [result] دیدن نتیجه
   *[theirs] دیدن دست
}
games-none = فعلاً سر هیچ میزی نیستید.
button-next-table = ⏭ میز بعدی
no-next-table = میز دیگری منتظر شما نیست.
table-is-above = 👆 همین الان فرستادمش؛ کمی بالاتر است.
other-tables = میزهای دیگرِ اینجا. هر کدام را بزنید می‌آید پایین.

## Settings

settings =
    ⚙️ <b>تنظیمات</b>
    اینترنتتان کند است یا صفحه‌خوان دارید؟ «فقط متن» را بزنید. اعلان که روشن باشد، نوبتتان را خبر می‌دهم.
settings-group = ⚙️ زبان این گروه، و اینکه میزها با عکس باشند یا فقط متن. ادمین همین‌جا عوضشان می‌کند، میزبان هم قبل از شروع بازی. دست خودتان با تنظیمات خودتان می‌آید.
grouped-0 = ترتیب: خال
grouped-1 = ترتیب: ترکیب
four_colour-0 = ورق دورنگ
four_colour-1 = ورق چهاررنگ
large-0 = برگ‌های معمولی
large-1 = برگ‌های درشت
text_only-0 = با عکس
text_only-1 = فقط متن
muted-0 = اعلان روشن
muted-1 = اعلان خاموش
settings-anonymous = تلگرام دکمه زدنِ ادمین ناشناس را به حساب ادمین نمی‌گذارد. به‌جایش یکی از این‌ها را بفرستید:
    ⁦<code>/settings en</code>⁩ (انگلیسی)
    ⁦<code>/settings fa</code>⁩ (فارسی)
    ⁦<code>/settings text</code>⁩ (فقط متن)
    ⁦<code>/settings pictures</code>⁩ (با عکس)
remarks_muted-0 = حرف سر میز: روشن
remarks_muted-1 = حرف سر میز: خاموش

## Records

top = 🏆 <b>رده‌بندی این گروه</b>
top-none = هنوز کسی اینجا ریتینگ ندارد. دو نفرتان که همین‌جا یک مسابقهٔ چنددوری را تمام کنید، جدول راه می‌افتد: /play
top-place = { $place }. { $name }: <b>{ $rating }</b> ({ $wins } برد از { $n })

## The daily deal

daily-won = 🃏 دست روز رامی، { $day }: اعلام در { $turns } نوبت 🏆
daily-lost = 🃏 دست روز رامی، { $day }: باخت با { $penalty } جریمه
daily-left = 🃏 دست روز رامی، { $day }: ناتمام
daily-sealed = مرور بازی، فایل مسابقه و کلید بُر زدن، آخر روز باز می‌شوند: ساعت ۴:۳۰ بامداد به وقت تهران.
daily-ranking = 📅 <b>دست روز، { $day }</b>
daily-place = { $place }. { $name }: { $how }
daily-how-won = اعلام در نوبت { $turns }
daily-how-lost = { $penalty } جریمه
daily-how-left = ناتمام
daily-streak = 🔥 دست روز: { $n } روز پشت‌سرهم
daily-yesterday = رتبهٔ دیروزتان: { $place } از { $n }
button-yesterday = رده‌بندی دیروز
button-review-yesterday = مرور بازی دیروز
daily-your-place = رتبهٔ شما: { $place } از { $n }
daily-next = هر روز فقط یک بار! دست بعدی { $time } دیگر می‌آید.
button-share = 📨 بفرست
button-ranking = رده‌بندی

## Privacy

privacy =
    🔐 <b>چه چیزی ذخیره می‌شود</b>
    • شناسهٔ تلگرام، اسم کوچک، زبان و تنظیمات شما، مرخصی‌های اخیرتان، و آخرین روزی که بازی کردید.
    • مسابقه‌هایتان: برگ‌ها، همهٔ حرکت‌ها، نتیجه‌ها، و ریتینگ کلی و ریتینگتان در هر گروه.
    • دقتتان در هر مسابقه، و اشتباه‌هایی که در مرورش پیدا شده. اشتباه‌ها همراه خود مسابقه پاک می‌شوند.
    • ریتینگ و شمار معماهایتان، و هر معمایی که گرفته‌اید، تا ۹۰ روز پس از آخرین باری که آن را دیده‌اید.
    • جام‌هایی که در آن‌ها بوده‌اید، و آخرین حرف آمادهٔ هر میز.
    • لیگ‌هایی که این هفته عضوشان شده‌اید، امتیازهایتان در آن‌ها تا ۱۵ روز، و هفته‌هایی که قهرمان شده‌اید.
    • برای گروه: شناسه، نام و زبانش. برای میزی که در چت دیگری فرستاده شده: فقط شناسهٔ همان پیام.

    بقیهٔ پیام‌ها، چیزی که بعد از اسم من تایپ می‌کنید، نام کاربری و شمارهٔ تلفن شما هرگز ذخیره نمی‌شود. هم‌میزی‌ها اسم کوچکتان را می‌بینند و همین اسم در چتی که میز در آن است، در جام، در لیگ و در رده‌بندی گروه و دست روز هم می‌آید.

    با /forgetme در پی‌وی، همهٔ این‌ها پاک می‌شود. مسابقه‌ها و جام‌های دیگران دست‌نخورده می‌ماند و جای شما بازیکنی بی‌نام می‌نشیند. پیام‌هایی که قبلاً فرستاده شده عوض نمی‌شود. چند نشانهٔ موقت که جلوی دو بار زدن دکمه و تکرار دست روز را می‌گیرند، تا دو روز بعد خودبه‌خود پاک می‌شوند. اگر مدیر ربات شما را مسدود کرده باشد، شناسه‌تان در آن فهرست می‌ماند.
privacy-backups = هر روز یک نسخهٔ پشتیبان می‌گیرم و { $kept } روز نگهش می‌دارم. اطلاعاتی که پاک می‌کنید، حداکثر ظرف { $days } روز از این نسخه‌ها هم پاک می‌شود.
forget-prompt = تنظیمات، کارنامه، ریتینگ، معماها و مسابقه‌های تک‌نفره‌تان را پاک کنم؟ مسابقه‌های نیمه‌کاره‌تان هم انصراف حساب می‌شود و از جام‌ها و لیگ‌ها کنار می‌روید. این کار برگشت ندارد.
button-forget = همه را پاک کن
forgotten = همه‌چیز پاک شد. با /start از نو شروع کنید.
forgotten-soon = چون زیاد بازی کرده‌اید، پاک‌شدن نامتان از مسابقه‌های قدیمی یک دقیقهٔ دیگر طول می‌کشد.
