"""In place of a missing decoder: a table from each output to the state that gave it."""

from collections.abc import Callable

from monocheck.sandbox import Run

# About 150 MB. Only a long hunt gets further, and later outputs are still looked up.
_MOST_KEPT = 250_000


class OutputTable:
    """Gives each state back, unless an earlier one had the same output: no decoder could then."""

    def __init__(self, fresh_output: Callable[[bytes], bytes]) -> None:
        self._fresh_output = fresh_output
        self._texts: dict[bytes, bytes] = {}

    def decode(self, text: bytes, encoded: Run) -> Run:
        output = encoded.stdout
        if encoded.status and not output:
            return Run(b"")
        first = self._texts.get(output, text)
        # The earlier run may have been warm, and only a fresh one is proof.
        if first != text and self._fresh_output(first) == output:
            return Run(first)
        if len(self._texts) < _MOST_KEPT:
            self._texts[output] = text
        return Run(text)
