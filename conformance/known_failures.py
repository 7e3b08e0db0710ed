"""Matching the judge's list of known failures to the entries of a run."""

import os
from collections.abc import Sequence
from contextlib import suppress

from monocheck.config.languages import LANGUAGES
from monocheck.config.settings import Listing, Settings
from monocheck.entries.discovery import Entry, find_entries
from monocheck.errors import UsageError
from monocheck.simulator.cases import parse_case
from monocheck.spec.compression import StateError, parse_state


def _listings(settings: Settings) -> list[Listing]:
    return [each for each in settings.known_failures if isinstance(each, Listing)]


def _names(listing: Listing, entry: Entry) -> bool:
    path = os.path.abspath(entry.path)
    return listing.entry in (entry.name, path) or listing.path == path


def expects_failure(settings: Settings, entry: Entry) -> bool:
    return any(_names(listing, entry) for listing in _listings(settings))


def listed_witness(settings: Settings, entry: Entry) -> str | None:
    """Raises `UsageError` unless it is an input for that kind of entry."""
    for listing in _listings(settings):
        if listing.witness is None or not _names(listing, entry):
            continue
        text, origin = str(listing.witness), f"{listing.origin}.witness"
        if entry.kind == "simulator":
            parse_case(text, origin)
        elif entry.kind == "codec":
            try:
                parse_state(text)
            except StateError as cause:
                raise UsageError(f"{origin}: {cause}") from None
        return text
    return None


def idle_listings(settings: Settings, checked: Sequence[Entry]) -> list[str]:
    """A warning for each that names no entry. A run may check only some of the entries."""
    idle = [each for each in _listings(settings) if not any(_names(each, e) for e in checked)]
    entries: list[Entry] = []
    for path in {*settings.paths, *(each.path for each in idle)} if idle else ():
        with suppress(UsageError):
            entries += find_entries([path], LANGUAGES | settings.languages)
    return [
        f"{each.origin}: {each.entry!r} is no entry's name or path"
        for each in idle
        if not any(_names(each, entry) for entry in entries)
    ]
