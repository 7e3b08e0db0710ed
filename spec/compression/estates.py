"""Counting and numbering the valid states of all the properties, for a given set of owners."""

from collections import defaultdict
from functools import cache
from itertools import product

from monocheck.spec.compression import rules
from monocheck.spec.compression.rules import Profile
from monocheck.spec.compression.state import NOBODY, UNOWNED, Game, Property

Layout = tuple[Property, ...]  # of one block, or of one property outside the blocks
Buildings = tuple[int, int]  # houses, hotels


@cache
def _layouts(
    size: int, improvable: bool, owners: int, profile: Profile, game: Game
) -> dict[Buildings, list[Layout]]:
    """Every valid layout, grouped by what it takes from a limited supply of buildings."""
    bare = [UNOWNED, *(Property(owner, flag) for owner in range(owners) for flag in (False, True))]
    groups: dict[Buildings, list[Layout]] = defaultdict(list)
    groups[0, 0] = list(product(bare, repeat=size))
    limited = rules.HOUSE_SUPPLY.applies(profile)
    for owner in range(owners if improvable else 0):
        choices = [Property(owner, False, level) for level in range(game.hotel_level + 1)]
        if not rules.IMPROVED_BLOCK_UNMORTGAGED.applies(profile):
            choices.append(Property(owner, True))
        for layout in product(choices, repeat=size):
            levels = tuple(held.level for held in layout)
            if any(levels):
                groups[game.buildings(levels) if limited else (0, 0)].append(layout)
    return dict(groups)


class Estates:
    """The valid property lists whose owners are 0..owners-1, numbered from 0 to count-1."""

    def __init__(self, owners: int, profile: Profile, game: Game) -> None:
        self._parts = [*game.blocks, *((index,) for index in game.unimprovable)]
        self._groups = [
            _layouts(len(part), part in game.blocks, owners, profile, game) for part in self._parts
        ]
        listed = [index for part in self._parts for index in part]
        self._board_order = [listed.index(index) for index in range(game.properties)]
        self._supply = game.houses, game.hotels
        self._options = cache(self._list_options)
        self._ways = cache(self._count_ways)
        self.count = self._ways(0, self._supply)

    def _list_options(
        self, part: int, left: Buildings
    ) -> list[tuple[list[Layout], Buildings, int]]:
        """Each affordable group, what it leaves, and in how many ways the later parts follow."""
        options = []
        for (houses, hotels), layouts in self._groups[part].items():
            if houses <= left[0] and hotels <= left[1]:
                after = left[0] - houses, left[1] - hotels
                options.append((layouts, after, self._ways(part + 1, after)))
        return options

    def _count_ways(self, part: int, left: Buildings) -> int:
        if part == len(self._parts):
            return 1
        return sum(len(group) * ways for group, _, ways in self._options(part, left))

    def unrank(self, number: int) -> list[Property]:
        listed: list[Property] = []
        left = self._supply
        for part in range(len(self._parts)):
            for layouts, after, ways in self._options(part, left):
                place, rest = divmod(number, ways)
                if place < len(layouts):
                    listed += layouts[place]
                    number, left = rest, after
                    break
                number -= len(layouts) * ways
        return [listed[place] for place in self._board_order]

    def rank(self, properties: list[Property]) -> int:
        number, left = 0, self._supply
        for part, indices in enumerate(self._parts):
            layout = tuple(properties[index] for index in indices)
            for layouts, after, ways in self._options(part, left):
                if layout in layouts:
                    number, left = number + layouts.index(layout) * ways, after
                    break
                number += len(layouts) * ways
        return number


@cache
def renaming(old: tuple[int, ...], new: tuple[int, ...], game: Game) -> dict[Property, Property]:
    """Maps each property of the owners `old` to the same one of the owners `new`."""
    return {
        Property(before, flag, level): Property(after, flag, level)
        for before, after in zip((NOBODY, *old), (NOBODY, *new), strict=True)
        for flag in (False, True)
        for level in range(game.hotel_level + 1)
    }
