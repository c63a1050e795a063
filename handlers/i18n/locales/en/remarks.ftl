## Ready-made remarks

remark = 💬 { $name }: <b>{ $phrase }</b>
remark-well-played = Well played
remark-good-luck = Good luck
remark-thanks = Thanks
remark-hurry = Hurry up!
remark-oops = Oops!
remark-so-close = So close!
remark-sent = You said: { $phrase }
button-remarks-off = 🔇 Mute remarks
button-remarks-on = 💬 Turn remarks on
