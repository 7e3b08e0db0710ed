"""Learning which mutators pay, and trying those more often: a multi-armed bandit."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import accumulate
from typing import Generic, TypeVar

from monocheck.strategies.random import Draws

T = TypeVar("T")


@dataclass(slots=True)
class Arm(Generic[T]):
    """A mutator, with its total reward and its number of tries. Both may start from a guess."""

    mutator: T
    reward: float = 0
    tries: float = 0

    def fade(self, share_kept: float) -> None:
        """Make the earlier tries count for less, since what pays changes as a search goes on."""
        self.reward *= share_kept
        self.tries *= share_kept

    def credit(self, reward: float, share_kept: float = 1) -> None:
        """Count one more try, after fading the earlier ones."""
        self.fade(share_kept)
        self.reward += reward
        self.tries += 1


class Bandit(Generic[T]):
    """Picks each arm with a chance in proportion to `weight`."""

    def __init__(
        self, draws: Draws, arms: Iterable[Arm[T]], weight: Callable[[Arm[T]], float]
    ) -> None:
        self._draws, self.arms, self._weight = draws, list(arms), weight

    def picks(self) -> Iterator[Arm[T]]:
        """Endless, for one batch: the weights are worked out once, at the first pick."""
        totals = list(accumulate(map(self._weight, self.arms)))
        while True:
            yield self._draws.weighted(self.arms, totals)
