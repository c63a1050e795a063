"""Uploaded photos and documents, and the ids by which they can be sent again."""

import io
import re
import secrets
from dataclasses import dataclass, replace

from PIL import Image

from sandbox.protocol import Json, Upload, bad_request

PHOTO_BYTES = 10 * 2**20
# An id describes its file, so it stays good where no files are kept.
FILE_ID = re.compile(r"(photo|document)-(\d+)x(\d+)-(\d+)-[0-9a-f]{16}")


@dataclass(frozen=True)
class File:
    id: str
    kind: str
    width: int
    height: int
    size: int
    name: str = ""
    content: bytes = b""

    def to_json(self) -> Json:
        """The field that carries this file in a message."""
        common = {"file_id": self.id, "file_unique_id": self.id[-16:], "file_size": self.size}
        if self.kind == "photo":
            return {"photo": [{**common, "width": self.width, "height": self.height}]}
        return {"document": {**common, "file_name": self.name}}


class FileStore:
    def __init__(self) -> None:
        self.by_id: dict[str, File] = {}
        self.reused: set[str] = set()

    def take(self, kind: str, source: object, *, keep: bool) -> File:
        """The file that a call names, by upload or by id."""
        if isinstance(source, Upload):
            file = _describe(kind, source)
            if keep:
                file = self.by_id[file.id] = replace(file, content=bytes(source))
            return file
        if source is None:
            raise bad_request(f"there is no {kind} in the request")
        described = FILE_ID.fullmatch(str(source))
        if described and described[1] == kind:
            if described[0] in self.by_id:
                self.reused.add(described[0])
                return self.by_id[described[0]]
            if not keep:
                width, height, size = map(int, described.groups()[1:])
                return File(described[0], kind, width, height, size)
        raise bad_request("wrong file identifier/HTTP URL specified")


def _describe(kind: str, upload: Upload) -> File:
    if not upload:
        raise bad_request("file must be non-empty")
    width, height = _measure(upload) if kind == "photo" else (0, 0)
    file_id = f"{kind}-{width}x{height}-{len(upload)}-{secrets.token_hex(8)}"
    return File(file_id, kind, width, height, len(upload), upload.name)


def _measure(photo: bytes) -> tuple[int, int]:
    if len(photo) > PHOTO_BYTES:
        raise bad_request(f"file of size {len(photo)} bytes is too big for a photo")
    try:
        # Opening reads the header alone, which keeps this cheap under load.
        with Image.open(io.BytesIO(photo), formats=("JPEG", "PNG", "WEBP", "GIF")) as image:
            width, height = image.size
    except (OSError, Image.DecompressionBombError):
        raise bad_request("IMAGE_PROCESS_FAILED") from None
    if width + height > 10_000 or max(width, height) > 20 * min(width, height):
        raise bad_request("PHOTO_INVALID_DIMENSIONS")
    return width, height
