"""The inline query in one page's composer."""

from sandbox.inline_queries import InlineQuery
from sandbox.page_view import Conversation
from sandbox.protocol import Json


class InlineDraft:
    def __init__(self) -> None:
        # This is what follows the bot's name, or None if the composer does not start with it.
        self.text: str | None = None
        self._query: InlineQuery | None = None

    def ask(self, here: Conversation) -> None:
        """Send a query, unless neither the text nor the chat has changed since the last."""
        person, chat, old = here.person, here.chat, self._query
        possible = person.tg.inline_mode and person.online and person in chat.members
        if self.text is None or not possible:
            self._query = None
        elif old is None or (old.person, old.chat, old.text) != (person, chat, self.text):
            self._query = person.type_inline(self.text, chat)

    def post(self, here: Conversation, id: str) -> None:
        if not (self._query and self._query.reply):
            raise LookupError("there are no results")
        results = {result.id: result for result in self._query.reply.results}
        here.person.post_inline(self._query, results[id], here.topic)
        self.text = None

    def to_json(self) -> Json | None:
        if not (self._query and (answer := self._query.reply)):
            return None
        return {
            "text": self.text,
            "button": answer.button and answer.button._asdict(),
            "results": [
                {"id": one.id, "title": one.title, "description": one.description}
                for one in answer.results
            ],
        }
