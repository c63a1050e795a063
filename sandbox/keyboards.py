"""Inline keyboards and their limits."""

from dataclasses import dataclass

from sandbox.protocol import Json, bad_request

ROW_LIMIT = 8
BUTTON_LIMIT = 100
DATA_BYTES = 64


@dataclass(frozen=True, slots=True)
class Button:
    text: str
    data: str | None = None
    url: str | None = None
    style: str | None = None

    def to_json(self) -> Json:
        fields = {"callback_data": self.data, "url": self.url, "style": self.style}
        return {"text": self.text} | {key: value for key, value in fields.items() if value}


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


def _read_button(fields: object) -> Button:
    unparsable = "can't parse inline keyboard button"
    if not isinstance(fields, dict) or not isinstance(text := fields.get("text"), str) or not text:
        raise bad_request(f'{unparsable}: Can\'t find field "text"')
    data, url, style = fields.get("callback_data"), fields.get("url"), fields.get("style")
    if (data is None) == (url is None):
        raise bad_request(f"{unparsable}: Text buttons are unallowed in the inline keyboard")
    if data is not None and not (isinstance(data, str) and 0 < len(data.encode()) <= DATA_BYTES):
        raise bad_request("BUTTON_DATA_INVALID")
    if url is not None and not str(url).startswith(("https://", "http://", "tg://")):
        raise bad_request("BUTTON_URL_INVALID")
    if style not in (None, "primary", "success", "danger"):
        raise bad_request(f"{unparsable}: Invalid button style specified")
    return Button(text, data, url, style)
