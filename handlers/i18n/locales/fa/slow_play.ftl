## Holidays

button-holiday = 🏖 مرخصی
button-end-holiday = پایان مرخصی
holiday =
    🏖 <b>مرخصی</b>
    تایمرتان سر همهٔ میزهای ۲۴ ساعته و ۳ روزه می‌ایستد، به‌جز در جام. هم‌میزی‌ها می‌بینند تا کی نیستید. با اولین حرکتتان در یک بازی چندروزه، مرخصی تمام می‌شود.
holiday-allowance = در هر { $period } روز، { $allowance } روز مرخصی دارید.
holiday-left = الان تا { $n } روز می‌توانید بگیرید.
holiday-spent = فعلاً روز کافی برای مرخصی ندارید.
holiday-taken =
    🏖 <b>تا { $date } در مرخصی هستید</b>
    پایان: { $time }، یا با اولین حرکتتان در یک بازی چندروزه. روزهای استفاده‌نشده برمی‌گردد. تایمر جام نمی‌ایستد.
holiday-ended = خوش برگشتید. تایمرهایتان دوباره راه افتاد.
on-holiday = 🏖 { $name } تا { $date } در مرخصی است
on-holiday-you = 🏖 تا { $date } یا حرکت بعدی‌تان در مرخصی هستید
refused-already-on-holiday = همین حالا در مرخصی هستید.
refused-holiday-too-long = در هر { $period } روز بیشتر از { $allowance } روز نمی‌شود مرخصی گرفت.

## Nudges

button-nudge = 👋 تلنگر
nudge-sent = تلنگر فرستاده شد.
alert-nudge = 👋 { $name }، سر { $table } منتظر شما هستند. مهلت: { $time }
refused-already-nudged = در این نوبت یک بار به او تلنگر زده‌اند.
refused-nobody-to-nudge = الان کسی نیست که به او تلنگر بزنید.
refused-on-holiday = در مرخصی است و نمی‌شود به او تلنگر زد.
refused-alerts-off = اعلان‌هایش را خاموش کرده و تلنگر به او نمی‌رسد.
