"""Binding a call's arguments. A block is lenient with them, and a method or a lambda strict."""

from monocheck.prover.machine import sequences
from monocheck.prover.machine.containers import ListCell
from monocheck.prover.machine.values import Items
from monocheck.prover.ruby.runtime.protocols import padded, unpacked
from monocheck.prover.ruby.runtime.values import MISSING
from monocheck.prover.ruby.syntax.tree import RubyNode
from monocheck.prover.terms.term import Refusal


def _chain(link: RubyNode | None) -> list[RubyNode]:
    return [link.parts[0], *_chain(link.parts[1])] if link else []


class RubyParameters:
    """The positional ones are the first of their scope's variables."""

    def __init__(self, variables: tuple[str | None, ...], node: RubyNode | None) -> None:
        parts = node.parts if node else (0, None, None, None, 0, None, None, None, None, None)
        self.required, patterns, optional, _, trailing, late, rest, keywords = parts[:8]
        other_keywords, self.block = parts[8:]
        if late or trailing or keywords or other_keywords:
            raise Refusal("keywords, or a parameter after an optional one")
        self.optional = _chain(optional)
        leading = self.required + len(self.optional)
        has_comma = rest == "NODE_SPECIAL_EXCESSIVE_COMMA"
        # Some versions show a `*` only as a variable with no name.
        self.has_rest = variables[leading : leading + 1] == (None,) or bool(rest and not has_comma)
        self.names = variables[: leading + self.has_rest]
        is_one = not patterns or patterns.kind != "BLOCK"
        self.patterns: tuple[RubyNode, ...] = (
            (patterns,) * bool(patterns) if is_one else patterns.parts
        )
        if len(self.patterns) != self.names[: self.required].count(None):
            raise Refusal("parameters of this kind")
        self._unpacks = len(self.names) > 1 or has_comma

    def leniently(self, args: Items) -> Items:
        if len(args) == 1 and self._unpacks:
            args = unpacked(args[0])
        if self.has_rest:
            rest = ListCell(sequences.sliced(args, self.required, None, None))
            return (*padded(args, self.required), rest)
        fits = len(args) == self.required and sequences.is_certain(args)
        return args if fits else padded(args, self.required)

    def strictly(self, args: Items) -> Items:
        """A value for each name. `MISSING` asks for the default."""
        leading = len(self.names) - self.has_rest
        if len(args) < self.required or (len(args) > leading and not self.has_rest):
            raise Refusal("a call with too few or too many arguments")
        rest = (ListCell(args[leading:]),) if self.has_rest else ()
        return (*args[:leading], *[MISSING] * (leading - len(args)), *rest)
