"""The bot's answer to an inline query."""

from sandbox.content import Content
from sandbox.inline_queries import InlineAnswer, InlineResult, StartButton
from sandbox.keyboards import read_keyboard
from sandbox.links import PAYLOAD
from sandbox.methods.validation import QUERY_TOO_OLD, read_text
from sandbox.protocol import Json, bad_request
from sandbox.telegram import Telegram

RESULT_LIMIT = 50
ID_BYTES = 64
PARAMETER_CHARACTERS = 64
CACHE_SECONDS = 300
UNPARSABLE = "can't parse InlineQueryResult"


def answer_inline_query(tg: Telegram, params: Json) -> bool:
    results = [_read_result(fields) for fields in params.get("results", [])]
    button = _read_button(params["button"]) if "button" in params else None
    if len(results) > RESULT_LIMIT:
        raise bad_request("too many inline query results specified")
    if not tg.inline_mode:
        raise bad_request("USER_BOT_INVALID")
    query = tg.queries.fresh(params.get("inline_query_id"), tg.clock())
    if query is None:
        raise bad_request(QUERY_TOO_OLD)
    if len({result.id for result in results}) < len(results):
        raise bad_request("RESULT_ID_DUPLICATE")
    # Telegram accepts a second answer, and shows nobody.
    if query.reply is None:
        cached_until = tg.clock() + params.get("cache_time", CACHE_SECONDS)
        query.reply = InlineAnswer(results, button, params.get("is_personal", False), cached_until)
        query.chat.wake()
    return True


def _read_result(fields: object) -> InlineResult:
    if not isinstance(fields, dict) or fields.get("type") != "article":
        raise bad_request(f"{UNPARSABLE}: the sandbox takes only articles")
    for name, kind in (("id", str), ("title", str), ("input_message_content", dict)):
        if not isinstance(fields.get(name), kind):
            raise bad_request(f'{UNPARSABLE}: Can\'t find field "{name}"')
    if not 0 < len(fields["id"].encode()) <= ID_BYTES:
        raise bad_request("RESULT_ID_INVALID")
    if not fields["title"]:
        raise bad_request("ARTICLE_TITLE_EMPTY")
    message = fields["input_message_content"]
    content = Content(
        read_text(message, "message_text", too_long="MESSAGE_TOO_LONG"),
        keyboard=read_keyboard(fields.get("reply_markup")),
    )
    return InlineResult(fields["id"], fields["title"], fields.get("description", ""), content)


def _read_button(fields: Json) -> StartButton:
    if not fields.get("text"):
        raise bad_request("can't parse InlineQueryResultsButton: Can't find field \"text\"")
    parameter = str(fields.get("start_parameter", ""))
    if not parameter:
        raise bad_request("can't use empty start_parameter")
    if len(parameter) > PARAMETER_CHARACTERS:
        raise bad_request("too long start_parameter specified")
    if not PAYLOAD.fullmatch(parameter):
        raise bad_request("unallowed characters in start_parameter are used")
    return StartButton(fields["text"], parameter)
