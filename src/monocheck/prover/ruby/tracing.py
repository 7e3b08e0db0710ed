"""A Ruby encoder whose expressions' values are noted, in the model and in real runs.

The real Ruby runs a copy of the source, with a call around each variable and each other call.
"""

import json
import re
import subprocess
from codecs import BOM_UTF8
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

from monocheck.prover.machine.trace import DEEPEST, Tally, TracedEncoder, ValueTrace, fingerprint
from monocheck.prover.ruby import program
from monocheck.prover.ruby.library.hashes import stored_form
from monocheck.prover.ruby.runtime.interpreter import COMMAND
from monocheck.prover.ruby.runtime.values import Unusable
from monocheck.prover.ruby.syntax.expressions import RubyCode
from monocheck.prover.ruby.syntax.statements import RubyStatements
from monocheck.prover.ruby.syntax.tree import RubyNode, walk
from monocheck.prover.terms.term import Refusal, Value

_TRACER = Path(__file__).with_name("tracer.rb")
_WATCHED = re.compile(r".*CALL|ITER|[DGIL]VAR|CONST|(?:NTH|BACK)_REF")
_ASSIGNS_A_NAME = re.compile(r"[DGIL]ASGN|CDECL|OP_ASGN_(?:AND|OR)")
_NEEDS_A_SPACE = re.compile(rb"[\w?:\x80-\xff]")


def load(source: bytes) -> TracedEncoder:
    trace, source = ValueTrace(Unusable), source.removeprefix(BOM_UTF8)  # no span counts it

    class Compiler(RubyStatements):
        has_sites = False

        def compile(self, node: RubyNode | None) -> RubyCode:
            if node is None or not node.span:
                return super().compile(node)
            if _ASSIGNS_A_NAME.fullmatch(node.kind):  # `x += 1` has a call and a read in the tree
                for inner in walk(node):
                    inner.span = (
                        () if inner.span[:1] == node.span[:1] and inner is not node else inner.span
                    )
            if node.kind == "FCALL" and node.parts[0] == "eval" and node.parts[1]:
                code = node.parts[1].parts[0]
                if node.parts[1].kind != "LIST":
                    raise Refusal("eval with * or &")
                trace.spot((node.source, *code.span, b"copy"), node.line)
            compiled, (start, end) = super().compile(node), node.span
            is_short_form = node.source[start - 1 : start] == b"#" or node.source[end - 1] == ord(
                ":"
            )
            if is_short_form or not _WATCHED.fullmatch(node.kind):  # as in "#$x" and {x:}
                return compiled
            return trace.watched(
                trace.spot((node.source, start, end, b"seen"), node.line), compiled
            )

    def really_run(inputs: Sequence[str], takes_argument: bool) -> list[Tally]:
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
        return [Tally(), *map(_tally, run.stdout.splitlines())]

    return TracedEncoder(trace, program.load(source, Compiler), really_run)


def _with_calls(source: bytes, calls: list[tuple[int, int, bytes, int]]) -> bytes:
    """At one place, calls end before others begin, and an outer one begins first."""
    insertions = [(end, -len(source) - 1, b"))") for _, end, _, _ in calls]
    for start, end, name, spot in calls:
        space = b" " * bool(_NEEDS_A_SPACE.match(source[start - 1 : start]))
        insertions.append((start, -end, space + b"MonocheckTracer.%s(%d,(" % (name, spot)))
    pieces, done = [], 0
    for at, _, text in sorted(insertions):
        pieces += [source[done:at], text]
        done = at
    return b"".join([*pieces, source[done:]])


def _tally(line: bytes) -> Tally:
    tally = Tally()
    for (spot, data), count in json.loads(line, object_hook=_read):
        tally[spot, fingerprint(data)] += count * (data is not ...)
    return tally


def _read(written: dict[str, Value]) -> Value:
    ((kind, data),) = written.items()
    if kind in ("binary", "text"):
        return bytes.fromhex(data).decode(
            "ascii" if kind == "binary" else "utf-8", "surrogateescape"
        )
    if kind == "hash":
        return sorted(([_as_a_key(key), value] for key, value in data), key=fingerprint)
    return data.encode() if kind == "symbol" else int(data, 16) if kind == "integer" else ...


def _as_a_key(data: Value) -> Value:
    return [*map(_as_a_key, data)] if type(data) is list else stored_form(data)
