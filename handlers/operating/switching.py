"""`rummy-bot delete-webhook` and `change-bot`."""

from functools import partial

from handlers.operating import ownership
from handlers.operating.config import Config, OperatorError
from handlers.operating.serving import connect_to_telegram
from handlers.telegram.errors import ApiError, api_errors
from rummy.storage.database import Database, sole_user


async def delete_webhook(config: Config) -> str:
    async with connect_to_telegram(config) as api:
        try:
            with api_errors():
                await api.bot.delete_webhook()
        except ApiError as error:
            raise OperatorError(f"Telegram kept the webhook ({error}). Try again.") from None
    return "The bot has no webhook now, and may poll. Updates that were waiting are kept."


async def change_bot(config: Config, db: Database, *, end_cups: bool) -> str:
    async with connect_to_telegram(config) as api:
        with sole_user(config.database_url):
            kept = await db.run(partial(ownership.hand_over, api.bot.bot, end_cups=end_cups))
    if kept is None:
        return f"The database belongs to @{api.bot.username} already. Nothing has changed."
    return (
        f"The database now belongs to @{api.bot.username}. Open tables: {kept}. Each waits "
        "until its players start the new bot, or their group adds it."
    )
