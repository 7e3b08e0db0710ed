"""Learning which mutators pay, and trying those more often: a multi-armed bandit."""

from collections.abc import Callable, Iterator, Sequence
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


def pick_arms(
    draws: Draws, arms: Sequence[Arm[T]], weight: Callable[[Arm[T]], float]
) -> Iterator[Arm[T]]:
    """Endless, in proportion to `weight`. That is worked out once, at the first pick."""
    totals = list(accumulate(map(weight, arms)))
    while True:
        yield draws.weighted(arms, totals)
