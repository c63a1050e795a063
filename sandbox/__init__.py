"""A small, strict stand-in for Telegram's Bot API, with a page that works like a phone chat."""

from sandbox.backend import EphemeralMode
from sandbox.chats import Chat, Message
from sandbox.demo_data import demo
from sandbox.faults import Fault, Gate
from sandbox.groups import Group
from sandbox.inline_queries import InlineAnswer, InlineQuery, InlineResult
from sandbox.keyboards import Button
from sandbox.people import Person
from sandbox.presses import Answer, Press
from sandbox.private_chats import DirectChat, PrivateChat
from sandbox.server import serve
from sandbox.telegram import Call, Telegram

__all__ = [
    "Answer",
    "Button",
    "Call",
    "Chat",
    "DirectChat",
    "EphemeralMode",
    "Fault",
    "Gate",
    "Group",
    "InlineAnswer",
    "InlineQuery",
    "InlineResult",
    "Message",
    "Person",
    "Press",
    "PrivateChat",
    "Telegram",
    "demo",
    "serve",
]
