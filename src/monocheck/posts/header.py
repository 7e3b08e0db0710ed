"""A post's header: the line that names its language and gives its score."""

import re
from collections.abc import Collection
from typing import NamedTuple

from monocheck.posts.document import Document, Prose
from monocheck.posts.language_names import NamedLanguage, languages_in
from monocheck.posts.roles import role_in

_LONGEST, _MOST_TRIED = 300, 30
_NAME_AND_FIGURE = re.compile(r"([^\s,:]+(?: [\d.]+| \([^)]*\))?) ?(?:[,:–—(]| -)\D{0,12}\d")
_NO_LANGUAGE = re.compile(r"(?i)score|total|answer|solution|edit|update|encoder|monopoly|\d+\b")


class Header(NamedTuple):
    prose: Prose | None
    text: str = ""
    languages: tuple[NamedLanguage, ...] = ()  # the encoder's first
    unknown: str = ""  # a name that stands where a language would


def find_header(document: Document, rows: Collection[str]) -> Header:
    first_code = document.blocks[0].line if document.blocks else float("inf")
    early = [each for each in document.prose if each.line <= first_code][:_MOST_TRIED]
    headings = [each for each in document.prose if each.level][:_MOST_TRIED]
    for prose in (*(each for each in early if each.level), *early[:3], *headings):
        text = prose.text.partition("\n")[0][:_LONGEST]
        named = _outside_code(text, rows)
        opens_with_it = bool(named) and not re.search(r"\w", text[: named[0].start])
        has_figure = bool(re.search(r"\d\d", text))
        if role_in(text) == "decoder" and not (opens_with_it and has_figure):
            continue
        if opens_with_it and (prose.level or has_figure):
            return Header(prose, text, _encoders_first(text, named))
        found = _NAME_AND_FIGURE.match(text)
        is_title = not prose.level or prose not in early or _NO_LANGUAGE.match(text)
        if (
            found
            and not is_title
            and not any(
                each.start >= found.end(1) and text[each.start - 1] != "(" for each in named
            )
        ):
            return Header(prose, text, unknown=found[1])
        if named and prose.level and (has_figure or prose in early):
            return Header(prose, text, _encoders_first(text, named))
    first = next((each for each in early if each.level and not role_in(each.text)), None)
    return Header(first, first.text[:_LONGEST] if first else "")


def _outside_code(text: str, rows: Collection[str]) -> list[NamedLanguage]:
    masked = re.sub(r"`-[^`]*`|(?<=\s)-\S+", lambda found: " " * len(found[0]), text)
    return list(languages_in(masked, rows))


def _encoders_first(text: str, named: list[NamedLanguage]) -> tuple[NamedLanguage, ...]:
    def is_the_decoders(language: NamedLanguage) -> bool:
        after = re.match(r"(?i) ?\(?decoder\b(?!:| in)", text[language.end :])
        return bool(after or re.search(r"(?i)decoder(?::| in) $", text[: language.start]))

    return tuple(sorted(named, key=is_the_decoders))
