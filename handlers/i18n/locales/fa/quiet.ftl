## The one alert for all the slow tables that wait for a person

waiting-title = { $n ->
    [1] 🔔 <b>نوبت شماست.</b>
   *[other] 🔔 <b>سر { $n } میز نوبت شماست.</b>
}
waiting-table = <b>{ $table }</b>، با { $others }. مهلت: { $time }
waiting-table-soon = ⏰ <b>{ $table }</b>، با { $others }. مهلت: { $time }
waiting-nudged = 👋 صدایتان زده‌اند.
waiting-offer = ساعت سکوت را تنظیم کنید تا شب‌ها صدایی از من نشنوید.
waiting-retired = این اعلان دیگر قدیمی شده.
button-waiting-table = 🃏 { $table }

## Quiet hours

button-quiet = 🌙 ساعت سکوت
button-quiet-set = 🌙 ساعت سکوت: { $hours }
button-quiet-clock = تغییر ساعت من
quiet-ask = 🌙 <b>الان پیش شما ساعت چند است؟</b> نزدیک‌ترین را بزنید تا بدانم شبِ شما کی است.
quiet-span = { $start } تا { $end }
quiet-none = هیچ‌وقت
quiet-on = 🌙 <b>ساعت سکوت شما: { $hours }.</b> در این مدت اعلان‌ها بی‌صدا می‌آیند، و یادآوری‌ای که به آن بخورد زودتر می‌رسد.
quiet-off = 🌙 <b>ساعت سکوت ندارید.</b> اعلان‌ها هر وقتی ممکن است صدا بدهند.
quiet-clock = ساعت شما الان { $time } است. اگر سفر رفتید یا ساعت‌ها عوض شد، همین‌جا تغییرش بدهید.
