"""Binding a call's arguments. A block is lenient with them, and a method or a lambda strict."""

from itertools import takewhile

from monocheck.prover.machine import sequences
from monocheck.prover.machine.containers import DictCell, ListCell
from monocheck.prover.machine.values import Items
from monocheck.prover.ruby.protocols import padded, unpacked
from monocheck.prover.ruby.syntax import RubyNode
from monocheck.prover.ruby.values import MISSING
from monocheck.prover.terms.tables import is_plain
from monocheck.prover.terms.term import Refusal, Value


def _chain(link: RubyNode | None) -> list[RubyNode]:
    return [link.parts[0], *_chain(link.parts[1])] if link else []


class RubyParameters:
    """The positional ones are the first of their scope's variables."""

    def __init__(self, variables: tuple[str | None, ...], node: RubyNode | None) -> None:
        parts = node.parts if node else (0, None, None, None, 0, None, None, None, None, None)
        self.required, patterns, optional, _, self.trailing, late, rest, keywords = parts[:8]
        other_keywords, self.block = parts[8:]
        if late or (other_keywords and (not keywords or other_keywords.parts != (None,))):
            raise Refusal("parameters of this kind")
        self.optional, self.keywords = _chain(optional), _chain(keywords)
        leading = self.required + len(self.optional)
        has_comma = rest == "NODE_SPECIAL_EXCESSIVE_COMMA"
        # Some versions show a `*` only as a variable with no name.
        self.has_rest = variables[leading : leading + 1] == (None,) or bool(rest and not has_comma)
        self.names = variables[: leading + self.has_rest + self.trailing]
        is_one = not patterns or patterns.kind != "BLOCK"
        self.patterns: tuple[RubyNode, ...] = (
            (patterns,) * bool(patterns) if is_one else patterns.parts
        )
        if len(self.patterns) != self.names[: self.required].count(None):
            raise Refusal("parameters of this kind")
        is_several = leading + self.trailing > 1 or (self.has_rest and len(self.names) > 1)
        self._unpacks = is_several or has_comma
        self._is_simple = len(self.names) == self.required and not self.keywords

    def leniently(self, args: Items) -> Items:
        if self.keywords:
            raise Refusal("a block with keywords")
        if len(args) == 1 and self._unpacks:
            args = unpacked(args[0])
        if self._is_simple:
            return (
                args
                if len(args) == self.required and sequences.is_certain(args)
                else padded(args, self.required)
            )
        least = self.required + self.trailing
        if not sequences.is_certain(args):
            if self.optional or self.trailing:
                raise Refusal("these parameters, for an array of uncertain length")
            return (*padded(args, least), ListCell(sequences.sliced(args, least, None, None)))
        most = len(args) if self.has_rest else min(len(args), len(self.names))
        return self._placed(padded(args, max(least, most)))

    def strictly(self, args: Items) -> Items:
        """A value for each name, then for each keyword. `MISSING` asks for the default."""
        if self._is_simple and len(args) == self.required:
            return args
        least, named = self.required + self.trailing, dict[bytes, Value]()
        if self.keywords and (len(self.names) > least or len(args) == least + 1):
            if len(self.names) > least or type(args[-1]) is not DictCell:
                raise Refusal("keywords beside optional parameters")
            pairs = args[-1].pairs()
            args, named = args[:-1], dict(takewhile(lambda pair: type(pair) is tuple, pairs))
            if len(named) < len(pairs) or not is_plain(tuple(named)):
                raise Refusal("keywords that depend on the state")
        if len(args) < least or (len(args) > len(self.names) and not self.has_rest):
            raise Refusal("a call with too few or too many arguments")
        return (
            *self._placed(args),
            *(named.get(k.parts[0].encode(), MISSING) for k in self.keywords),
        )

    def _placed(self, args: Items) -> Items:
        end = len(args) - self.trailing
        leading = self.required + len(self.optional)
        front = args[: min(leading, end)]
        rest = (ListCell(args[len(front) : end]),) if self.has_rest else ()
        return (*front, *[MISSING] * (leading - len(front)), *rest, *args[end:])
