"""What a regular expression can match, as far as its tokens tell. Ruby itself does the matching."""

import re
from functools import cache
from typing import NamedTuple

from monocheck.prover.ruby.runtime.interpreter import Regexp
from monocheck.prover.ruby.runtime.values import by_ruby

_EXTENDED = 2  # an option, under which spaces and comments are no atoms
_ESCAPE = r"\\[dDwWsSnt]|\\[!-/:-@\[-`{-~ ]"
# Anchors, look-arounds and back-references are none of these.
_TOKEN = re.compile(
    rf"(?P<atom>{_ESCAPE}|\[\^?(?:{_ESCAPE}|[^][\\&])+\]|[^][\\(){{}}|*+?^$])"
    r"|[*+?|)]|\{\d+(?:,\d*)?\}|\(\?:|\((?!\?)"
)


class Reach(NamedTuple):
    """Of a pattern that never matches nothing, and looks at no text but what it matches."""

    atoms: tuple[Regexp, ...]  # each matches one character, and one matches each of a match's
    is_one_character: bool
    last_atom: str | None  # set if every match ends with it

    def atoms_matching(self, codes: frozenset[int]) -> int:
        """How many of its atoms match one of these characters."""
        characters = "".join(map(chr, sorted(codes)))
        return sum(by_ruby("b.match?(a)", characters, atom) for atom in self.atoms)


@cache
def regexp_of(source: str, options: int = 0) -> Regexp:
    return Regexp(source, options)


def literally(plain: str) -> Regexp:
    return regexp_of(re.sub(r"[!-/:-@\[-`{-~]", r"\\\g<0>", plain))


@cache
def reach_of(pattern: Regexp) -> Reach | None:
    tokens = [*_TOKEN.finditer(pattern.source)]
    parts = [token[0] for token in tokens]
    is_read = "".join(parts) == pattern.source and pattern.source.isascii()
    if not is_read or pattern.options & _EXTENDED or by_ruby("a.match?('')", pattern):
        return None
    atoms = tuple(regexp_of(token[0], pattern.options) for token in tokens if token["atom"])
    last = parts[-1] if tokens[-1]["atom"] and "|" not in parts else None
    return Reach(atoms, len(tokens) == 1, last)
