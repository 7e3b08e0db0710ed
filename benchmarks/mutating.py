"""Mutants of a source in any language: one constant, operator or bound changed at a time."""

import hashlib
from collections.abc import Iterator
from typing import NamedTuple

from pygments.lexers import get_lexer_for_filename
from pygments.token import Comment, Number, String

_SWAPS = {
    "<": ("<=", ">"),
    "<=": ("<",),
    ">": (">=", "<"),
    ">=": (">",),
    "==": ("!=", ">="),
    "!=": ("==", "<"),
    "+": ("-",),
    "-": ("+",),
    "*": ("+",),
    "//": ("%",),
    "%": ("//",),
    "+=": ("-=", "="),
    "-=": ("+=",),
    "*=": ("+=",),
    "<<": (">>",),
    ">>": ("<<",),
    "&": ("|",),
    "|": ("&",),
    "&&": ("||",),
    "||": ("&&",),
    "and": ("or",),
    "or": ("and",),
    "min": ("max",),
    "max": ("min",),
    "any": ("all",),
    "all": ("any",),
    "not": ("",),
}
_SIGNS = set("<>=!+-*/%&|")


class Mutant(NamedTuple):
    name: str  # stays the same while its line does
    line: int
    source: bytes

    @property
    def lot(self) -> bytes:
        """For drawing a sample that changes little when the sources do."""
        return hashlib.sha256(self.name.encode()).digest()


def _tokens(filename: str, text: str) -> list[tuple[int, str, bool]]:
    """Where each starts, its text and whether it is a whole number. `<` and `=` become one."""
    tokens: list[tuple[int, str, bool]] = []
    for at, kind, word in get_lexer_for_filename(filename).get_tokens_unprocessed(text):
        if kind in Comment or kind in String:
            continue
        start, last, _ = tokens[-1] if tokens else (0, "", False)
        if last and set(last + word) <= _SIGNS and start + len(last) == at:
            tokens[-1] = start, last + word, False
        else:
            tokens.append((at, word, kind in Number and word.isdigit()))
    return tokens


def mutants(label: str, source: bytes) -> Iterator[Mutant]:
    """`label` ends in the file's name."""
    text = source.decode("latin-1")
    for at, word, is_number in _tokens(label, text):
        start, end = text.rfind("\n", 0, at) + 1, (text + "\n").index("\n", at)
        changes = (str(int(word) + 1), str(int(word) - 1)) if is_number else _SWAPS.get(word, ())
        for new in changes:
            before, after = text[start:at].lstrip()[-30:], text[at + len(word) : end][:20]
            yield Mutant(
                f"{label}: {before}«{word} → {new}»{after}",
                text.count("\n", 0, at) + 1,
                (text[:at] + new + text[at + len(word) :]).encode("latin-1"),
            )
