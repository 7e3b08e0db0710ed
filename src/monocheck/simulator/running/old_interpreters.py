"""Solutions that were written for an older interpreter, as their errors show."""

import re
from dataclasses import replace

from monocheck.entries.load import Program
from monocheck.files import decode_text
from monocheck.sandbox import Run

_PYTHON_2 = re.compile(
    rb"Missing parentheses in call to 'print'"
    rb"|name '(xrange|raw_input|reduce|cmp|long|unicode|basestring)' is not defined"
    rb"|No module named '(Queue|cPickle|c?StringIO|sets|__builtin__)'"
    rb"|object has no attribute '(iter(items|keys|values)|has_key)'"
    rb"|'(filter|map|zip)' object is not subscriptable"
)
# Names that were removed: the error, how a source writes the name, and what replaces it.
_REMOVED = (
    (rb"'time' has no attribute 'clock'", r"\.clock\b", ".perf_counter"),
    (rb"import name 'clock' from 'time'", r"(?m)^(from time import .*?)\bclock\b( as \w+)?", None),
    (rb"'numpy' has no attribute '(int|float)'", r"\b(?:np|numpy)\.(int|float)\b", r"\1"),
    (rb"uninitialized constant (\w+::)*Fixnum", r"\bFixnum\b", "Integer"),
)


def looks_like_python_2(run: Run) -> bool:
    return bool(_PYTHON_2.search(run.stderr))


def _import_clock(found: re.Match[str]) -> str:
    return f"{found[1]}perf_counter{found[2] or ' as clock'}"


def with_current_names(program: Program, run: Run) -> Program | None:
    """A copy without the removed name that `run` stopped on."""
    text = decode_text(program.source)
    for error, written, current in _REMOVED:
        if re.search(error, run.stderr):
            edited = re.sub(written, current or _import_clock, text)
            return replace(program, source=edited.encode()) if edited != text else None
    return None
