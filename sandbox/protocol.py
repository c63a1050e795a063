"""The terms of the Bot API's protocol: JSON objects, uploads and refusals."""

from typing import Any

Json = dict[str, Any]


class Upload(bytes):
    """A file's content that remembers the name it was sent under."""

    name = "file"


class ErrorResponse(Exception):
    """A refusal, in Telegram's own words wherever they are known."""

    def __init__(self, status: int, description: str, **parameters: int) -> None:
        super().__init__(description)
        self.status = status
        self.description = description
        self.parameters = parameters

    def to_json(self) -> Json:
        reply: Json = {"ok": False, "error_code": self.status, "description": self.description}
        if self.parameters:
            reply["parameters"] = self.parameters
        return reply


def bad_request(reason: str, **parameters: int) -> ErrorResponse:
    return ErrorResponse(400, f"Bad Request: {reason}", **parameters)


def forbidden(reason: str) -> ErrorResponse:
    return ErrorResponse(403, f"Forbidden: {reason}")


def unauthorized() -> ErrorResponse:
    return ErrorResponse(401, "Unauthorized")


def too_many_requests(seconds: int) -> ErrorResponse:
    return ErrorResponse(429, f"Too Many Requests: retry after {seconds}", retry_after=seconds)


def utf16_length(text: str) -> int:
    """A text's length as Telegram counts it, in UTF-16 units: a joker takes two."""
    return len(text.encode("utf-16-le", "surrogatepass")) // 2
