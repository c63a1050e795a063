"""The Bot API's methods that the sandbox knows. Any other is a 404."""

from collections.abc import Callable

from sandbox.methods import answering, editing, receiving, sending, settings
from sandbox.wire import Json
from sandbox.world import Telegram

METHODS: dict[str, Callable[[Telegram, Json], object]] = {
    "getMe": settings.get_me,
    "setMyCommands": settings.set_commands,
    "setMyDescription": settings.set_description,
    "setMyShortDescription": settings.set_short_description,
    "getUpdates": receiving.get_updates,
    "setWebhook": receiving.set_webhook,
    "deleteWebhook": receiving.delete_webhook,
    "getWebhookInfo": receiving.get_webhook_info,
    "sendMessage": sending.send_message,
    "sendPhoto": sending.send_photo,
    "sendDocument": sending.send_document,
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
    "answerCallbackQuery": answering.answer_callback_query,
    "getChatAdministrators": answering.get_chat_administrators,
}
