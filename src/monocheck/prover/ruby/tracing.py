"""A Ruby encoder whose expressions' values are noted, in the model and in real runs.

The real Ruby runs a copy of the source, with a call around each expression that can take one.
"""

import json
import re
import subprocess
from codecs import BOM_UTF8
from collections import defaultdict
from collections.abc import Callable, Sequence
from pathlib import Path

from monocheck.prover.machine.trace import DEEPEST, RealRun, TracedEncoder, ValueTrace, written
from monocheck.prover.ruby import program
from monocheck.prover.ruby.library.hashes import stored_form
from monocheck.prover.ruby.runtime.interpreter import COMMAND
from monocheck.prover.ruby.runtime.values import Unusable
from monocheck.prover.ruby.syntax.expressions import RubyCode
from monocheck.prover.ruby.syntax.statements import RubyStatements
from monocheck.prover.ruby.syntax.tree import RubyNode, walk
from monocheck.prover.terms.term import Refusal, Value

_TRACER = Path(__file__).with_name("tracer.rb")
_WATCHED = re.compile(
    r".*CALL|ITER|YIELD|MATCH\d|CASE2?|OP_ASGN.*|[DGIL]VAR|CONST|(?:NTH|BACK)_REF"
)
_OPENINGS = {
    "DSTR": b'"',
    "LIST": b"[",
    "ARGSCAT": b"[",
    "ARGSPUSH": b"[",
    "SPLAT": b"[",
    "HASH": b"{",
}
_ASSIGNS_A_NAME = re.compile(r"[DGIL]ASGN|CDECL|OP_ASGN_(?:AND|OR)")
_SCALARS: dict[str, Callable[[Value], Value]] = {
    "symbol": str.encode,
    "integer": lambda digits: int(digits, 16),
    "float": float,
    "other": lambda _: ...,
}
_BEFORE_TEXT, _AFTER_TEXT = (
    re.compile(rb"""["'](?: |\\\n)*\Z"""),
    re.compile(rb"""(?: |\\\n)*["']"""),
)
_NEEDS_A_SPACE = re.compile(rb"[\w?:\x80-\xff]")


def _at_its_start(node: RubyNode) -> list[RubyNode]:
    """In `x += 1`, the tree has a call and a read that the source has not."""
    return [each for each in walk(node) if each is not node and each.span[:1] == node.span[:1]]


def _starts_with_an_item(node: RubyNode) -> bool:
    """As in `x = [1], 2`, where the bracket is not the list's own."""
    return any(each.span != node.span for each in _at_its_start(node))


def _is_watched(node: RubyNode) -> bool:
    start, end = node.span
    before, own, after = node.source[:start], node.source[start:end], node.source[end:]
    if re.fullmatch(rb"\w+:", own):  # as in {x:}
        return False
    if node.kind == "DSTR" and (_BEFORE_TEXT.search(before) or _AFTER_TEXT.match(after)):
        return False  # it is one of several that make one string
    if node.kind.startswith("CASE") and b"return" in own:  # the parser may have dropped it
        return False
    if node.kind in _OPENINGS and before.rstrip().endswith(b"*"):  # its span may hold later items
        return False
    if node.kind in _OPENINGS:
        return own.startswith(_OPENINGS[node.kind]) and (
            node.kind == "DSTR" or not _starts_with_an_item(node)
        )
    is_an_update = _ASSIGNS_A_NAME.fullmatch(node.kind) and _at_its_start(node)
    return bool(is_an_update or _WATCHED.fullmatch(node.kind))


def load(source: bytes) -> TracedEncoder:
    trace, source = ValueTrace(Unusable), source.removeprefix(BOM_UTF8)  # no span counts it

    class Compiler(RubyStatements):
        has_sites = False

        def compile(self, node: RubyNode | None) -> RubyCode:
            if node is None or not node.span:
                return super().compile(node)
            is_watched = _is_watched(node)
            is_an_assignment = _ASSIGNS_A_NAME.fullmatch(node.kind)
            for inner in _at_its_start(node) if is_watched else ():
                if is_an_assignment or inner.span == node.span:  # as the power is in `-2**n`
                    inner.span = ()
            if node.kind == "FCALL" and node.parts[0] == "eval" and node.parts[1]:
                if node.parts[1].kind != "LIST":
                    raise Refusal("eval with * or &")
                trace.spot((node.source, *node.parts[1].span, b"copy"), node.line)
            name, code = (node.source, *node.span, b"seen"), super().compile(node)
            return trace.watched(trace.spot(name, node.line), code) if is_watched else code

    def really_run(inputs: Sequence[str], takes_argument: bool) -> list[RealRun]:
        calls = defaultdict[bytes, list[Value]](list, {source: []})
        for (text, *call), spot in trace.spots.items():
            calls[text].append((*call, spot))
        copies = [(text, _with_calls(text, own)) for text, own in calls.items()]
        job = {
            "copies": [[each.hex() for each in pair] for pair in copies],
            "depth": DEEPEST,
            "inputs": inputs,
            "takes_argument": takes_argument,
        }
        run = subprocess.run(
            [*COMMAND, _TRACER], input=json.dumps(job).encode(), capture_output=True
        )
        return [{}, *map(_real_run, run.stdout.splitlines())]

    return TracedEncoder(trace, trace.logging(program.load(source, Compiler)), really_run)


def _with_calls(source: bytes, calls: list[tuple[int, int, bytes, int]]) -> bytes:
    """At one place, calls end before others begin, and an outer one begins first."""
    insertions = []
    for start, end, name, spot in calls:
        before = source[start - 1 : start]
        braces = b"{}" if before == b"#" else b""  # as in "#$x"
        opening = b" " if _NEEDS_A_SPACE.match(before) else braces[:1]
        insertions.append((start, -end, opening + b"MonocheckTracer.%s(%d,(" % (name, spot)))
        insertions.append((end, -len(source) - 1 - start, b"))" + braces[1:]))
    pieces, done = [], 0
    for at, _, text in sorted(insertions):
        pieces += [source[done:at], text]
        done = at
    return b"".join([*pieces, source[done:]])


def _real_run(line: bytes) -> RealRun:
    distinct, seen = json.loads(line, object_hook=_read)
    values = [*map(written, distinct)]
    return {spot: [values[at] for at in places] for spot, places in seen}


def _read(tagged: dict[str, Value]) -> Value:
    ((kind, data),) = tagged.items()
    if kind in ("binary", "text"):
        return bytes.fromhex(data).decode(
            "ascii" if kind == "binary" else "utf-8", "surrogateescape"
        )
    if kind == "hash":
        return sorted(([_as_a_key(key), value] for key, value in data), key=lambda p: written(p[0]))
    return _SCALARS[kind](data)


def _as_a_key(data: Value) -> Value:
    return [*map(_as_a_key, data)] if type(data) is list else stored_form(data)
