"""A small, strict stand-in for Telegram's Bot API, with a page that works like a phone chat."""

from sandbox.calls import Call
from sandbox.chats import Chat, PrivateChat
from sandbox.faults import Fault, Gate
from sandbox.friends import demo
from sandbox.groups import Group
from sandbox.keyboards import Button
from sandbox.messages import Message
from sandbox.people import Person
from sandbox.presses import Answer, Press
from sandbox.server import serve
from sandbox.world import Ephemeral, Telegram

__all__ = [
    "Answer",
    "Button",
    "Call",
    "Chat",
    "Ephemeral",
    "Fault",
    "Gate",
    "Group",
    "Message",
    "Person",
    "Press",
    "PrivateChat",
    "Telegram",
    "demo",
    "serve",
]
