"""The language of a program in a post: by its label, the header, or how it is highlighted."""

import ast
import re
import warnings
from collections.abc import Collection
from contextlib import suppress

from monocheck.posts.header import Header
from monocheck.posts.language_names import (
    NamedLanguage,
    language_in_label,
    language_of_hint,
)
from monocheck.posts.roles import Labelled

# A highlighter takes these for one language.
_FAMILIES = {"python2": "python", "c++": "c"}
_NO_HIGHLIGHTING = {"", "none", "text", "txt", "plain", "plaintext", "default", "xxd", "hex"}
_LABEL_READ = 80


def language_in(each: Labelled, rows: Collection[str]) -> NamedLanguage | None:
    return language_in_label(label_text(each), rows)


def label_text(each: Labelled) -> str:
    """The start of the label's paragraph, if the label is there: it may go on to a language."""
    if each.label is None:
        return ""
    starts = (p.text[:_LABEL_READ] for p in each.block.before if p.line == each.label.line)
    return next((start for start in starts if each.label.text in start), each.label.text)


def language_of_block(
    own: Labelled, source: bytes, encoder: Labelled, header: Header, rows: Collection[str]
) -> str | None:
    """The name need not have a row."""
    named = language_in(own, rows)
    if named is None and own is not encoder:
        if other := _decoders_own(own, encoder, header, rows):
            return _which_python(other, source)
        named = language_in(encoder, rows)
    named = named or next(iter(header.languages), None)
    if named:
        return named.name if named.has_version else _which_python(named.name, source)
    hint = language_of_hint(own.block.hint or encoder.block.hint, rows)
    return header.unknown or (hint and _which_python(hint, source))


def _decoders_own(
    own: Labelled, encoder: Labelled, header: Header, rows: Collection[str]
) -> str | None:
    """Its language, if that is seen to differ from the encoder's."""
    first, *others = [each.name for each in header.languages] or [""]
    others = [name for name in others if _family(name) != _family(first)]
    if own.block.hint not in (*_NO_HIGHLIGHTING, encoder.block.hint):
        hint = language_of_hint(own.block.hint, rows) or own.block.hint
        if _family(hint) == _family(first):
            return None
        return next((name for name in others if _family(name) == hint), hint)
    # "Ruby / Python" names two programs, but "Bash + awk" one that calls a tool.
    is_a_tool = first == "shell" and "decoder" not in header.text.lower()
    return others[0] if others and not is_a_tool else None


def _family(name: str) -> str:
    return _FAMILIES.get(name, name)


def _which_python(name: str, source: bytes) -> str:
    """Plain "Python" meant Python 2 when the challenge was set."""
    return "python2" if name == "python" and _needs_python_2(source) else name


def _needs_python_2(source: bytes) -> bool:
    with suppress(RecursionError, MemoryError, ValueError), warnings.catch_warnings():
        warnings.simplefilter("ignore")
        try:
            code = ast.parse(source)
        except SyntaxError:
            return bool(re.search(rb"\b(print|exec)\b(?! *\()|`|<>|raw_input", source))
        used = {getattr(node, "id", "") for node in ast.walk(code)}
        return bool(used & {"raw_input", "xrange", "unichr"})
    return False
