"""What stands in for a missing decoder: a table from each output to the state that gave it."""

from collections.abc import Callable

from monocheck.sandbox import Run

# About 150 MB. Only a long hunt gets further, and later outputs are still looked up.
_MOST_KEPT = 250_000


class OutputTable:
    """It gives a state back unless another had that output first, when no decoder could."""

    def __init__(self, encode_afresh: Callable[[bytes], bytes]) -> None:
        self._encode_afresh = encode_afresh
        self._texts: dict[bytes, bytes] = {}

    def decode(self, text: bytes, encoded: Run) -> Run:
        output = encoded.stdout
        if encoded.status and not output:
            return Run(b"")
        first = self._texts.get(output, text)
        # The earlier run may have been warm, and only a fresh one is proof.
        if first != text and self._encode_afresh(first) == output:
            return Run(first)
        if len(self._texts) < _MOST_KEPT:
            self._texts[output] = text
        return Run(text)
