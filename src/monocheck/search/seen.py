"""Which states have been tried."""

from monocheck.spec.compression import State

# About 60 MB of hashes. Only a long hunt gets further, and it then starts to remember anew.
_MOST_REMEMBERED = 1_000_000


class SeenStates:
    def __init__(self) -> None:
        self._hashes: set[int] = set()

    def is_new(self, state: State) -> bool:
        """True the first time that it is asked about a state."""
        if len(self._hashes) >= _MOST_REMEMBERED:
            self._hashes.clear()
        before = len(self._hashes)
        self._hashes.add(hash(state))
        return len(self._hashes) > before
