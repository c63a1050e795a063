## What happened to a seat

vacated-resigned = 🏳️ { $name } سر { $table } انصراف داد و ربات جایش نشست.
vacated-away = 🤖 { $name } از سر { $table } بلند شد و جایش را به ربات سپرد.
vacated-taken = 🤖 { $name } نبود و سر { $table } ربات جایش نشست. از زیر دست خودش می‌تواند جایش را پس بگیرد.
vacated-yours = 🤖 نبودید و سر { $table } ربات جایتان نشست. برای پس گرفتنش، زیر دستتان «برگشتم!» را بزنید.

## /table

table-is-above = 👆 همین الان فرستادمش؛ کمی بالاتر است.
