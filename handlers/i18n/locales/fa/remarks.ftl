## Ready-made remarks

remark = 💬 { $name }: <b>{ $phrase }</b>
remark-well-played = دمت گرم
remark-good-luck = موفق باشی
remark-thanks = مرسی
remark-hurry = زود باش!
remark-oops = ای وای!
remark-so-close = حیف شد!
remark-sent = گفتید: { $phrase }
button-remarks-off = 🔇 حرف‌ها را نشان نده
button-remarks-on = 💬 حرف‌ها را نشان بده
