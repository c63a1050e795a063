## The table's rules

refused-malformed = این دکمه کار نمی‌کند. میزهایتان را با /games ببینید.
refused-stale = این دکمه قدیمی است و دیگر کار نمی‌کند.
refused-bad-link = این لینک معتبر نیست. لینک تازه بخواهید یا /play را بفرستید.
refused-not-understood = متوجه نشدم. با /play مسابقه شروع می‌شود و بقیهٔ دستورها در /help است.
refused-only-private = این کار فقط در گفت‌وگوی خصوصی با من ممکن است.
refused-only-group = این کار فقط در گروه ممکن است. مرا به گروهی اضافه کنید و آنجا امتحان کنید.
refused-too-fast = کمی آهسته‌تر! یک لحظه صبر کنید.
refused-try-again = مشکلی پیش آمد، ولی چیزی از دست نرفته. دوباره امتحان کنید.
refused-no-such-table = این میز دیگر وجود ندارد. با /play میز تازه‌ای باز کنید.
refused-table-damaged = میز { $table } آسیب دیده و باز نمی‌شود. با /play میز تازه‌ای باز کنید.
refused-table-closed = این میز بسته شده. با /play میز تازه‌ای باز کنید.
refused-table-full = میز پر است. با /play میز تازه‌ای باز کنید.
refused-not-started = مسابقه هنوز شروع نشده.
refused-already-started = این مسابقه شروع شده. با /play میز تازه‌ای باز کنید.
refused-already-seated = شما سر همین میز نشسته‌اید.
refused-already-waiting = از قبل در صف حریف هستید.
refused-already-dealt = دور بعد شروع شده.
refused-rematch-started = مسابقهٔ مجدد شروع شده. با /games بازش کنید.
refused-rematch-in-group = مسابقهٔ مجدد از گروه شروع می‌شود. همین دکمه را آنجا بزنید.
refused-not-seated = شما سر این میز نیستید.
refused-not-yours = این دکمه برای شما نیست.
refused-nobody-seated = اول باید کسی سر میز بنشیند.
refused-host-only = این کار با میزبان یا مدیر است. در گروه، اگر میزبان دو دقیقه کاری نکند، هر که سر میز نشسته می‌تواند جایش را بگیرد.
refused-admin-only = فقط مدیر گروه می‌تواند این کار را بکند.
refused-resigned = شما از این مسابقه انصراف داده‌اید.
refused-no-vote = توافق دست‌کم دو نفر می‌خواهد و در این مسابقه فقط یک نفر هست. ادامه بدهید، یا با /resign انصراف بدهید.
refused-too-many-seats = این بازی حداکثر { $most } نفره است.
refused-too-many-tables = سر { $most } میز نشسته‌اید و بیشتر از این نمی‌شود. اول یکی را تمام کنید یا انصراف بدهید: /games
refused-too-many-in-group = این گروه { $most } میز دارد و بیشتر از این نمی‌شود. با /end یکی را ببندید.
refused-no-match-here = اینجا مسابقه‌ای برای این کار پیدا نکردم. با /play یک میز باز کنید.
refused-follow-the-lesson = این یکی نه. لطفاً طبق توضیحِ بالای دکمه‌ها پیش بروید.

## Buttons that only say something

refused-tap-a-card = یکی از برگ‌هایتان را بزنید.
refused-empty-slot = برگی که می‌کشید اینجا می‌آید.
refused-drop-when = در نوبت خودتان، به‌جای کشیدن، می‌توانید جا بزنید.
refused-no-plays = دکمه‌های «حرکت‌های دیگر» و «پس گرفتن» به‌وقتش اینجا می‌آیند.

## The games' rules

refused-not-your-turn = نوبت شما نیست.
refused-round-over = این دور تمام شده.
refused-round-not-over = دور هنوز تمام نشده.
refused-match-over = مسابقه تمام شده.
refused-not-in-this-game = این بازی چنین حرکتی ندارد.
refused-draw-first = اول یک برگ بکشید.
refused-already-drew = برگ کشیده‌اید. حالا یکی را دور بیندازید.
refused-nothing-to-take = دورریز خالی است.
refused-not-in-hand = این برگ در دست شما نیست.
refused-just-taken = در این نوبت نمی‌توانید برگی را که تازه برداشته‌اید، یا لنگه‌اش را، دور بیندازید.
refused-not-all-melded = برای اعلام باید همهٔ برگ‌هایتان چیده شده باشند.
refused-too-much-to-knock = وقتی می‌شود ناک کرد که بعد از دور انداختن، جمع نچیده‌هایتان { $limit } یا کمتر باشد.
refused-not-a-meld = این برگ‌ها نه سری هستند نه دنباله.
refused-one-joker = هر ترکیب حداکثر یک جوکر دارد.
refused-no-such-meld = چنین ترکیبی روی میز نیست.
refused-does-not-fit = این برگ به آن ترکیب نمی‌خورد.
refused-not-the-jokers-card = با این برگ نمی‌شود جوکر را گرفت.
refused-not-open = اول باز کنید؛ بعد می‌توانید به ترکیب‌ها اضافه کنید و جوکر بگیرید.
refused-nothing-to-undo = در این نوبت چیزی نگذاشته‌اید.
