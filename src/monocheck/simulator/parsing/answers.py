"""Everything in an output that could be a top three: modal strings and lists of squares."""

import re
from collections.abc import Iterable, Iterator, Sequence
from enum import IntEnum
from functools import partial
from itertools import product
from typing import NamedTuple

from monocheck.simulator.parsing.table import OddsTable
from monocheck.simulator.parsing.tokens import Word, by_line
from monocheck.spec.board import JAIL
from monocheck.spec.odds.answer import PLACES
from monocheck.spec.odds.invariants import NEAR_TIE, TopThree, gap
from monocheck.spec.odds.rules import BOARD_SIZE, EXAMPLE_SIDES

_LABEL = re.compile(r"answer|modal|result|solution|string|\bans\b|\bgot\b", re.IGNORECASE)
_QUOTED = re.compile(
    r"(expect|should|must|known|reference|official|published|target|want|says)\D*$", re.IGNORECASE
)
_OTHER_QUANTITY = re.compile(
    r"(time|elapsed|took|seed|pid|memory|count|total|(?<!\d )(rolls|turns|steps))\w*[ :=]*$",
    re.IGNORECASE,
)
_UNIT = re.compile(
    r" ?([mnuµμ]?s|(micro|milli|nano)?sec\w*|[km]i?b|bytes|rolls|turns|times|ticks|visits)"
    r"\b(?![:=])",
    re.IGNORECASE,
)
_BETWEEN_SQUARES = re.compile(r"(?:\W|and|then|squares?)*", re.IGNORECASE)
_CONTEXT = 80  # characters on each side that can label a number
_LONGEST_LINE = 2_000
_LIST_LABEL = re.compile(rf"{_LABEL.pattern}|\btop|popular|visited|\bbest", re.IGNORECASE)


class Confidence(IntEnum):
    """How surely a top three is meant as the program's answer."""

    DOUBTFUL = 0
    QUOTED = 1  # printed as what to expect: "should be 101524"
    TABLE = 2
    LIST = 3
    STRING = 4
    LABELLED = 5


class Answer(NamedTuple):
    top: TopThree
    confidence: Confidence
    how: str
    text: str = ""  # as printed
    before: str = ""  # on its line
    after: str = ""
    is_unpadded: bool = False
    start: int = 0  # in the output
    line_start: int = 0

    @property
    def line_template(self) -> str:
        """Its line without the numbers, so that repeated progress reports compare equal."""
        return re.sub(r"[\d\s.,]", "", f"{self.before}|{self.after}")


def answers_in(
    text: str, words: Sequence[Word], tables: Sequence[OddsTable], sides: int
) -> list[Answer]:
    figures = {word.end for table in tables for word in table.words}
    found = [
        answer
        for word in words
        if word.is_whole and word.end not in figures and (answer := _modal(text, word, sides))
    ]
    spans = {(table.words[0].line, table.words[-1].line) for table in tables}
    outside = [word for word in words if not any(a <= word.line <= b for a, b in spans)]
    # The first stream to make a list from a word has the tightest form.
    lists: dict[Word, Answer] = {}
    for run in _runs(text, outside):
        for three in _threes(text, run):
            answer, known = _list(text, three, len(run), sides), lists.get(three[0])
            if answer and (not known or known.confidence == Confidence.DOUBTFUL):
                lists[three[0]] = answer
    return found + list(lists.values())


def _context(text: str, start: int, end: int) -> tuple[str, str]:
    before = text[max(0, start - _CONTEXT) : start].rpartition("\n")[2]
    return before, text[end : end + _CONTEXT].partition("\n")[0]


def _line_start(text: str, at: int) -> int:
    start = max(0, at - _LONGEST_LINE)
    return max(text.rfind("\n", start, at), text.rfind("\r", start, at)) + 1


def _splits(digits: str, widths: Iterable[Sequence[int]]) -> Iterator[TopThree]:
    for each in widths:
        found = re.fullmatch("".join(rf"([ \d]{{{width - 1}}}\d)" for width in each), digits)
        squares = tuple(map(int, found.groups())) if found else ()
        if squares and max(squares) < BOARD_SIZE and len(set(squares)) == len(squares):
            yield squares[:PLACES]


def _modal(text: str, word: Word, sides: int) -> Answer | None:
    digits = text[word.start : word.end]
    before, after = _context(text, word.start, word.end)
    if not PLACES < len(digits) <= 2 * BOARD_SIZE or _UNIT.match(after):
        return None
    if len(digits) == 2 * PLACES - 2 and re.match(r" \d\s*$", after):
        digits, after = digits + after[:2], after[2:]  # padded with a space
    is_unpadded = len(digits) < 2 * PLACES or " " in digits
    # Without padding the digits may split in several ways. Each is a failure, so the widest serves.
    widths = product((2, 1), repeat=PLACES) if is_unpadded else [(2,) * (len(digits) // 2)]
    splits = list(_splits(digits, widths))
    if not splits:
        return None
    unpadded = [top for top in splits if "".join(map(str, top)) == digits.replace(" ", "")]
    top = (unpadded or splits)[0]
    is_labelled = bool(_LABEL.search(re.split(r"\d{4}", before)[-1]))
    is_alone = not re.search(r"\w", before + after)
    # A number of another length counts only if it is nearly right, or is labelled or alone.
    is_answer = (
        len(digits) == 2 * PLACES
        or any(
            gap(each, dice) <= NEAR_TIE / 4 for each in splits for dice in (sides, EXAMPLE_SIDES)
        )
        or (not is_unpadded and top[0] == JAIL and (is_labelled or is_alone))
    )
    if _QUOTED.search(before):
        confidence = Confidence.QUOTED
    elif not is_answer or (_OTHER_QUANTITY.search(before) and not is_labelled):
        confidence = Confidence.DOUBTFUL
    elif is_labelled:
        confidence = Confidence.LABELLED
    else:
        confidence = Confidence.STRING if top[0] == JAIL or is_alone else Confidence.DOUBTFUL
    how = "a modal string without its padding" if is_unpadded else "a modal string"
    line_start = _line_start(text, word.start)
    return Answer(top, confidence, how, digits, before, after, is_unpadded, word.start, line_start)


def _runs(text: str, words: Sequence[Word]) -> Iterator[list[Word]]:
    """Words that may make a list: adjacent squares, then names, then each line's last square."""
    squares = [word for word in words if word.square() is not None]
    last_in_line = [line[-1] for line in by_line(squares)]
    names = [word for word in squares if word.is_name]
    for stream, must_touch in ((squares, True), (names, False), (last_in_line, False)):
        run: list[Word] = []
        for word in stream:
            if run and (
                word.line > run[-1].line + 1
                or (must_touch and not _BETWEEN_SQUARES.fullmatch(text, run[-1].end, word.start))
            ):
                yield run
                run = []
            if not run or word.square() != run[-1].square():
                run.append(word)
        yield run


def _three_from(run: list[Word], at: int, step: int) -> list[Word]:
    """Three squares from `at` on, without the places of a numbered list."""
    words = [run[each] for each in range(at, at + 5 * step, step) if 0 <= each < len(run)]
    places = [word.value for word in words[1::2] if not word.is_name]
    return words[::2] if len(words) == 5 and places in ([1, 2], [2, 3]) else words[:PLACES]


def _unevenness(text: str, three: list[Word]) -> tuple[int, int]:
    first, second, third = sorted(three)
    between = (text[first.end : second.start], text[second.end : third.start])
    return (second.line - first.line != third.line - second.line), len(set(between))


def _threes(text: str, run: list[Word]) -> Iterator[list[Word]]:
    """The three squares from each JAIL on: forwards, or backwards in an ascending list."""
    jails = [at for at, word in enumerate(run) if word.square() == JAIL][-BOARD_SIZE:]
    is_ascending = bool(jails) and jails[0] > 0 and jails[-1] == len(run) - 1
    found = []
    for at in jails:
        threes = [_three_from(run, at, step) for step in ((-1, 1) if is_ascending else (1, -1))]
        if whole := [three for three in threes if len(three) == PLACES]:
            found.append(min(whole, key=partial(_unevenness, text)))
    yield from found or [run] * (len(run) == PLACES)


def _list(text: str, three: list[Word], length: int, sides: int) -> Answer | None:
    top = tuple(int(word.value) for word in three)
    if len(set(top)) < PLACES or abs(top[0] - top[1]) == abs(top[1] - top[2]) == 1:
        return None
    start, end = min(three).start, max(three).end
    before, after = _context(text, start, end)
    # Any three small numbers make a list. It counts if it is nearly right, or is set out as one.
    is_alone = length % PLACES == 0 and not re.search(r"\w", before + after)
    is_marked = _LIST_LABEL.search(before) or (before[-1:], after[:1]) == ("[", "]")
    is_set_out = three[0].line == three[-1].line and (is_alone or bool(is_marked))
    is_list = gap(top, sides) < NEAR_TIE or (top[0] == JAIL and is_set_out)
    confidence = Confidence.LIST if is_list else Confidence.DOUBTFUL
    confidence = Confidence.QUOTED if _QUOTED.search(before) else confidence
    shown, line_start = text[start:end][:_CONTEXT], _line_start(text, start)
    how = "a list of squares"
    return Answer(top, confidence, how, shown, before, after, False, start, line_start)
