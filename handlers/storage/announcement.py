"""The line that `rummy-bot notice` puts on set-up screens and lobbies."""

from rummy.storage import key_values
from rummy.storage.transaction import Transaction

MAX_LENGTH = 200
_KEY = "announcement"


def read(tx: Transaction) -> str:
    return key_values.read(tx, _KEY) or ""


def write(tx: Transaction, text: str) -> None:
    key_values.write(tx, _KEY, text)
