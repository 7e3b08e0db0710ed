"""A saved reply of the Stack Exchange API, as the answers that it holds."""

import gzip
import html
import io
import re
import zlib
from pathlib import Path

import msgspec
from msgspec import Struct

from monocheck.errors import UsageError
from monocheck.files import decode_text, read_bytes

MAX_REPLY_BYTES = 16 * 1024 * 1024
_ADVICE = (
    "Save https://api.stackexchange.com/2.3/questions/26483/answers"
    "?site=codegolf&filter=withbody&pagesize=100"
)


class Owner(Struct):
    display_name: str = ""


class ApiItem(Struct):
    """An answer, or a question with its answers. The API escapes every text for HTML."""

    answer_id: int | None = None
    owner: Owner = msgspec.field(default_factory=Owner)
    body: str = ""
    body_markdown: str = ""
    answers: "list[ApiItem]" = []

    @property
    def author(self) -> str:
        return html.unescape(self.owner.display_name)

    @property
    def post(self) -> str:
        return (html.unescape(self.body_markdown) or self.body).replace("\r\n", "\n")

    @property
    def folder_name(self) -> str:
        words = re.findall(r"\w+", self.author.lower()[:40])
        return "-".join([str(abs(self.answer_id or 0))[:20], *words])


class ApiReply(Struct):
    items: list[ApiItem] = []
    has_more: bool = False
    error_message: str = ""

    @property
    def answers(self) -> list[ApiItem]:
        found = (each for item in self.items for each in (item, *item.answers))
        return [each for each in found if each.answer_id is not None]


def read_reply(path: Path) -> ApiReply:
    data = read_bytes(path, MAX_REPLY_BYTES)
    try:
        # The API compresses every reply, and curl saves it so unless it is told otherwise.
        if data.startswith(b"\x1f\x8b"):
            data = gzip.GzipFile(fileobj=io.BytesIO(data)).read(MAX_REPLY_BYTES + 1)
        if len(data) > MAX_REPLY_BYTES:
            raise UsageError(f"{path}: larger than the limit of {MAX_REPLY_BYTES:,} bytes")
        reply = msgspec.json.decode(decode_text(data), type=ApiReply)
    except (msgspec.DecodeError, RecursionError, OSError, EOFError, zlib.error) as cause:
        raise UsageError(f"{path}: not a reply of the Stack Exchange API: {cause}") from None
    if reply.error_message:
        raise UsageError(f"{path}: the API refused: {html.unescape(reply.error_message)}")
    if not reply.answers:
        raise UsageError(f"{path}: items: holds no answer", [_ADVICE])
    if bare := [answer.answer_id for answer in reply.answers if not answer.post]:
        raise UsageError(f"{path}: answer {bare[0]} has no body or body_markdown", [_ADVICE])
    return reply
