"""The Bot API's methods that the sandbox knows. Any other is a 404."""

from collections.abc import Callable
from functools import partial

from sandbox.methods import callbacks, editing, inline, sending, settings, updates
from sandbox.protocol import Json
from sandbox.telegram import Telegram

METHODS: dict[str, Callable[[Telegram, Json], object]] = {
    "getMe": settings.get_me,
    "setMyCommands": settings.set_commands,
    "setMyDescription": settings.set_description,
    "setMyShortDescription": settings.set_short_description,
    "getUpdates": updates.get_updates,
    "setWebhook": updates.set_webhook,
    "deleteWebhook": updates.delete_webhook,
    "getWebhookInfo": updates.get_webhook_info,
    "sendMessage": sending.send,
    "sendPhoto": partial(sending.send, file_kind="photo"),
    "sendDocument": partial(sending.send, file_kind="document"),
    "editMessageText": editing.public(editing.new_text),
    "editMessageCaption": editing.public(editing.new_caption),
    "editMessageMedia": editing.public(editing.new_media),
    "editMessageReplyMarkup": editing.public(editing.same_content),
    "deleteMessage": editing.delete_message,
    "editEphemeralMessageText": editing.ephemeral(editing.new_text),
    "editEphemeralMessageCaption": editing.ephemeral(editing.new_caption),
    "editEphemeralMessageMedia": editing.ephemeral(editing.new_media),
    "editEphemeralMessageReplyMarkup": editing.ephemeral(editing.same_content),
    "deleteEphemeralMessage": editing.delete_ephemeral_message,
    "answerCallbackQuery": callbacks.answer_callback_query,
    "answerInlineQuery": inline.answer_inline_query,
    "getChatAdministrators": callbacks.get_chat_administrators,
}
