"""What plain Python cannot say. The machine has a model of each."""

from typing import NoReturn


def refuse(what: str) -> NoReturn:
    raise NotImplementedError(what)


def is_known(value: object) -> bool:
    """Whether it is the same in every state."""
    return True


def between(low: int, high: int) -> int:
    """Any integer from `low` to `high`."""
    return high
