"""Literals, variables, assignments and calls, compiled into closures."""

import operator
import re
from collections.abc import Callable, Hashable
from functools import partial
from typing import NoReturn

from monocheck.prover.machine import sequences, text
from monocheck.prover.machine.containers import DictCell, ListCell
from monocheck.prover.machine.control import HeapCell, machine, noting
from monocheck.prover.machine.merging import merge
from monocheck.prover.machine.sites import site_of
from monocheck.prover.machine.values import ABSENT, Items, Maybe, Union
from monocheck.prover.ruby.library import hashes, kernel
from monocheck.prover.ruby.runtime.dispatch import RubyFrame, as_block, call_function, send
from monocheck.prover.ruby.runtime.protocols import is_nil, padded, splat, truth, unpacked
from monocheck.prover.ruby.runtime.values import (
    RubyRange,
    StringCell,
    cases,
    class_of,
    string,
    without,
)
from monocheck.prover.ruby.strings import patterns
from monocheck.prover.ruby.strings.formatting import to_text
from monocheck.prover.ruby.strings.regexps import regexp_of
from monocheck.prover.ruby.syntax.sharing import (
    Sharing,
    encoding_of,
    formats_characters,
    is_mutator,
)
from monocheck.prover.ruby.syntax.tree import RubyNode, text_of
from monocheck.prover.terms.logic import negate
from monocheck.prover.terms.term import Refusal, Value, lines

RubyFrames = tuple[RubyFrame, ...]  # a method's, then one for each block around this point
RubyCode = Callable[[RubyFrames], Value]
_Setter = Callable[[Value], Value]
Test = Callable[[Value], Value]
SELF, BLOCK = range(2)  # keys of a method's frame

_ON_FIXED_INTEGERS: dict[str, Callable[[int, int], Value]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "<": operator.lt,
    ">": operator.gt,
    "==": operator.eq,
}
_COMPARISONS = ("<", "<=", ">", ">=", "==", "!=", "===", "!")
_TAKE_ANY_NUMBER = ("print", "puts", "write", "push", "append", "unshift")  # of arguments
_TAKE_A_BUFFER = ("inject", "reduce", "each_with_object")
_NAMES = {
    "RESCUE": "rescue",
    "ENSURE": "ensure",
    "XSTR": "a shell command",
    "DXSTR": "a shell command",
    "DEFINED": "defined?",
    "FLIP2": "a flip-flop",
    "FLIP3": "a flip-flop",
    "MATCH": "a regexp as a condition",
    "DREGX": "a regexp with #{} in it",
    "DSYM": "a symbol with #{} in it",
    "CASE3": "pattern matching",
    "POSTEXE": "END",
    "VALIAS": "alias",
    "FILE": "__FILE__",
}


def _refuse(what: str, line: int) -> NoReturn:
    lines[-1] = line
    raise Refusal(what)


def _may_change(value: Value) -> bool:
    if type(value) is Union:
        return _may_change(value.first) or _may_change(value.second)
    return type(value) is StringCell


def _is_a_test(node: RubyNode) -> bool:
    call = node.parts[0] if node.kind == "ITER" else node
    name = call.parts[call.kind not in ("FCALL", "VCALL")]
    return name in _COMPARISONS or name.endswith("?")


def truthy_part(value: Value) -> Value:
    found = without(value, (None, False))
    return value if found is ABSENT else found


def falsy_part(value: Value) -> Value:
    return merge(is_nil(value), None, False)


class RubyExpressions:
    lines = lines  # where it notes the line that is running
    has_sites = True  # states are chosen to vary its expressions

    def __init__(self, sharing: Sharing, scopes: tuple[tuple[str | None, ...], ...]) -> None:
        self.sharing, self.scopes = sharing, scopes

    def compile(self, node: RubyNode | None) -> RubyCode:
        """Syntax that is not modelled is refused anywhere, since no run could be watched in it."""
        if node is None:
            return lambda frames: None
        outer, self.lines[-1] = self.lines[-1], node.line
        if not hasattr(self, f"_{node.kind}"):
            raise Refusal(_NAMES.get(node.kind, node.kind.lower()))
        code: RubyCode = getattr(self, f"_{node.kind}")(node)
        self.lines[-1] = outer
        if not node.kind.endswith(("CALL", "ITER")):
            return code
        return self.noted(node, node.line, code, is_a_test=_is_a_test(node))

    def noted(self, name: Hashable, line: int, code: Test, *, is_a_test: bool) -> Test:
        return noting(site_of(name, line, is_a_test=is_a_test), code) if self.has_sites else code

    def tester(self, node: RubyNode) -> Test:
        """Gives the truth of the value that this node tests."""
        return self.noted((node, truth), node.line, truth, is_a_test=True)

    def _LIT(self, node: RubyNode) -> RubyCode:
        (literal,) = node.parts
        if type(literal) is not RubyNode:
            value = literal.encode() if type(literal) is str else literal
        elif literal.kind == "text":
            value = text_of(literal)
        elif literal.kind == "regexp":
            value = regexp_of(text_of(literal.parts[0]), literal.parts[1])
        elif literal.kind == "float" and "Inf" not in literal.parts[0]:
            value = float(literal.parts[0])
        else:
            raise Refusal(f"this {literal.kind}")
        return lambda frames: value

    _INTEGER = _FLOAT = _SYM = _REGX = _LIT

    def _NIL(self, node: RubyNode) -> RubyCode:
        value = {"TRUE": True, "FALSE": False}.get(node.kind)
        return lambda frames: value

    _TRUE = _FALSE = _NIL

    def _text(self, node: RubyNode) -> RubyCode:
        value = text_of(node)
        return lambda frames: value

    def _STR(self, node: RubyNode) -> RubyCode:
        return self._text(node.parts[0])

    def _EVSTR(self, node: RubyNode) -> RubyCode:
        return self.compile(node.parts[0])

    def _DSTR(self, node: RubyNode) -> RubyCode:
        start, first, rest = node.parts
        codes = [
            self.compile(each) for each in (start, first, *(rest.parts if rest else ())) if each
        ]

        def interpolate(frames: RubyFrames) -> Value:
            # A string is read at the end, when a later part may have changed it.
            parts = [_deferred(code(frames)) for code in codes]
            return text.concatenate("", map(string, parts))

        return interpolate

    def items(self, node: RubyNode | None) -> Callable[[RubyFrames], Items]:
        """Of a list of arguments, or of an array."""
        if node is None or node.kind in ("LIST", "VALUES", "ZLIST"):
            codes = [*map(self.compile, node.parts[:-1] if node else ())]
            return (
                (lambda frames: (codes[0](frames),)) if len(codes) == 1 else partial(_values, codes)
            )
        if node.kind == "SPLAT":
            code = self.compile(node.parts[0])
            return lambda frames: splat(code(frames))
        if node.kind not in ("ARGSCAT", "ARGSPUSH"):
            raise Refusal("arguments of this kind")
        head, tail = self.items(node.parts[0]), self.compile(node.parts[1])
        if node.kind == "ARGSCAT":
            return lambda frames: head(frames) + splat(tail(frames))
        return lambda frames: (*head(frames), tail(frames))

    def _LIST(self, node: RubyNode) -> RubyCode:
        items = self.items(node)
        return lambda frames: ListCell(items(frames))

    _ZLIST = _VALUES = _SPLAT = _ARGSCAT = _ARGSPUSH = _LIST

    def _HASH(self, node: RubyNode) -> RubyCode:
        if node.parts[0] and None in node.parts[0].parts[:-1]:
            raise Refusal("** on a hash")
        items = self.items(node.parts[0])

        def make(frames: RubyFrames) -> DictCell:
            table, given = DictCell(), items(frames)
            for key, value in zip(given[::2], given[1::2], strict=True):
                hashes.store(table, key, value)
            return table

        return make

    def _DOT2(self, node: RubyNode) -> RubyCode:
        first, last = map(self.compile, node.parts)
        is_exclusive = node.kind == "DOT3"

        def make(frames: RubyFrames) -> Value:
            start, end = first(frames), last(frames)
            return cases(start, lambda one: cases(end, lambda z: RubyRange(one, z, is_exclusive)))

        return make

    _DOT3 = _DOT2

    def _SELF(self, node: RubyNode) -> RubyCode:
        return lambda frames: frames[0][SELF]

    def depth_of(self, name: str) -> int:
        for depth in reversed(range(len(self.scopes))):
            if name in self.scopes[depth]:
                return depth
        raise Refusal(f"the variable {name}")

    def _cell(self, name: str, *, is_written: bool) -> Callable[[RubyFrames], HeapCell]:
        if name == "$_":
            return lambda frames: frames[0][name]
        if name[0] == "@":  # of the only object there is
            return lambda frames: machine.world.cell(name)
        if name[0] == "$":
            first_value = kernel.global_named(name, is_written=is_written)
            return lambda frames: machine.world.cell(name, first_value)
        depth = self.depth_of(name)
        return lambda frames: frames[depth][name]

    def _LVAR(self, node: RubyNode) -> RubyCode:
        (name,) = node.parts
        if name is None:
            raise Refusal("a variable with no name")
        depth = self.depth_of(name)
        return lambda frames: frames[depth][name].value

    _DVAR = _LVAR

    def _GVAR(self, node: RubyNode) -> RubyCode:
        cell = self._cell(node.parts[0], is_written=False)
        return lambda frames: cell(frames).value

    _IVAR = _GVAR

    def _CONST(self, node: RubyNode) -> RubyCode:
        name = node.parts[0]

        def read(frames: RubyFrames) -> Value:
            value = kernel.CONSTANTS.get(name) or machine.world.cell(name, ABSENT).value
            return _refuse(name, node.line) if type(value) is Maybe else value

        return read

    def _NTH_REF(self, node: RubyNode) -> RubyCode:
        (name,) = node.parts
        if name != "$&" and not re.fullmatch(r"\$[1-9]", name):
            raise Refusal(name)
        number = 0 if name == "$&" else int(name[1:])
        return lambda frames: patterns.group(frames[0]["$~"].value, number)

    _BACK_REF = _NTH_REF

    def target(self, node: Value) -> Callable[[RubyFrames], _Setter]:
        """Its receiver and its indexes are evaluated before the value is."""
        if type(node) is str:  # a `*` with no name
            return lambda frames: lambda value: None
        if node.kind == "MASGN":
            return self._targets(*node.parts[1:])
        if node.kind == "ATTRASGN" and node.parts[1].endswith("="):
            receiver, name = self.compile(node.parts[0]), node.parts[1]
            items = self.items(node.parts[2])

            def prepare(frames: RubyFrames) -> _Setter:
                owner, args = receiver(frames), _certain(items(frames))
                return lambda value: send(owner, name, (*args, value))

            return prepare
        name = node.parts[0]
        if node.kind == "CDECL" and type(name) is str:
            return lambda frames: partial(machine.write, machine.world.cell(name, ABSENT))
        if node.kind not in ("LASGN", "DASGN", "GASGN", "IASGN"):
            raise Refusal("an assignment of this kind")
        cell = self._cell(name, is_written=True)
        return lambda frames: partial(machine.write, cell(frames))

    def _targets(self, front: RubyNode | None, rest: Value) -> Callable[[RubyFrames], _Setter]:
        leading, trailing = front.parts[:-1] if front else (), ()
        if type(rest) is RubyNode and rest.kind == "POSTARG":
            rest, trailing = rest.parts[0], rest.parts[1].parts[:-1]
        targets = [self.target(each) for each in (*leading, *[rest] * bool(rest), *trailing)]

        def spread(value: Value) -> Items:
            items = unpacked(value)
            if not rest:
                return padded(items, len(leading))
            others = sequences.sliced(items, len(leading), None, None)
            cut = max(len(_certain(others)) - len(trailing), 0) if trailing else len(others)
            last = padded(others[cut:], len(trailing))
            return (*padded(items, len(leading)), ListCell(others[:cut]), *last)

        def prepare(frames: RubyFrames) -> _Setter:
            setters = [target(frames) for target in targets]
            return lambda value: [put(v) for put, v in zip(setters, spread(value), strict=True)]

        return prepare

    def changeable(self, node: RubyNode | None) -> RubyCode:
        """A string that is new here is put in a cell."""
        code = self.compile(node)
        if node is None or not self.sharing.is_new(node):
            return code
        encoding = encoding_of(node)

        def box(frames: RubyFrames) -> Value:
            value = code(frames)
            is_text = class_of(value) == "String" and type(value) is not StringCell
            return StringCell(value, encoding) if is_text else value

        return box

    def _LASGN(self, node: RubyNode) -> RubyCode:
        is_several = node.kind == "MASGN"
        source = node.parts[0 if is_several else -1]
        is_changed = not is_several and node.parts[0] in self.sharing.changed
        target, code = self.target(node), (self.changeable if is_changed else self.compile)(source)

        def assign(frames: RubyFrames) -> Value:
            put = target(frames)
            put(value := code(frames))
            return value

        return assign

    _DASGN = _GASGN = _IASGN = _CDECL = _MASGN = _LASGN

    def _ATTRASGN(self, node: RubyNode) -> RubyCode:
        receiver, name, items = (
            self.compile(node.parts[0]),
            node.parts[1],
            self.items(node.parts[2]),
        )
        if not name.endswith("="):
            raise Refusal("an assignment through &.")

        def assign(frames: RubyFrames) -> Value:
            owner, args = receiver(frames), _certain(items(frames))
            self.lines[-1] = node.line
            send(owner, name, args)
            return args[-1]

        return assign

    def _OP_ASGN_OR(self, node: RubyNode) -> RubyCode:
        return self.short_circuit(node.parts[1] == "||", self.compile(node.parts[0]), node.parts[2])

    _OP_ASGN_AND = _OP_ASGN_OR

    def short_circuit(self, is_or: bool, left: RubyCode, right: RubyNode) -> RubyCode:
        code, test = self.compile(right), self.tester(right)
        return lambda frames: _either_or(is_or, test, left(frames), partial(code, frames))

    def _OP_ASGN1(self, node: RubyNode) -> RubyCode:
        receiver, sign, index, source = node.parts
        if index and index.kind != "LIST":
            raise Refusal("* in the index of an assignment")
        owner_of, items, code = self.compile(receiver), self.items(index), self.compile(source)
        test = self.tester(node) if sign in ("||", "&&") else None

        def update(frames: RubyFrames) -> Value:
            owner, args = owner_of(frames), _certain(items(frames))
            self.lines[-1], machine.world.frame = node.line, frames[0]
            old = send(owner, "[]", args)

            def put(value: Value) -> Value:
                send(owner, "[]=", (*args, value))
                return value

            if test:
                return _either_or(sign == "||", test, old, lambda: put(code(frames)))
            return put(send(old, sign, (code(frames),)))

        return update

    def _MATCH2(self, node: RubyNode) -> RubyCode:
        if len(node.parts) > 2:
            raise Refusal("named groups")
        receiver, other = node.parts if node.kind == "MATCH2" else node.parts[::-1]
        args = RubyNode("LIST", node.line, (other, None))
        return self.call(RubyNode("CALL", node.line, (receiver, "=~", args)))

    _MATCH3 = _MATCH2

    def _OPCALL(self, node: RubyNode) -> RubyCode:
        receiver, name, args = node.parts
        if name == "==" and args and _asks_if_main(receiver, args.parts[0]):
            return lambda frames: True
        if name == "!" and args is None:
            code = self.compile(receiver)
            return lambda frames: negate(truth(code(frames)))
        if name in ("+@", "dup") and args is None and self.sharing.is_new(receiver):
            is_text = receiver.kind in ("STR", "DSTR")
            return self.changeable(receiver) if is_text else self.call(node)
        if (
            name not in _ON_FIXED_INTEGERS
            or not args
            or args.kind != "LIST"
            or len(args.parts) != 2
        ):
            return self.call(node)
        left, right, line = self.compile(receiver), self.compile(args.parts[0]), node.line
        function = _ON_FIXED_INTEGERS[name]

        def operate(frames: RubyFrames) -> Value:
            first, second = left(frames), right(frames)
            if type(first) is int and type(second) is int:
                return function(first, second)
            self.lines[-1] = line
            return send(first, name, (second,))

        return operate

    _CALL = _OPCALL

    def call(self, node: RubyNode, block_of: RubyCode | None = None) -> RubyCode:
        has_receiver, line = node.kind not in ("FCALL", "VCALL"), node.line
        name: str = node.parts[has_receiver]
        args = None if node.kind == "VCALL" else node.parts[-1]
        receiver = node.parts[0] if has_receiver else None
        if args and args.kind == "BLOCK_PASS":
            if args.parts[1] is None:
                raise Refusal("& with no name")
            args, passed = args.parts[0], self.compile(args.parts[1])
            block_of = lambda frames: as_block(passed(frames))  # noqa: E731
        needs_a_cell = is_mutator(name) or (name == "%" and formats_characters(receiver))
        owner_of = (self.changeable if needs_a_cell else self.compile)(receiver)
        is_sure = not args or args.kind == "LIST"
        items: Callable[[RubyFrames], Items]
        if args and is_sure and (name in _TAKE_A_BUFFER or formats_characters(args.parts[0])):
            items = partial(
                _values, [self.changeable(args.parts[0]), *map(self.compile, args.parts[1:-1])]
            )
        else:
            items = self.items(args)
        is_sure = is_sure or (name in _TAKE_ANY_NUMBER and name not in self.sharing.defined)

        def finish(frames: RubyFrames, owner: Value) -> Value:
            given = items(frames) if is_sure else _certain(items(frames))
            block = block_of and block_of(frames)
            self.lines[-1], machine.world.frame = line, frames[0]
            if has_receiver:
                return send(owner, name, given, block)
            return call_function(name, given, block)

        def unless_nil(frames: RubyFrames) -> Value:
            owner = owner_of(frames)
            rest = lambda: finish(frames, without(owner, (None,)))  # noqa: E731
            return machine.branch(is_nil(owner), lambda: None, rest)

        return unless_nil if node.kind == "QCALL" else lambda f: finish(f, owner_of(f))

    def _FCALL(self, node: RubyNode) -> RubyCode:
        return self.call(node)

    _VCALL = _QCALL = _FCALL


def _asks_if_main(*sides: RubyNode) -> bool:
    names = {side.parts[0] if side.kind == "GVAR" else side.kind for side in sides}
    return names in ({"FILE", "$0"}, {"FILE", "$PROGRAM_NAME"})


def _values(codes: list[RubyCode], frames: RubyFrames) -> Items:
    return tuple([code(frames) for code in codes])


def _deferred(value: Value) -> Value:
    if not _may_change(value):
        return to_text(value)
    return cases(value, lambda each: each if type(each) is StringCell else to_text(each))


def _either_or(is_or: bool, test: Test, left: Value, right: Callable[[], Value]) -> Value:
    if is_or:
        return machine.branch(test(left), partial(truthy_part, left), right)
    return machine.branch(test(left), right, partial(falsy_part, left))


def _certain(items: Items) -> Items:
    if not sequences.is_certain(items):
        raise Refusal("* on an array of uncertain length")
    return items
