"""A Python encoder whose expressions' values are noted, in the model and in real runs."""

import ast
import json
import subprocess
import sys
from collections import defaultdict
from collections.abc import Sequence

from monocheck.prover.machine.trace import DEEPEST, Tally, TracedEncoder, ValueTrace
from monocheck.prover.python import tracer
from monocheck.prover.python.program import PythonProgram
from monocheck.prover.python.runtime.objects import Code, Unmodelled
from monocheck.prover.python.syntax.statements import StatementCompiler
from monocheck.prover.terms.term import Value

_UNWATCHED = (ast.Constant, ast.Slice, ast.FormattedValue)


def load(source: bytes) -> TracedEncoder:
    trace, names = ValueTrace(Unmodelled), dict[ast.AST, tuple[str, str, int]]()

    class Compiler(StatementCompiler):
        has_sites = remembers_calls = False

        @staticmethod
        def parse(source: str | bytes, mode: str) -> Value:
            tree = ast.parse(source, mode=mode)
            origin = (source, mode) if isinstance(source, str) else (source.hex(), "main")
            names.update({node: (*origin, at) for at, node in enumerate(ast.walk(tree))})
            return tree

        def compile(self, node: ast.AST | None) -> Code:
            code = super().compile(node)
            if not isinstance(node, ast.expr) or node not in names or isinstance(node, _UNWATCHED):
                return code
            is_read = isinstance(getattr(node, "ctx", ast.Load()), ast.Load)
            return trace.watched(trace.spot(names[node], node.lineno), code) if is_read else code

    program = PythonProgram(source, Compiler)

    def really_run(inputs: Sequence[str], takes_argument: bool) -> list[Tally]:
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
        rows = map(json.loads, run.stdout.splitlines())
        return [Tally({(spot, value): count for spot, value, count in each}) for each in rows]

    return TracedEncoder(trace, program.run, really_run)
