"""A Python encoder, ready to run on the machine; and `eval` and `exec`, which compile more."""

import ast
from collections.abc import Callable
from functools import cache, partial

from monocheck.prover.machine import text
from monocheck.prover.machine.control import HeapCell, machine
from monocheck.prover.machine.values import Opaque
from monocheck.prover.python import interpreted
from monocheck.prover.python.library import (
    callables,
    encodings,
    iteration,
    literals,
    patterns,
    pure,
    streams,
)
from monocheck.prover.python.prelude import run_prelude
from monocheck.prover.python.runtime.objects import Code, models
from monocheck.prover.python.runtime.protocols import equal
from monocheck.prover.python.syntax.names import Globals, block_of
from monocheck.prover.python.syntax.statements import StatementCompiler
from monocheck.prover.terms.tables import tabulate, values_of
from monocheck.prover.terms.term import Refusal, Term, Value, lines

# Each registers its models on import.
__all__ = [
    "callables",
    "encodings",
    "interpreted",
    "iteration",
    "literals",
    "load",
    "patterns",
    "pure",
]

FIELDS_ALONE = (
    ast.Expression,
    ast.Tuple,
    ast.List,
    ast.Name,
    ast.Load,
    ast.Constant,
    ast.UnaryOp,
    ast.USub,
)
_DELIMITERS = frozenset(",;()[] \n")
_INNER_SCOPES = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp, ast.ClassDef)
_FIELD = "field·"  # begins the name that stands for one
_FLAGS = {"true", "false"}


class PythonProgram(streams.Streams):
    """An encoder, with all that it keeps from one shape to the next."""

    def __init__(self, source: bytes, compiler: type[StatementCompiler]) -> None:
        super().__init__()
        try:
            tree = compiler.parse(source, "exec")
        except (SyntaxError, ValueError) as error:
            lines[:] = [getattr(error, "lineno", None) or 0]
            raise Refusal("source that does not parse") from None
        machine.world, self.frames, self._local_names = self, (Globals(),), _local_names(tree)
        self._strays = _strays(tree)
        self._compiled = cache(partial(_compiled, compiler()))
        statements = [compiler().body([statement]) for statement in tree.body]
        self.prelude = run_prelude(statements, self.frames)
        self._statements, self._epoch = statements[self.prelude :], machine.epoch

    def run(self, state: Value, takes_argument: bool) -> None:
        machine.world, machine.epoch = self, self._epoch
        start = machine.mark()
        self.begin(state, takes_argument)
        try:
            for statement in self._statements:
                statement(self.frames)
        finally:
            machine.rewind(start)

    def run_text(self, source: str, mode: str, *, has_fields: bool = False) -> Value:
        code, names, local_names, strays = self._compiled(source, mode, has_fields, lines[-1])
        if mode == "exec" and "exec" in self._strays:
            raise Refusal("exec in a comprehension, or under another name")
        if mode == "eval" and names & self._local_names:
            raise Refusal("eval of a name that may be local")
        if mode == "eval" and "eval" in self._strays and not names <= _FLAGS:
            raise Refusal("eval of a name, where the library may call it among names of its own")
        self._local_names |= local_names
        self._strays |= strays
        where = lines[:]
        value = code(self.frames)
        lines[:] = where
        return value


def load(source: bytes) -> Callable[[Value, bool], None]:
    return PythonProgram(source, StatementCompiler).run


def _local_names(tree: ast.AST) -> set[str]:
    names: set[str] = set()
    for node in ast.walk(tree):
        if isinstance(node, ast.arg):
            names.add(node.arg)
        elif isinstance(node, ast.FunctionDef | ast.ClassDef):
            names |= block_of(node.body).own
        elif isinstance(node, ast.Lambda | ast.comprehension):
            names |= block_of([node.body if isinstance(node, ast.Lambda) else node.target]).own
    return names


def _strays(tree: ast.AST) -> set[str]:
    """Those of `eval` and `exec` that may run among names which the prover does not know of.

    Either may if it is passed on as a value. In a comprehension or a class, `exec` sets no global.
    """
    nodes = [*ast.walk(tree)]
    called = {node.func for node in nodes if isinstance(node, ast.Call)}
    inner = {each for node in nodes if isinstance(node, _INNER_SCOPES) for each in ast.walk(node)}
    at_home = {"eval": called, "exec": called - inner}
    uses = [node for node in nodes if isinstance(node, ast.Name) and node.id in at_home]
    return {node.id for node in uses if node not in at_home[node.id]}


def _compiled(
    compiler: StatementCompiler, source: str, mode: str, has_fields: bool, line: int
) -> tuple[Code, set[str], set[str], set[str]]:
    """With the names that must not be local around it, those local within it, and its strays."""
    try:
        tree = compiler.parse(source.lstrip(" \t") if mode == "eval" else source, mode)
        compile(tree, "<string>", mode)
    except SyntaxError:
        raise Refusal(f"{mode} of text that does not parse") from None
    for node in ast.walk(tree):
        node.lineno = line  # type: ignore[attr-defined]
    names = {node.id for node in ast.walk(tree) if isinstance(node, ast.Name)}
    for node in ast.walk(tree) if has_fields else ():
        if isinstance(node, ast.Name) and node.id.startswith(_FIELD):
            names.discard(node.id)
            node.id = f" {node.id}"  # which no program can spell
    if mode == "eval" and (block_of([tree]).own or "exec" in names):
        raise Refusal("an eval that sets a name")
    if has_fields and not all(isinstance(node, FIELDS_ALONE) for node in ast.walk(tree)):
        raise Refusal("eval of code that depends on the state")
    assert isinstance(tree, ast.Module | ast.Expression)
    code = compiler.body(tree.body) if isinstance(tree, ast.Module) else compiler.compile(tree.body)
    return code, names, _local_names(tree), _strays(tree)


def _evaluate_field(piece: Term) -> Value:
    if text.always_matches(r"0|-?[1-9][0-9]*", piece):
        return tabulate(int, piece)
    if len(values_of(piece)) > 2 or not all(map(str.isidentifier, values_of(piece))):
        raise Refusal("eval of code that depends on the state")
    first, second = values_of(piece)
    is_first = equal(piece, first)
    run = partial(machine.world.run_text, mode="eval")
    return machine.branch(is_first, partial(run, first), partial(run, second))


@models(eval)
def _eval(source: Value) -> Value:
    """Each field of the state is a literal or a name, and stands between delimiters."""
    if text.empty_of(source) != "" or Opaque in map(type, text.pieces_of(source)):
        raise Refusal("eval of this value")
    if type(source) is Term:
        return _evaluate_field(source)
    pieces, parts = text.pieces_of(source), list[str]()
    if type(source) is not str and not all(
        type(p) is Term or set(p) <= _DELIMITERS | set("0123456789-TFtfaelrsu") for p in pieces
    ):
        raise Refusal("eval of code that depends on the state")
    for at, piece in enumerate(pieces):
        if type(piece) is Term:
            before, after = (" ", *pieces)[at], (*pieces, " ")[at + 1]
            if Term in (type(before), type(after)) or not {before[-1], after[0]} <= _DELIMITERS:
                raise Refusal("eval of code that depends on the state")
            if "".join(parts).rstrip()[-1:] not in ("", ",", "(", "[", ";"):
                raise Refusal("eval of a field whose minus sign may be an operator")
            piece = f"{_FIELD}{len(parts)}"
            machine.world.frames[0][f" {piece}"] = HeapCell(_evaluate_field(pieces[at]))
        parts.append(piece)
    return machine.world.run_text("".join(parts), "eval", has_fields=type(source) is not str)


@models(exec)
def _exec(source: Value) -> None:
    if type(source) is not str or len(lines) > 1:
        raise Refusal("exec in a function, or of code that depends on the state")
    machine.world.run_text(source, "exec")
