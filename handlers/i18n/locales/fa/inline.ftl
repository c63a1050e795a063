## A table in a chat that the bot is not in

inline-offer = { $name } حریف می‌خواهد. هر کس بازی می‌کند «بنشین» را بزند.
inline-invitation = { $name } شما را به این میز دعوت کرده.
inline-invite-to = دعوت به { $table }
inline-no-table = اول سر میزی بنشینید که جا دارد
inline-wait = نشستید. دوستتان که نشست، «شروع» را بزنید.
inline-late = سر این میز جایی برای شما نیست. برای باز کردن یک میز دیگر، در همین چت { $bot } را بنویسید.
inline-closed = این میز پیش از شروع مسابقه بسته شد.
