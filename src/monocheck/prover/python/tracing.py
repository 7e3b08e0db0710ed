"""A Python encoder whose expressions' values are noted, in the model and in real runs."""

import ast
import json
import marshal
import subprocess
import sys
from collections import defaultdict
from collections.abc import Sequence

from monocheck.prover.machine.trace import DEEPEST, RealRun, TracedEncoder, ValueTrace
from monocheck.prover.python import tracer
from monocheck.prover.python.program import FIELDS_ALONE, PythonProgram
from monocheck.prover.python.runtime.objects import Code, Unmodelled
from monocheck.prover.python.syntax.statements import StatementCompiler
from monocheck.prover.terms.term import Value


def _unwatched(tree: ast.AST) -> set[ast.AST]:
    """Where Python allows no call, or where the model reads the state's fields without any code."""
    nodes, found = [*ast.walk(tree)], set[ast.AST]()
    if all(isinstance(node, FIELDS_ALONE) for node in nodes):
        return set(nodes)
    for node in nodes:
        if isinstance(node, ast.pattern):
            found.update(ast.walk(node))
        elif isinstance(node, ast.JoinedStr):
            found.update(node.values)
        elif isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant):
            found.add(node.value)
        elif isinstance(node, ast.Slice) or type(getattr(node, "ctx", ast.Load())) is not ast.Load:
            found.add(node)
    return found


def load(source: bytes) -> TracedEncoder:
    trace, names = ValueTrace(Unmodelled), dict[ast.AST, tuple[str, str, int]]()

    class Compiler(StatementCompiler):
        has_sites = False

        @staticmethod
        def parse(source: str | bytes, mode: str) -> Value:
            tree = ast.parse(source, mode=mode)
            origin = (source, mode) if isinstance(source, str) else (source.hex(), "main")
            nodes, unwatched = enumerate(ast.walk(tree)), _unwatched(tree)
            names.update({node: (*origin, at) for at, node in nodes if node not in unwatched})
            return tree

        def compile(self, node: ast.AST | None) -> Code:
            code = super().compile(node)
            if isinstance(node, ast.expr) and node in names:
                return trace.watched(trace.spot(names[node], node.lineno), code)
            return code

    program = trace.logging(PythonProgram)(source, Compiler)

    def really_run(inputs: Sequence[str], takes_argument: bool) -> list[RealRun]:
        spots = defaultdict[Value, list[tuple[int, int]]](list, {(source.hex(), "main"): []})
        for (*origin, at), spot in trace.spots.items():
            spots[tuple(origin)].append((at, spot))
        job = {
            "source": source.hex(),
            "spots": [(*origin, own) for origin, own in spots.items()],
            "prelude": program.prelude,
            "depth": DEEPEST,
            "inputs": inputs,
            "takes_argument": takes_argument,
        }
        command = [sys.executable, "-I", "-Xutf8", tracer.__file__]
        run = subprocess.run(command, input=json.dumps(job).encode(), capture_output=True)
        return [marshal.loads(bytes.fromhex(line.decode())) for line in run.stdout.splitlines()]

    return TracedEncoder(trace, trace.logging(program.run), really_run)
