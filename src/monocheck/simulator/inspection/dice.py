"""Guessing where a source holds the dice's sides. A guess means nothing until a run confirms it."""

import re
from collections.abc import Iterable, Iterator

from monocheck.entries.source_text import only_code
from monocheck.spec.odds.rules import QUESTION_SIDES

_MOST_CHARACTERS = 100_000
_PLACEHOLDERS = {-1: "{sides-1}", 0: "{sides}", 1: "{sides+1}"}
_END = r"(?![\d,]?\d|\.[1-9])"
# Each has one group, the number or the name that stands for the sides.
_IN_A_ROLL = (
    r"\(\s*1\s*,\s*({four}|5)\s*(?:\+\s*1\s*)?\)",
    r"(?:[Rr]and\w*|[Dd]ist\w*|>\s*\w+)\s*\(\s*0\s*,\s*({four}|3)\s*\)",
    r"\)\s*[%*]\s*({four})",
    r"(?<![\w.])({four})\s*\*\s*[\w.:]+\(\s*\)",
    r"(?:[Rr]and\w*|[Nn]ext\w*|Intn)\s*\(\s*({four})\s*\)",
    r"\b1\s*(?:\.\.[=.]?|:)\s*({four}|5)",
)
_CONSTANT = re.compile(
    rf"(?:#\s*define\s+(\w+)\s+\(?|\b(\w+)\s*(?::\s*\w+\s*)?(?::?=|<-)\s*)(4){_END}"
)
_DICE_NAME = re.compile(r"side|face|dic?e|^d$", re.IGNORECASE)
_ARGUMENT = re.compile(rf"\w\s*[(<](?:[^()\n]{{0,60}},)?\s*(4){_END}\s*[,)>]")


def _in_rolls(code: str, four: str) -> list[re.Match[str]]:
    return [m for form in _IN_A_ROLL for m in re.finditer(form.format(four=four) + _END, code)]


def _places(code: str, own: int) -> Iterator[list[int]]:
    """Each guess, likeliest first, as the offsets of the digits to change.

    `code` is the main file up to the offset `own`, and then its helper files.
    """
    constants = {found.start(3): found[1] or found[2] for found in _CONSTANT.finditer(code)}
    rolled = {m[1] for m in _in_rolls(code, r"[A-Za-z_][\w.]*")}
    rolled = {name.rpartition(".")[2] for name in rolled}
    yield from ([at] for at, name in constants.items() if name in rolled)
    if inline := sorted({found.start(1) for found in _in_rolls(code, "4")}):
        yield inline
    # The call that starts a program is mostly at its end.
    arguments = [found.start(1) for found in _ARGUMENT.finditer(code)][::-1]
    rest = [at for at in dict.fromkeys([*constants, *arguments]) if at not in inline]
    rest.sort(key=lambda at: (not _DICE_NAME.search(constants.get(at, "")), at >= own))
    yield from ([at] for at in rest)


def _piece(text: str, at: int) -> str:
    """The shortest stretch of whole words around the digit that matches no other number."""
    start, end = text.rfind("\n", 0, at) + 1, (text + "\n").find("\n", at)
    before, after = text[start:at].lstrip(), text[at + 1 : end].rstrip()
    word_starts = [found.start() for found in re.finditer(r"\b[A-Za-z_]", before)][::-1]
    options = [(before[cut:], after[:1] * (after[:1] in ",)")) for cut in word_starts]
    for left, right in options:
        others = re.findall(rf"(?<!\w){re.escape(left)}(\d+){re.escape(right)}", text)
        if set(others) == {text[at]}:
            before, after = left, right
            break
    return before + _PLACEHOLDERS[int(text[at]) - QUESTION_SIDES] + after


def guesses(text: str, language: str, helpers: Iterable[str] = ()) -> Iterable[tuple[str, ...]]:
    """Guesses at the manifest's `substitute`, the likeliest first."""
    own, text = len(text), "\n".join([text, *helpers])[:_MOST_CHARACTERS]
    places = _places(only_code(text, language), own)
    return dict.fromkeys(tuple(dict.fromkeys(_piece(text, at) for at in each)) for each in places)
