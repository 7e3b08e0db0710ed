"""The properties as a chain of deeds, in which each block is one player's or shared out."""

from collections.abc import Sequence

import numpy as np

from monocheck.search.worst_case.cost_model.chains import (
    IMPOSSIBLE,
    CostChain,
    costliest_path,
    links,
    only,
    pairs,
)
from monocheck.search.worst_case.cost_model.least_squares import Counts
from monocheck.spec.compression import State
from monocheck.spec.compression.state import MONOPOLY, NOBODY
from monocheck.strategies.mutators import columns
from monocheck.strategies.mutators.columns import BOARD
from monocheck.strategies.mutators.draft import (
    BARE,
    LOT_OF,
    LOTS,
    MORTGAGED,
    STATUSES,
    Edit,
    status_of,
)
from monocheck.strategies.random import Draws

_Deed = tuple[int, int, bool]  # the owner, the status, and whether that owner has the whole block
# Of a block begun: who has all of it so far, and whether they must have the rest.
_BlockOwner = tuple[int, bool]
_NO_OWNER: _BlockOwner = (NOBODY, False)


class PropertyChain(CostChain):
    def __init__(self, owners: Sequence[int], *, detailed: bool) -> None:
        self._owners = owners
        self._loose: list[_Deed] = [(NOBODY, BARE, False)]
        self._loose += [(owner, status, False) for owner in owners for status in (BARE, MORTGAGED)]
        self._deeds = self._loose + [
            (o, status, True) for o in owners for status in range(STATUSES)
        ]
        self._values = {deed: value for value, deed in enumerate(self._deeds)}

        owner, status, is_whole = np.array(self._deeds).T
        slot, before, value = links(len(BOARD), len(self._deeds))
        is_street = np.array([len(LOT_OF[index]) > 1 for index in BOARD])[slot]
        opens_lot = np.array([LOT_OF[index][0] == index for index in BOARD])[slot]
        owner_stays, status_stays = owner[value] == owner[before], status[value] == status[before]
        families = [
            pairs(owner[value], status[value]),
            only(slot > 0, owner[value] - owner[before]),
            only(slot > 0, pairs(status[before], status[value])),
            only(owner_stays, owner[value]),
            only(owner_stays, pairs(status[value], status_stays)),
            only(owner[before] == NOBODY, owner[value]),
            only(detailed | (slot == 0), pairs(slot, owner[value])),
            only(detailed | (slot == 0), pairs(slot, status[value])),
            only(detailed, pairs(owner[before], owner[value])),
            only(~is_street, (owner[value] != NOBODY) + status[value]),
            only(is_whole[value], status[value]),
            only(is_whole[value] & opens_lot, owner[value]),
            only(opens_lot, owner_stays),
        ]
        super().__init__(len(BOARD), len(self._deeds), families)

    def edits(self, values: Sequence[int]) -> tuple[Edit, ...]:
        deeds = (self._deeds[value] for value in values)
        column = (columns.deed(owner, status) for owner, status, _ in deeds)
        return (columns.DEED.writing(BOARD, column),)

    def _draw(self, draws: Draws) -> list[int]:
        deeds = {}
        for lot in LOTS:
            is_whole, owner = len(lot) > 1 and draws.chance(0.6), draws.pick(self._owners)
            for index in lot:
                deeds[index] = (
                    (owner, draws.below(STATUSES), True) if is_whole else draws.pick(self._loose)
                )
        return [self._values[deeds[index]] for index in BOARD]

    def read(self, state: State) -> list[int]:
        owners = [held.owner for held in state.properties]
        whole = {
            index
            for block in MONOPOLY.blocks
            if {owners[index] for index in block} == {owners[block[0]]} != {NOBODY}
            for index in block
        }
        return [
            self._values[held.owner, status_of(held), index in whole]
            for index, held in enumerate(state.properties)
        ]

    def _costliest(self, costs: Counts) -> list[list[int]]:
        """A node of the path is a value with who owns its block so far."""
        layers: list[list[tuple[int, _BlockOwner]]] = [[(0, _NO_OWNER)]]
        steps = []
        for index in BOARD:
            nodes: dict[tuple[int, _BlockOwner], int] = {}
            onward = {
                block_owner: [
                    nodes.setdefault(node, len(nodes)) for node in self._after(block_owner, index)
                ]
                for block_owner in dict.fromkeys(block_owner for _, block_owner in layers[-1])
            }
            values = np.array([value for value, _ in nodes])
            step = np.full((len(layers[-1]), len(nodes)), IMPOSSIBLE)
            for row, (before, block_owner) in zip(step, layers[-1], strict=True):
                row[onward[block_owner]] = costs[index, before, values[onward[block_owner]]]
            steps.append(step)
            layers.append(list(nodes))
        path = zip(layers[1:], costliest_path(steps), strict=True)
        return [[layer[node][0] for layer, node in path]]

    def _after(self, block_owner: _BlockOwner, index: int) -> list[tuple[int, _BlockOwner]]:
        lot = LOT_OF[index]
        if len(lot) == 1:
            return [(value, block_owner) for value in range(len(self._loose))]
        nodes = []
        for value, (owner, _, is_whole) in enumerate(self._deeds):
            sole_owner, is_due = (owner, is_whole) if index == lot[0] else block_owner
            has_all = owner == sole_owner != NOBODY
            if is_whole != is_due or (is_due and not has_all):
                continue
            if index != lot[-1]:
                nodes.append((value, (owner, is_due) if has_all else _NO_OWNER))
            elif has_all == is_due:
                nodes.append((value, _NO_OWNER))
        return nodes
