## The table's rules

refused-malformed = این دکمه قدیمی است. از دکمه‌های آخرین پیام استفاده کنید.
refused-damaged = بخشی از اطلاعات این بازی خراب شده. بازی‌های دیگر مشکلی ندارند.
refused-stale = این دکمه قدیمی است و دیگر کار نمی‌کند.
refused-bad-link = این لینک کار نمی‌کند. یک لینک تازه بگیرید یا /play را بزنید.
refused-only-private = برای این کار بیایید پی‌وی.
refused-only-group = این کار مال گروه است. من را به یک گروه اضافه کنید و آنجا بزنید.
refused-too-fast = یک کم یواش‌تر! الان می‌رسم.
refused-try-again = یک مشکلی پیش آمد، ولی چیزی از دست نرفته. دوباره بزنید.
refused-no-such-table = این میز جمع شده. با /play میز تازه‌ای باز کنید.
refused-table-damaged = میز { $table } خراب شده و باز نمی‌شود. با /play میز تازه‌ای باز کنید.
refused-table-closed = این میز بسته شده. با /play میز تازه‌ای باز کنید.
refused-table-full = میز پر است. با /play میز تازه‌ای باز کنید.
refused-not-started = مسابقه هنوز شروع نشده.
refused-already-started = این مسابقه شروع شده. با /play میز تازه‌ای باز کنید.
refused-already-seated = شما که سر میز نشسته‌اید!
refused-already-waiting = دارم برایتان دنبال حریف می‌گردم.
refused-already-dealt = دور بعد شروع شده.
refused-rematch-started = مسابقهٔ بعدی شروع شده. با /games بازش کنید.
refused-rematch-in-group = مسابقهٔ بعدی از گروه شروع می‌شود. یک نفر که آنجا همین دکمه را بزند، شما هم می‌توانید بنشینید.
refused-not-seated = شما سر این میز نیستید.
refused-not-yours = این دکمه مال یک نفر دیگر است.
refused-friend-expected = این میز برای بازی با دوستان است. دوستتان که نشست «شروع» را بزنید، یا با /play با ربات بازی کنید.
refused-seat-held = جای یکی از بازیکن‌های مسابقهٔ قبل را نگه داشته‌ام. برای شروع بدون او، میزبان «منتظر نمان» را بزند.
refused-nobody-seated = اول باید کسی سر میز بنشیند.
refused-host-only = این کار با میزبان یا ادمین است. در گروه، اگر میزبان دو دقیقه کاری نکند، هر کس سر میز نشسته می‌تواند جایش را بگیرد.
refused-admin-only = این کار فقط با ادمین گروه است.
refused-resigned = شما از این مسابقه انصراف داده‌اید.
refused-no-vote = فقط کسی رأی می‌دهد که هنوز در مسابقه است و حریفش ربات نیست. ادامه بدهید، یا با /resign انصراف بدهید.
refused-too-many-seats = این بازی حداکثر { $most } نفره است.
refused-unknown-game = «{ $text }» را بلد نیستم. /play را خالی بفرستید، یا با یکی از این‌ها: { $games }.
refused-too-many-tables = سر { $most } میز نشسته‌اید و بیشتر از این نمی‌شود. اول یکی را تمام کنید یا انصراف بدهید: /games
refused-too-many-alone = سر { $most } میز این گروه تنها نشسته‌اید. اول یکی را تمام کنید یا از سرش بلند شوید: /games
refused-too-many-in-group = این گروه { $most } میز دارد و بیشتر از این نمی‌شود. بازیکنان هر میز یا ادمین می‌توانند با /end آن را ببندند.
refused-no-match-here = اینجا مسابقه‌ای برای این کار نیست. با /play یک میز باز کنید.
refused-follow-the-lesson = این یکی نه! همان را بزنید که بالای دکمه‌ها گفتم.

## Buttons that only say something

refused-tap-a-card = یکی از برگ‌هایتان را بزنید.
refused-empty-slot = برگی که می‌کشید اینجا می‌آید.

## The games' rules

refused-not-your-turn = هنوز نوبت شما نشده.
refused-round-over = این دور تمام شده.
refused-round-not-over = دور هنوز تمام نشده.
refused-match-over = مسابقه تمام شده.
refused-not-in-this-game = این بازی چنین حرکتی ندارد.
refused-draw-first = اول یک برگ بکشید.
refused-already-drew = برگتان را کشیده‌اید. حالا یکی دور بیندازید.
refused-nothing-to-take = دورریز خالی است.
refused-not-in-hand = این برگ را ندارید.
refused-just-taken = برگی را که تازه برداشته‌اید نمی‌شود همین نوبت دور انداخت؛ لنگه‌اش را هم همین‌طور.
refused-not-all-melded = برای اعلام باید همهٔ برگ‌هایتان را چیده باشید.
refused-too-much-to-knock = برای ناک، جمع نچیده‌هایتان بعد از دور انداختن باید { $limit } یا کمتر باشد.
refused-not-a-meld = این برگ‌ها نه سری هستند نه دنباله.
refused-one-joker = هر ترکیب فقط یک جوکر می‌گیرد.
refused-no-such-meld = چنین ترکیبی روی میز نیست.
refused-does-not-fit = این برگ به آن ترکیب نمی‌خورد.
refused-not-the-jokers-card = با این برگ نمی‌شود جوکر را گرفت.
refused-not-open = اول باز کنید؛ بعد می‌توانید به ترکیب‌ها اضافه کنید و جوکر بگیرید.
refused-nothing-to-undo = این نوبت چیزی نگذاشته‌اید که پس بگیرید.
refused-copied-invitation = این کپیِ دعوتی است که جای دیگری استفاده شده. یک دعوت تازه بخواهید.
refused-remark-limit = بگذارید بقیه هم حرف بزنند! چند ثانیهٔ دیگر امتحان کنید.
refused-blocked = مدیر این ربات بازی با غریبه‌ها را برای شما بسته است. با /play هنوز می‌توانید با ربات و دوستانتان بازی کنید.
refused-table-pruned = آن مسابقه قدیمی است و دیگر نگهش نمی‌دارم. نتیجه‌اش سر جایش هست. با /play یکی دیگر باز کنید.
