"""The three choices that the text leaves open. All eight readings are honest."""

from itertools import product
from typing import NamedTuple


class Reading(NamedTuple):
    jail_resets_doubles: bool = False  # being sent to jail ends a run of doubles
    back_three_draws: bool = True  # going back three onto CC3 draws a Community Chest card
    cycled: bool = False  # the decks are shuffled once and cycled, not drawn from at random

    def choices(self) -> tuple[str, str, str]:
        return (
            f"jail {'resets' if self.jail_resets_doubles else 'keeps'} doubles",
            f"back three {'draws' if self.back_three_draws else 'does not draw'}",
            f"{'cycled decks' if self.cycled else 'independent draws'}",
        )

    def __str__(self) -> str:
        return ", ".join(self.choices())


# The only one that gives the three percentages in the text.
DEFAULT_READING = Reading()

READINGS = tuple(Reading(*each) for each in product((False, True), (True, False), (False, True)))
