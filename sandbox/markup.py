"""Telegram's subset of HTML, turned into plain text and entities."""

import html
import re
from dataclasses import dataclass, field

from sandbox.protocol import ErrorResponse, Json, bad_request, utf16_length

STYLES = {
    "b": "bold",
    "strong": "bold",
    "i": "italic",
    "em": "italic",
    "u": "underline",
    "ins": "underline",
    "s": "strikethrough",
    "strike": "strikethrough",
    "del": "strikethrough",
    "tg-spoiler": "spoiler",
    "span": "spoiler",
    "code": "code",
    "pre": "pre",
    "a": "text_link",
    "blockquote": "blockquote",
    "tg-time": "date_time",
}
TAG = re.compile(r"""<(/?)([^\s>]*)((?:"[^"]*"|'[^']*'|[^>"'])*)(>?)""")
ATTRIBUTE = re.compile(r"""([\w-]+)(?:\s*=\s*(?:"([^"]*)"|'([^']*)'|(\S+)))?""")
# Telegram knows only four named references: `&nbsp;` is shown as it is typed.
REFERENCE = re.compile(r"&(?:lt|gt|amp|quot|#\d{1,7}|#x[0-9a-fA-F]{1,6});")
DETECTED = re.compile(
    r"(?P<url>https?://[^\s<>\u2066-\u2069]*[\w/=-])"
    r"|(?P<bot_command>(?<![\w/])/[A-Za-z0-9_]{1,64}(?:@[A-Za-z0-9_]+)?(?![\w/]))"
)
MENTION = re.compile(r"tg://user\?id=(\d+)")
TIME_FORMAT = re.compile(r"r|w?[dD]?[tT]?")
# Of several direction marks in a row, Telegram keeps only the last.
SPARE_MARK = re.compile(r"[\u200e\u200f](?=[\u200e\u200f])")


@dataclass(frozen=True)
class FormattedText:
    text: str = ""
    entities: list[Json] = field(default_factory=list)
    # Two spellings of the same formatting are the same message to Telegram.
    html: str = field(default="", compare=False)

    @property
    def mentioned(self) -> list[int]:
        links = (MENTION.fullmatch(entity.get("url", "")) for entity in self.entities)
        return [int(link[1]) for link in links if link]


def plain(text: str) -> FormattedText:
    return _finish(text, [], html.escape(text.strip(), quote=False))


def parse_html(source: str) -> FormattedText:
    pieces: list[str] = []
    entities: list[Json] = []
    opened: list[tuple[str, Json]] = []
    position = offset = 0
    for tag in TAG.finditer(source):
        pieces.append(_unescape(source[position : tag.start()]))
        offset += utf16_length(pieces[-1])
        position = tag.end()
        name = tag[2].lower()
        if not tag[1]:
            entities.append({**_entity(tag), "offset": offset})
            opened.append((name, entities[-1]))
            continue
        if not opened or not tag[4]:
            raise _unparsable(f"Unexpected end tag {_place(tag)}")
        expected, entity = opened.pop()
        if name not in (expected, ""):
            raise _unparsable(
                f'Unmatched end tag {_place(tag)}, expected "</{expected}>", found "</{name}>"'
            )
        entity["length"] = offset - entity["offset"]
    if opened:
        raise _unparsable(f'Can\'t find end tag corresponding to start tag "{opened[-1][0]}"')
    pieces.append(_unescape(source[position:]))
    return _finish("".join(pieces), entities, source)


def _entity(tag: re.Match[str]) -> Json:
    name = tag[2].lower()
    if name not in STYLES:
        raise _unparsable(f'Unsupported start tag "{name}" {_place(tag)}')
    if not tag[4]:
        raise _unparsable(f"Unclosed start tag {_place(tag)}")
    attributes = {key: _unescape("".join(value)) for key, *value in ATTRIBUTE.findall(tag[3])}
    if name == "span" and attributes.get("class") != "tg-spoiler":
        raise _unparsable(f'Tag "span" must have class "tg-spoiler" {_place(tag)}')
    if name == "a":
        return {"type": "text_link", "url": attributes.get("href", "")}
    if name == "blockquote" and "expandable" in attributes:
        return {"type": "expandable_blockquote"}
    if name == "tg-time":
        return _date_time(attributes.get("unix", ""), attributes.get("format", ""))
    return {"type": STYLES[name]}


def _date_time(unix: str, format: str) -> Json:
    if not re.fullmatch(r"[0-9]{1,10}", unix) or not 0 < int(unix) < 2**31:
        raise _unparsable("Invalid date specified")
    if not TIME_FORMAT.fullmatch(format):
        raise _unparsable("Invalid date format used")
    return {"type": "date_time", "unix_time": int(unix), "date_time_format": format}


def _finish(text: str, entities: list[Json], source: str) -> FormattedText:
    """Clean the text, as Telegram does, and mark the commands and addresses in it."""
    cut = len(text) - len(text.lstrip())
    text = SPARE_MARK.sub("\u200c", text.strip())
    size = utf16_length(text)
    kept = []
    for entity in entities:
        start = max(entity["offset"] - cut, 0)
        end = min(entity["offset"] + entity["length"] - cut, size)
        if start < end:
            kept.append({**entity, "offset": start, "length": end - start})
    literal = [entity for entity in kept if entity["type"] in ("code", "pre", "text_link")]
    for found in DETECTED.finditer(text) if "/" in text else ():
        start, length = utf16_length(text[: found.start()]), utf16_length(found[0])
        if not any(0 <= start - entity["offset"] < entity["length"] for entity in literal):
            kept.append({"type": found.lastgroup, "offset": start, "length": length})
    kept.sort(key=lambda entity: (entity["offset"], -entity["length"]))
    return FormattedText(text, kept, source)


def _unescape(text: str) -> str:
    return REFERENCE.sub(lambda reference: html.unescape(reference[0]), text)


def _place(tag: re.Match[str]) -> str:
    return f"at byte offset {len(tag.string[: tag.start()].encode())}"


def _unparsable(reason: str) -> ErrorResponse:
    return bad_request(f"can't parse entities: {reason}")
