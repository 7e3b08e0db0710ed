"""Runs an encoder in the real Python, on each of some inputs, and notes its expressions' values.

It is a program of its own, and imports nothing of monocheck's. It reads a job as JSON, and prints a
line of hexadecimal for the statements that need no input, and then one for each input.
"""

import ast
import builtins
import json
import marshal
import os
import sys
from collections import deque
from contextlib import suppress
from typing import Any

_SEEN, _FOR_EACH_INPUT = "·seen", "·for each input"  # no program can spell these
_DEEPEST_CALL = 10_000  # in copying a long expression
_LARGE = 256  # bytes
_DATA = frozenset((int, bool, str, bytes, float, complex, type(None)))


def _data_in(value: Any, depth: int) -> Any:
    """A list for each sequence, sorted pairs for a dict or a set, and `...` for other objects."""
    kind = type(value)
    if kind in _DATA:
        return value
    if kind in (list, tuple, deque, bytearray) and depth:
        is_flat = _DATA.issuperset(map(type, value))
        return list(value) if is_flat else [_data_in(item, depth - 1) for item in value]
    if isinstance(value, dict | set | frozenset) and depth:
        pairs = value.items() if isinstance(value, dict) else dict.fromkeys(value).items()
        return sorted(
            (_data_in(pair, depth) for pair in pairs), key=lambda p: marshal.dumps(p[0], 2)
        )
    return ...


class _Watching(ast.NodeTransformer):
    def __init__(self, spots: dict[ast.AST, int]) -> None:
        self._spots = spots

    def visit(self, node: ast.AST) -> Any:
        self.generic_visit(node)
        if node not in self._spots or not isinstance(node, ast.expr):
            return node
        return ast.Call(ast.Name(_SEEN, ast.Load()), [ast.Constant(self._spots[node]), node], [])


class _Tracer:
    def __init__(self, job: dict[str, Any]) -> None:
        self._job, self._report = job, os.fdopen(os.dup(1), "w")
        self._values, self._known = dict[int, list[bytes]](), dict[bytes, bytes]()
        usual = sys.getrecursionlimit()
        sys.setrecursionlimit(_DEEPEST_CALL)
        self._copies = {(text, mode): self._copy(text, mode, at) for text, mode, at in job["spots"]}
        sys.setrecursionlimit(usual)

    def _copy(self, source: str, mode: str, spots: list[list[int]]) -> Any:
        """The encoder's own source comes in hexadecimal."""
        is_main = mode == "main"
        tree: Any = ast.parse(bytes.fromhex(source)) if is_main else ast.parse(source, mode=mode)
        nodes = [*ast.walk(tree)]
        _Watching({nodes[at]: spot for at, spot in spots}).visit(tree)
        if is_main:
            call = ast.Call(ast.Name(_FOR_EACH_INPUT, ast.Load()), [], [])
            tree.body.insert(self._job["prelude"], ast.Expr(call))
        return compile(ast.fix_missing_locations(tree), "encoder", "exec" if is_main else mode)

    def _seen(self, spot: int, value: Any) -> Any:
        """A table that is read again and again is taken apart once."""
        try:
            name = marshal.dumps(value, 2) if type(value) in (list, dict) else b""
        except ValueError:  # it holds an object of another kind
            name = b""
        if len(name) < _LARGE or name not in self._known:
            self._known[name] = marshal.dumps(_data_in(value, self._job["depth"]), 2)
        self._values.setdefault(spot, []).append(self._known[name])
        return value

    def _on_its_copy(self, mode: str) -> Any:
        def run(source: Any) -> Any:
            text = source.lstrip(" \t") if mode == "eval" else source
            caller, code = sys._getframe(1), self._copies.get((text, mode), source)
            return getattr(builtins, mode)(code, caller.f_globals, caller.f_locals)

        return run

    def _tell(self) -> None:
        print(marshal.dumps(self._values).hex(), file=self._report, flush=True)
        self._values.clear()

    def _for_each_input(self) -> None:
        """It returns once in each of its children."""
        self._tell()
        for state in self._job["inputs"]:
            if not os.fork():
                reading, writing = os.pipe()
                if self._job["takes_argument"]:
                    sys.argv.append(state)
                else:
                    os.write(writing, f"{state}\n".encode())
                os.close(writing)
                os.dup2(reading, 0)
                return
            os.wait()
        os._exit(0)

    def run(self) -> None:
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
        own = {_SEEN: self._seen, _FOR_EACH_INPUT: self._for_each_input}
        own |= {mode: self._on_its_copy(mode) for mode in ("eval", "exec")}
        main = sys.modules["__main__"] = type(sys)("__main__")
        vars(main)["__builtins__"] = vars(builtins) | own
        with suppress(BaseException):  # the values until then count
            exec(self._copies[self._job["source"], "main"], vars(main))
        self._tell()
        os._exit(0)


if __name__ == "__main__":
    _Tracer(json.loads(sys.stdin.buffer.raw.readall())).run()  # type: ignore[union-attr]
