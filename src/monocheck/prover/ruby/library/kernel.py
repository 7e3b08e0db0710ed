"""What every object does, the functions that need no receiver, and the built-in names."""

from typing import NoReturn

from monocheck.prover.machine.containers import DictCell, ListCell
from monocheck.prover.machine.control import Handler, Scope, machine
from monocheck.prover.ruby.library import streams
from monocheck.prover.ruby.runtime.dispatch import as_block, method, send
from monocheck.prover.ruby.runtime.interpreter import NotCovered, RubyError
from monocheck.prover.ruby.runtime.protocols import equal, forever, is_nil, truth
from monocheck.prover.ruby.runtime.values import BuiltIn, RubyProc, StringCell, Unusable, class_of
from monocheck.prover.terms.logic import both, either, negate
from monocheck.prover.terms.term import Refusal, Value

_CLASSES = ("Integer", "Float", "String", "Array", "Hash", "Symbol", "Range")
_OTHERS = ("Math", "ArgumentError", "RuntimeError", "StandardError")
CONSTANTS: dict[str, Value] = {
    **{name: BuiltIn(f"{name}.") for name in (*_CLASSES, *_OTHERS)},
    **{each.name: each for each in (streams.STDIN, streams.ARGF, streams.STDOUT)},
}
_SETTINGS = {"$/": "\n", "$;": None}
_FIXED = {
    "$<": streams.ARGF,
    "$>": streams.STDOUT,
    "$stdin": streams.STDIN,
    "$stdout": streams.STDOUT,
    "$*": None,  # set as a run begins
}
_RUBYS_OWN = (
    "$stderr",
    "$DEBUG",
    "$VERBOSE",
    "$FILENAME",
    "$LOAD_PATH",
    "$LOADED_FEATURES",
    "$PROGRAM_NAME",
)


def global_named(name: str, *, is_written: bool) -> Value:
    """The value that it starts with. Most of Ruby's own change how something else works."""
    if name in _FIXED and not is_written:
        return _FIXED[name]
    if name in _SETTINGS or (name[1:].isidentifier() and name not in (*_FIXED, *_RUBYS_OWN)):
        return _SETTINGS.get(name)
    raise Refusal(f"setting {name}" if is_written else name)


method("Object", "== eql?")(lambda one, other: equal(one, other))
method("Object", "!=")(lambda one, other: negate(truth(send(one, "==", (other,)))))
method("Object", "!")(lambda value: negate(truth(value)))
method("Object", "nil?")(lambda value: is_nil(value))
method("Object", "itself")(lambda value: value)
method("Object", "then")(lambda value, *, block: block.call(value))
method("Object", "tap")(lambda value, *, block: (block.call(value), value)[1])
method("String Symbol NilClass Boolean Array", "===")(lambda one, other: equal(one, other))
method("Integer Float Symbol NilClass Boolean", "dup")(lambda value: value)
method("NilClass", "to_a")(lambda _: ListCell(()))
method("NilClass", "to_i")(lambda _: 0)
method("NilClass Boolean", "&")(lambda one, other: both(truth(one), truth(other)))
method("NilClass Boolean", "|")(lambda one, other: either(truth(one), truth(other)))
method("NilClass Boolean", "^")(lambda one, other: negate(equal(truth(one), truth(other))))
method("Proc", "call [] === yield")(lambda own, *args: own.call(*args))
method("Symbol", "to_proc")(lambda name: as_block(name))
method("Kernel", "proc")(lambda _, *, block: block)


@method("Object", "freeze")
def _freeze(value: Value) -> Value:
    """A later change is refused."""
    if type(value) is StringCell:
        raise NotCovered
    if type(value) in (ListCell, DictCell):
        value.kind = tuple
    return value


@method("Object", "is_a? kind_of? instance_of?")
def _is_a(value: Value, kind: Value) -> Value:
    if type(kind) is not BuiltIn or kind.name[:-1] not in _CLASSES:
        raise NotCovered
    return class_of(value) == kind.name[:-1]


for _name in _CLASSES:
    method(f"{_name}.", "===")(lambda kind, value: send(value, "is_a?", (kind,)))


@method("Kernel", "loop")
def _loop(_: Value, *, block: RubyProc) -> Value:
    def turn(scope: Scope) -> None:
        at_the_end = Handler((StopIteration,), scope, Unusable())
        machine.handling((*machine.handlers, at_the_end), block.call)

    return forever(turn)


@method("Kernel", "exit")
def _leave(_: Value, status: Value = True) -> NoReturn:
    machine.throw(SystemExit)


@method("Kernel", "abort raise fail")
def _fail(_: Value, *args: Value) -> NoReturn:
    machine.throw(RubyError)
