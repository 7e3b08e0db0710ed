"""What happens at a call of one of the program's functions."""

import ast

from monocheck.prover.machine.containers import DictCell
from monocheck.prover.machine.values import Items
from monocheck.prover.terms.term import Raised, Value


class Parameters:
    def __init__(self, node: ast.arguments) -> None:
        self.positional = [each.arg for each in (*node.posonlyargs, *node.args)]
        self.rest = node.vararg.arg if node.vararg else None
        self.named = [*self.positional, *(each.arg for each in node.kwonlyargs)]
        self.others = node.kwarg.arg if node.kwarg else None
        self.all = [*self.named, *filter(None, [self.rest, self.others])]
        del self.named[: len(node.posonlyargs)]
        optional = self.positional[len(self.positional) - len(node.defaults) :]
        keywords = zip(node.kwonlyargs, node.kw_defaults, strict=True)
        self.defaults = dict(zip(optional, node.defaults, strict=True))
        self.defaults |= {each.arg: default for each, default in keywords if default}

    def bind(
        self, defaults: dict[str, Value], args: Items, named: dict[str, Value]
    ) -> dict[str, Value]:
        given = dict(zip(self.positional, args, strict=False))
        if len(args) == len(self.all) and not named and len(given) == len(args):
            return given
        if self.others:
            given[self.others] = others = DictCell()
            for name in [name for name in named if name not in self.named]:
                others.put(name, named.pop(name))
        is_misnamed = any(name in given or name not in self.named for name in named)
        if self.rest:
            given[self.rest] = args[len(self.positional) :]
        given = defaults | given | named
        if (
            is_misnamed
            or len(given) < len(self.all)
            or (args[len(self.positional) :] and not self.rest)
        ):
            raise Raised(TypeError)
        return given
