"""Regular expressions, as far as Ruby's and Python's engines agree on them."""

import re
from collections.abc import Iterator
from functools import cache

from monocheck.prover.ruby.values import NotCovered
from monocheck.prover.terms.term import Refusal

_IGNORE_CASE, _DOT_MATCHES_ALL, _FIXED_ENCODING = 1, 4, 16
_ESCAPE = r"\\[dDwWsSnt]|\\[!-/:-@\[-`{-~ ]"
_TOKEN = re.compile(
    rf"(?P<atom>{_ESCAPE}|\[\^?(?:{_ESCAPE}|[^][\\&|~])+\]|[^][\\(){{}}|*+?^$])"
    r"|(?P<repeat>(?:[*+?]|\{\d+,\d*\}|\{,\d+\})\??|\{\d+\})(?![*+?{])"
    r"|(?P<context>[$^]|\\[Azb]|\(\?[=!]|\\[1-9](?!\d))"
    r"|(?P<open>\(\?:|\((?!\?))|(?P<close>\))|\|"
)
_TRANSLATED = {"^": r"(?:\A|(?<=\n)(?!\Z))", r"\z": r"\Z"}


class Regexp:
    name = "Regexp"

    def __init__(self, source: str, flags: re.RegexFlag) -> None:
        tokens = [*_tokens(source)]
        parts = [_TRANSLATED.get(token[0], token[0]) for token in tokens]
        self.compiled = re.compile("".join(parts), flags)
        # Each matches one character, and every character of a match is matched by one.
        self._atoms = [re.compile(token[0], flags) for token in tokens if token["atom"]]
        self.is_one_character = len(tokens) == len(self._atoms) == 1
        self.is_local = not any(token["context"] for token in tokens) and not self.compiled.match(
            ""
        )
        self.ends_at = parts[-1] if tokens and tokens[-1]["atom"] and "|" not in parts else None
        self.needs_ascii = bool(flags & re.IGNORECASE) or r"\b" in parts
        opened = []
        for at, token in enumerate(tokens):
            if token["open"] or token[0] in ("(?=", "(?!"):
                opened.append(at)
            elif token["close"]:
                first = opened.pop()
                is_repeated = at + 1 < len(tokens) and tokens[at + 1]["repeat"]
                has_context = any(each["context"] for each in tokens[first:at])
                if is_repeated and (has_context or re.match("".join(parts[first : at + 1]), "")):
                    raise re.error("engines differ on repeating what may be empty")

    def atoms_matching(self, codes: frozenset[int]) -> int:
        """How many of its atoms match one of these characters."""
        characters = "".join(map(chr, codes))
        return sum(bool(atom.search(characters)) for atom in self._atoms)

    def matches(self, subject: str) -> Iterator[re.Match[str]]:
        """After an empty match Ruby moves on, where Python would look for a longer one."""
        if self.needs_ascii and not subject.isascii():
            raise NotCovered
        at = 0
        while at <= len(subject) and (found := self.compiled.search(subject, at)):
            yield found
            at = found.end() + (not found[0])


def _tokens(source: str) -> Iterator[re.Match[str]]:
    at = 0
    while at < len(source):
        if not (token := _TOKEN.match(source, at)) or "--" in token[0]:
            raise re.error("not modelled")
        yield token
        at = token.end()


@cache
def regexp_of(source: str, options: int = 0) -> Regexp:
    flags = re.ASCII | re.MULTILINE
    flags |= re.IGNORECASE if options & _IGNORE_CASE else 0
    flags |= re.DOTALL if options & _DOT_MATCHES_ALL else 0
    try:
        if options & ~(_IGNORE_CASE | _DOT_MATCHES_ALL | _FIXED_ENCODING):
            raise re.error("not modelled")
        if options & _IGNORE_CASE and not source.isascii():
            raise re.error("not modelled")
        return Regexp(source, flags)
    except re.error:
        raise Refusal(f"the regexp /{source}/") from None


def literally(plain: str) -> Regexp:
    return regexp_of(re.sub(r"[!-/:-@\[-`{-~]", r"\\\g<0>", plain))
