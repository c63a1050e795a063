"""Inline keyboards and their limits."""

from dataclasses import dataclass, replace

from sandbox.protocol import Json, bad_request

ROW_LIMIT = 8
BUTTON_LIMIT = 100
DATA_BYTES = 64
CHAT_KINDS = ("user", "bot", "group", "channel")
CURRENT_CHAT = "switch_inline_query_current_chat"
CHOSEN_CHAT = "switch_inline_query_chosen_chat"
ACTIONS = ("callback_data", "url", CURRENT_CHAT, CHOSEN_CHAT)


@dataclass(frozen=True, slots=True)
class Button:
    text: str
    data: str | None = None
    url: str | None = None
    style: str | None = None
    switch_query: str | None = None
    # The kinds of chat that the person may pick for the query. With none, they stay where they are.
    switch_chats: tuple[str, ...] = ()

    def to_json(self) -> Json:
        fields: Json = {"callback_data": self.data, "url": self.url, "style": self.style}
        if self.switch_chats:
            allowed = {f"allow_{kind}_chats": True for kind in self.switch_chats}
            fields[CHOSEN_CHAT] = {"query": self.switch_query, **allowed}
        else:
            fields[CURRENT_CHAT] = self.switch_query
        return {"text": self.text} | {key: one for key, one in fields.items() if one is not None}


Keyboard = list[list[Button]]


def read_keyboard(markup: Json | None) -> Keyboard:
    if not markup:
        return []
    rows = markup.get("inline_keyboard")
    if not isinstance(rows, list) or not all(isinstance(row, list) for row in rows):
        raise bad_request("inline keyboard expected")
    if any(len(row) > ROW_LIMIT for row in rows) or sum(map(len, rows)) > BUTTON_LIMIT:
        raise bad_request("reply markup is too long")
    return [[_read_button(button) for button in row] for row in rows if row]


def write_keyboard(keyboard: Keyboard) -> Json:
    return {"inline_keyboard": [[button.to_json() for button in row] for row in keyboard]}


def forwarded_keyboard(keyboard: Keyboard, *, via_bot: bool) -> Keyboard:
    """TDLib keeps a keyboard whole or not at all: links, and an inline result's switch buttons."""
    buttons = [button for row in keyboard for button in row]
    if not all(one.url or (via_bot and one.switch_query is not None) for one in buttons):
        return []
    return [
        [
            one if one.url or one.switch_chats else replace(one, switch_chats=CHAT_KINDS)
            for one in row
        ]
        for row in keyboard
    ]


def _read_button(fields: object) -> Button:
    unparsable = "can't parse inline keyboard button"
    if not isinstance(fields, dict) or not isinstance(text := fields.get("text"), str) or not text:
        raise bad_request(f'{unparsable}: Can\'t find field "text"')
    data, url, style = fields.get("callback_data"), fields.get("url"), fields.get("style")
    if sum(fields.get(action) is not None for action in ACTIONS) != 1:
        raise bad_request(f"{unparsable}: Text buttons are unallowed in the inline keyboard")
    if data is not None and not (isinstance(data, str) and 0 < len(data.encode()) <= DATA_BYTES):
        raise bad_request("BUTTON_DATA_INVALID")
    if url is not None and not str(url).startswith(("https://", "http://", "tg://")):
        raise bad_request("BUTTON_URL_INVALID")
    if style not in (None, "primary", "success", "danger"):
        raise bad_request(f"{unparsable}: Invalid button style specified")
    # A switch button is accepted even while inline mode is off.
    if (chosen := fields.get(CHOSEN_CHAT)) is None:
        return Button(text, data, url, style, fields.get(CURRENT_CHAT))
    if not isinstance(chosen, dict):
        raise bad_request(f'{unparsable}: Field "{CHOSEN_CHAT}" must be of type Object')
    kinds = tuple(kind for kind in CHAT_KINDS if chosen.get(f"allow_{kind}_chats"))
    if not kinds:
        raise bad_request("at least one chat type must be allowed")
    return Button(text, style=style, switch_query=chosen.get("query", ""), switch_chats=kinds)
