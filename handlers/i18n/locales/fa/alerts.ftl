## Calling a player to the table

alert-unreachable = ⏳ سر { $table } پیامم به { $name } نمی‌رسد. بگویید در پی‌وی من /table را بزند. تایمر همین یک بار صبر می‌کند. مهلت: { $time }
alert-turn = { $name }، سر { $table } نوبت شماست. مهلت: { $time }
alert-reminder = ⏰ { $name }، وقتتان سر { $table } دارد تمام می‌شود. مهلت: { $time }
alert-missed = ⏰ { $name }، سر { $table } یک نوبتتان رفت. سه بار پشت‌سرهم که بشود، ربات جایتان بازی می‌کند.
alert-private = { $name }، تلگرام دستتان را سر { $table } به‌روز نکرد. «دست من» را بزنید تا دوباره باز شود.
alert-vote = 🤝 { $name } می‌گوید مسابقهٔ { $table } را بدون برنده تمام کنیم.
alert-rematch = 🔁 { $name } بعد از { $table } یک مسابقهٔ دیگر می‌خواهد.

## What happened to a seat

vacated-resigned = 🏳️ { $name } سر { $table } انصراف داد و ربات جایش نشست.
vacated-away = 🤖 { $name } از سر { $table } بلند شد و جایش را به ربات سپرد.
vacated-taken = 🤖 { $name } نبود و سر { $table } ربات جایش نشست. از زیر دست خودش می‌تواند جایش را پس بگیرد.
vacated-yours = 🤖 نبودید و سر { $table } ربات جایتان نشست. برای پس گرفتنش، زیر دستتان «برگشتم!» را بزنید.
