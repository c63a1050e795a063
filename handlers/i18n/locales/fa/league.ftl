## A group's daily league

help-group-daily = لیگ روزانه: یک دست برای همه، هر وقت که خواستید
league-board = 📅 <b>لیگ روزانه، { $day }</b>
league-about = همه با برگ‌های یکسان با ربات بازی می‌کنند؛ یک بار، هر وقت که بخواهند.
league-closes = پایان روز: { $time }
league-finished = ✅ تمام کرده‌اند: { $names }
league-none-finished = هنوز کسی تمام نکرده.
league-results = <b>نتیجه‌های { $day }</b>
league-so-far = رتبه‌ها تا پایان روز ممکن است عوض شود. تا آن موقع فقط کسانی که تمام کرده‌اند این را می‌بینند.
league-week = <b>امتیازهای این هفته</b>
league-place = { $place }. { $name }: { $points }
league-and-a-half = { $n }٫۵
league-more = و { $n } نفر دیگر
league-rules =
    <b>لیگ چطور کار می‌کند</b>
    «بازی» را که بزنید، عضو لیگ این هفته می‌شوید. از آن به بعد هر دست روزی که شروع کنید حساب می‌شود، چه اینجا چه در پی‌وی.

    کسانی که اعلام کرده‌اند بالاترند، هر چه زودتر بهتر. بقیه به ترتیب جریمهٔ کمتر می‌آیند. تمام‌کردن ۱ امتیاز دارد، جلو زدن از هر عضو ۱ امتیاز و هر تساوی نیم امتیاز.

    هفته از شنبه تا جمعه است و { $best } روز بهترتان حساب می‌شود. لیگ برای { $most } نفر جا دارد.
league-champion = 🏆 <b>{ $names } قهرمان هفته { $n ->
    [one] شد
   *[other] شدند
}!</b>
league-stopped-idle = 📅 { $days } روز کسی بازی نکرد و لیگ روزانه متوقف شد.
league-stopped-admin = 📅 ادمین لیگ روزانه را متوقف کرد.
league-is-above = جدول امروز همین بالاست.
league-next-deal = این دست مال روز جدید است. جدولش ساعت ۴:۳۰ بامداد به وقت تهران می‌آید.
league-begun-before = عضو لیگ این هفته شدید. دست امروز را قبل از عضویت شروع کرده بودید، پس از دست بعدی برایتان حساب می‌شود.
league-full = لیگ این هفته با { $most } نفر پر شده و دست شما در آن حساب نمی‌شود. /daily در پی‌وی برای همه باز است.
refused-finish-first = اول دست روز را تمام کنید تا نتیجهٔ بقیه را ببینید.
refused-league-off = ادمین لیگ این گروه را متوقف کرده و فقط ادمین می‌تواند دوباره راهش بیندازد. دست روز را هنوز می‌توانید در پی‌وی بازی کنید.
refused-no-league = اینجا لیگی در جریان نیست. با /daily راهش بیندازید.
button-league = لیگ
button-league-results = نتیجه‌ها
button-league-start = شروع دوباره
button-league-stop = توقف لیگ
top-weeks = <b>قهرمانی‌های هفته در لیگ روزانه</b>
top-week = 🏆 { $name }: <b>{ $n }</b>
picture-league = لیگ { $group }
picture-week-champion = { $n ->
    [one] قهرمان هفته
   *[other] قهرمانان هفته
}
picture-weekdays = ش ی د س چ پ ج
picture-points = امتیاز
picture-best-days = { $best } روز بهتر هر نفر حساب می‌شود
