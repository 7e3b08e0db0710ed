"""The addresses of the entries on the page."""

import hashlib
import re
from collections.abc import Mapping
from typing import NamedTuple
from urllib.parse import quote

_RESERVED = re.compile(r"(board-[0-9]+|entry-[0-9a-f]{12})?")


class Anchor(NamedTuple):
    """Neither depends on places, so a link to an entry outlives a new report."""

    readable: str
    digest: str  # what links were at first; people have sent them on


def anchors(labels: Mapping[str, str]) -> dict[str, Anchor]:
    """By path, as `labels` is."""
    found, taken = {}, set()
    for path, label in labels.items():
        digest = f"entry-{hashlib.sha256(path.encode()).hexdigest()[:12]}"
        readable = quote(label)
        if readable in taken or _RESERVED.fullmatch(readable):
            readable += f"@{digest}"  # `quote` leaves no @, so this is nobody's name
        taken.add(readable)
        found[path] = Anchor(readable, digest)
    return found
