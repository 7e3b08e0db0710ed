"""What posts call the languages, and the flags that they give them."""

import re
from collections.abc import Iterable, Iterator
from itertools import takewhile
from typing import NamedTuple

from monocheck.config.languages import command_fault

_VERSION = r"(?: ?v?\d{1,2}(?:\.[\dx]+)*\+?(?![\d.]))?"
# The first that fits counts. Those without a row are other languages, despite their names.
_SPELLINGS = {
    "raku": r"perl ?6",
    "vyxal 3": r"vyxal ?3(?:\.\d+)*",
    "05ab1e (legacy)": r"05ab1e ?\(legacy\)",
    "javascript (v8 or spidermonkey)": r"(?:javascript|js) ?\((?:v8|spidermonkey)[^)]*\)",
    "objective-c": r"objective[- ]c",
    "python2": r"(?:c?python|pypy|py) ?2(?:\.[\dx]+)*(?! ?[*×])",
    "python": r"c?python|pypy|py",
    "javascript": r"javascript|ecmascript|node(?:\.?js)?|js|es(?=6)",
    "c++": r"c\+\+|cpp|g\+\+",
    "csharp": r"c#|c-?sharp|cs",
    "c": r"(?:ansi |gnu )?c|gcc",
    "shell": r"bash|shell|sh",
    "go": r"golang|go",
    "awk": r"gnu awk|[gm]?awk",
    "ruby": r"ruby|rb",
    "perl": r"perl|pl",
    "haskell": r"haskell|hs",
    "rust": r"rust|rs",
    "05ab1e": r"05ab1e|osabie",
}
_FLAG = r"--?[A-Za-z][^\s,()`]*|-0\d*[a-z]\w*|-0777"
_CUE = re.compile(
    r"(?i:\b(?:for|with|using|needs|requires|uses) (?:the |an? )?)"
    rf"(?:`?(?:perl|ruby|php|[gm]?awk|gcc|g\+\+|cc) |`)?((?:(?:{_FLAG}) ?)+)"
    rf"|(?<![\w-])((?:{_FLAG}))`? (?i:flag|switch|option)"
    rf"|`(?:perl|ruby) ((?:(?:{_FLAG}) ?)+)"
)
# Prose about another language's `-x` is more likely to be about its code.
_TAKE_FLAGS = ("perl", "ruby", "php", "awk", "c", "c++")


class NamedLanguage(NamedTuple):
    name: str  # of its row, if it has one
    start: int
    end: int
    has_version: bool


def languages_in(text: str, rows: Iterable[str]) -> Iterator[NamedLanguage]:
    spellings = _SPELLINGS | {row: re.escape(row) for row in rows if row not in _SPELLINGS}
    choices = "|".join(f"({pattern})" for pattern in spellings.values())
    pattern = rf"(?<![\w#+.'-])(?:{choices})({_VERSION})(?![\w#']|\+\+)"
    for found in re.finditer(pattern, text, re.IGNORECASE):
        name = next(name for name, it in zip(spellings, found.groups(), strict=False) if it)
        yield NamedLanguage(name, found.start(), found.end(), bool(found.groups()[-1]))


def language_in_label(label: str, rows: Iterable[str]) -> NamedLanguage | None:
    """Only where a language would stand, since "go" and "r" are words too."""
    for named in languages_in(label, rows):
        opens = re.search(r"(?i)(^|[(,:–—-]|\bin|\bthe|\ban?|coder) *$", label[: named.start])
        closes = re.match(r"(?i) *($|[(),:.;`–—-]|\d|(en|de)coder|with|and\b)", label[named.end :])
        if opens and closes:
            return named
    return None


def language_of_hint(hint: str, rows: Iterable[str]) -> str | None:
    whole = (n for n in languages_in(hint, rows) if (n.start, n.end) == (0, len(hint)))
    return next((named.name for named in whole), None)


def flags_in_header(text: str, language: str) -> str:
    """`text` is what follows the language's name."""
    if language == "vyxal":  # its flags are letters, with no dash
        found = re.match(r"[ +,]*`-?([^`\s]+)`| -?([^\W\d_]{1,4}),", text)
        return (found[1] or found[2]) if found else ""
    found_all = re.findall(rf"`(-[^`]+)`|(?:^|(?<=[\s(+]))({_FLAG})", text)
    return for_a_file(" ".join(quoted or bare for quoted, bare in found_all), language)


def flags_in_prose(sentence: str, language: str) -> str:
    found = _CUE.search(sentence) if language in _TAKE_FLAGS else None
    if found is None:
        return ""
    start = found.start(found.lastindex or 0)
    is_in_code = sentence.count("`", 0, start) % 2
    written = sentence[start:].partition("`")[0] if is_in_code else found[found.lastindex or 0]
    words = written.rstrip(".: ").split()
    if language in ("perl", "ruby"):  # what follows their flags is the program
        words = list(takewhile(lambda word: word.startswith("-"), words))
    flags = for_a_file(" ".join(word for word in words if word.startswith("-")), language)
    return "" if command_fault(flags) else flags


def for_a_file(flags: str, language: str) -> str:
    """The program is in a file here, so `-pe` is `-p`. Perl's `-E` also turns `say` on."""
    words = list(dict.fromkeys(flags.split()))
    if language not in ("perl", "ruby"):
        return " ".join(word for word in words if word != "-o")
    features = ["-M5.010"] * any(re.fullmatch(r"-[a-z\d]*E", word) for word in words)
    words = [re.sub(r"^(-[a-z\d]*)[eE]$", r"\1", word) for word in words]
    return " ".join(word for word in words + features if word != "-")
