# The operator's live check: `rummy-bot doctor --live`.

refused-check-moved-on = این مرحلهٔ آزمایش تمام شده است.
live-intro =
    <b>آزمایش زنده</b>
    چیزهایی را که ربات از تلگرام لازم دارد امتحان می‌کنم و شما می‌گویید چه می‌بینید. حدود پنج دقیقه طول می‌کشد و به هیچ بازی‌ای دست نمی‌زند.
live-start = شروع به فارسی
live-backs = به این کارت‌ها نگاه کنید.
live-faces = کارت‌ها رو شدند.
live-late = ⏰ یک دقیقه بعد ویرایش شد.
live-edit = ویرایش سریع { $n } از { $total }
live-silent = 🔕 این پیام نباید صدا بدهد.

live-ask-picture = کارت‌های بالا در همان پیام رو شدند؟
live-picture-yes = بله، رو شدند
live-picture-no = نه
live-ask-colours = دکمهٔ اول سبز و دکمهٔ دوم قرمز است؟
live-colours-yes = بله، سبز و قرمز
live-colours-no = نه، هم‌رنگ‌اند
live-ask-countdown =
    ده ثانیه به این زمان نگاه کنید. کم می‌شود؟
    ⏳ { $when }
live-countdown-yes = بله، کم می‌شود
live-countdown-no = نه، ثابت است
live-ask-leave = صدای گوشی را باز کنید، «آماده‌ام» را بزنید و صفحه را قفل کنید. تا ۲۰ ثانیه بعد دو پیام می‌آید. گوش بدهید و بعد برگردید.
live-leave-go = آماده‌ام
live-ask-silence = 🔔 این پیام دوم است. کدام‌یک صدا داد؟
live-silence-yes = فقط همین یکی
live-silence-no = اولی صدا داد
live-silence-unsure = هیچ‌کدام، یا نمی‌دانم

live-ask-group = در گروه، دست هر بازیکن پیامی است که فقط خودش می‌بیند. برای امتحانش یک گروه خلوت انتخاب کنید. گوشی یک عضو دیگر یا یک حساب دوم هم لازم دارید.
live-group-busy = آن گروه یک میز باز دارد و آزمایش ممکن است کندش کند. گروه دیگری انتخاب کنید.
live-busy-here = این گروه یک میز باز دارد و آزمایش ممکن است کندش کند. به گفتگوی خصوصی با من برگردید و گروه دیگری انتخاب کنید.
live-group-pick = انتخاب گروه
live-group-skip = بدون گروه
live-ask-show = <b>آزمایش زنده.</b> دکمه را بزنید تا پیامی بیاید که فقط شما باید ببینید.
live-show = نشانم بده
live-ask-sent = درست بالای این سؤال چه می‌بینید؟
live-sent-yes = روی کارت‌ها
live-sent-backs = فقط پشت کارت‌ها
live-sent-no = کارتی نمی‌بینم
live-ask-secret = این گروه را در گوشی یک عضو دیگر ببینید. آن کارت‌ها آنجا پنهان‌اند؟
live-secret-yes = بله، فقط من می‌بینم
live-secret-no = نه، او هم می‌بیند
live-secret-unsure = گوشی دوم ندارم
live-wait = در همین گفتگو بمانید. یک دقیقهٔ دیگر کارت‌ها را دوباره ویرایش می‌کنم.
live-ask-late-edit = حالا زیر کارت‌ها ⏰ می‌بینید؟
live-late-edit-yes = بله
live-late-edit-no = نه
live-group-done = کارمان اینجا تمام شد. نتیجه را تا چند لحظهٔ دیگر در گفتگوی خصوصی می‌فرستم.

live-heading-private = <b>گفتگوی خصوصی</b>
live-heading-group = <b>پیام‌های شخصی در گروه</b>
live-finding = { $mark } { $what }
live-telegram-said = پاسخ تلگرام: <i>{ $words }</i>
live-error = خطا: <i>{ $words }</i>
live-legend = ❔ یعنی امتحان نشد یا معلوم نشد.
live-probe-message = کار کردن پیام‌ها و دکمه‌ها
live-probe-picture = عوض شدن تصویر در همان پیام
live-probe-speed = ویرایش سریع، بدون معطلی
live-probe-colours = دکمه‌های رنگی
live-probe-countdown = شمارش معکوس مهلت
live-probe-silence = پیام بی‌صدا
live-probe-sent = رسیدن پیام
live-probe-upload = ویرایش با تصویر تازه
live-probe-secret = پنهان ماندن از دیگران
live-probe-late-edit = ویرایش پس از یک دقیقه
live-probe-uncounted = حساب نشدن در سقف پیام گروه

live-refused-message = تلگرام یک پیام را نپذیرفت، پس چنین پیام‌هایی به بازیکن‌ها نمی‌رسد.
live-refused-picture = اگر تلگرام تصویر یا ویرایشی را نپذیرد، بازی ادامه پیدا می‌کند. ربات به‌جای ویرایش، تصویر تازه می‌فرستد و اگر نشد، متن.
live-without-picture = بازیکن‌ها ممکن است تصویر قدیمی دستشان یا میز را ببینند.
live-without-speed = بازیکن‌های سریع گاهی منتظر دستشان می‌مانند. هیچ حرکتی گم نمی‌شود.
live-without-colours = دکمه‌ها بدون رنگ هم کار می‌کنند.
live-without-countdown = مهلت‌ها در این برنامه ثابت می‌مانند. یادآوری نوبت همچنان می‌آید.
live-without-silence = بازیکن‌ها ممکن است بیش از اندازه صدای اعلان بشنوند.

live-verdict-ready = <b>ربات آمادهٔ بازی است.</b> لازم نیست تنظیمی را عوض کنید.
live-verdict-turn-off =
    <b>یک تنظیم را عوض کنید.</b> دست‌ها در گروه درست نشان داده نمی‌شوند. این را تنظیم و ربات را دوباره اجرا کنید تا دست‌ها به گفتگوی خصوصی بروند:
    <code>RUMMY_EPHEMERAL=false</code>
live-verdict-keep-off =
    <b>ربات آمادهٔ بازی است.</b> این تنظیم را نگه دارید تا دست‌ها در گفتگوی خصوصی بمانند:
    <code>RUMMY_EPHEMERAL=false</code>
live-verdict-turn-on =
    <b>ربات آمادهٔ بازی است.</b> دست‌ها در گروه هم کار می‌کنند، پس می‌توانید این را تنظیم و ربات را دوباره اجرا کنید:
    <code>RUMMY_EPHEMERAL=true</code>
live-verdict-private-only =
    <b>ربات برای گفتگوی خصوصی آماده است.</b> نمایش دست در گروه کامل امتحان نشد. آزمایش را با یک گروه و گوشی دوم تکرار کنید، یا تا آن موقع این را تنظیم کنید:
    <code>RUMMY_EPHEMERAL=false</code>
live-verdict-broken =
    <b>ربات آمادهٔ بازی نیست.</b> مشکل گفتگوی خصوصی با تنظیمات حل نمی‌شود. خروجی این فرمان را همراه همین فهرست برای سازندگان بفرستید:
    <code>rummy-bot report</code>
live-verdict-unfinished =
    <b>آزمایش تمام نشد.</b> این فرمان را اجرا و بعد دوباره امتحان کنید:
    <code>rummy-bot doctor</code>
