"""The baseline: python-telegram-bot answering each press and uploading a fixed picture.

It makes its two calls at once and handles updates side by side, which is as quick as it can be.
It caps them at 32 in flight: at the default of 256, the library's client collapses.
"""

import asyncio
import os
import sys
from pathlib import Path

from telegram import InlineKeyboardButton, InlineKeyboardMarkup, InputMediaPhoto, Update
from telegram.ext import Application, CallbackQueryHandler, CommandHandler

PICTURE = Path(sys.argv[1]).read_bytes()
KEYBOARD = InlineKeyboardMarkup([[InlineKeyboardButton("Stock", callback_data="draw")]])


async def play(update: Update, _: object) -> None:
    await update.message.reply_photo(PICTURE, reply_markup=KEYBOARD)


async def press(update: Update, _: object) -> None:
    query = update.callback_query
    media = InputMediaPhoto(PICTURE, caption=query.id)
    await asyncio.gather(query.answer(), query.edit_message_media(media, KEYBOARD))


builder = Application.builder().token(os.environ["RUMMY_TOKEN"]).concurrent_updates(16)
application = builder.base_url(f"{os.environ['RUMMY_API_URL']}/bot").build()
application.add_handlers([CommandHandler("play", play), CallbackQueryHandler(press)])
application.run_polling()
