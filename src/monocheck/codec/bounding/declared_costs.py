"""A manifest's `[costs]`: evaluated on each case, and written out as a program for the prover."""

import math
from collections.abc import Callable, Sequence
from functools import cached_property, lru_cache
from itertools import count, permutations, product, repeat
from typing import get_args

import numpy as np

from monocheck.codec.bounding.expressions import FUNCTIONS, checked_expression
from monocheck.config.file_names import MANIFEST_NAME
from monocheck.entries.load import Submission
from monocheck.entries.manifest import Costs
from monocheck.errors import SubmissionError
from monocheck.search.feedback import Sample, Sizes
from monocheck.search.worst_case.cost_model.deck_chain import longest_tour
from monocheck.spec.compression import State
from monocheck.spec.compression.scoring import BITS_PER_BYTE, Output, size_in_bits
from monocheck.spec.compression.state import DECKS, HELD, MONOPOLY, NOBODY, Player

# A cost may be a fraction of a bit. Each is rounded up to a whole unit, so that sums are exact.
UNITS_PER_BIT = 1024
_MOST_BITS = 4096  # of one part
_REMEMBERED = 2**16

_NAMES = {
    "table": ("players", "turn"),
    "player": ("players", "seat", "bankrupt", "money", "cards", "position", "jail"),
    "property": ("players", "index", "street", "previous_owner", "owner", "mortgaged", "level"),
    "card": ("deck", "index", "previous_card", "card"),
}
_STREETS = tuple(index not in MONOPOLY.unimprovable for index in range(MONOPOLY.properties))
_BANKRUPT = Player()
_NO_CARD = -1

# It prints one character for each unit of `DeclaredCosts.units`, for the costliest decks.
_PROGRAM = """\
from math import ceil, floor, log2
def bit_length(number): return number.bit_length()
{functions}
fields = input().split(";")
players = int(fields[0])
units = table_cost(players, int(fields[1]))
at = 2
for seat in range(players):
    if fields[at] == "true":
        units += player_cost(players, seat, True, *{bankrupt})
        at += 1
    else:
        units += player_cost(players, seat, False, *[int(f) for f in fields[at + 1 : at + 5]])
        at += 5
previous = {nobody}
for index, street in enumerate({streets}):
    owner, mortgaged, level = int(fields[at]), fields[at + 1] == "true", int(fields[at + 2])
    units += property_cost(players, index, street, previous, owner, mortgaged, level)
    previous = owner
    at += 3
for if_whole, if_lent in {decks}:
    at += {deck_size}
    units += if_lent if fields[at - 1] == "{held}" else if_whole
print("0" * units)
"""


class UndefinedCost(Exception):
    """An expression has no value on some valid state."""


def whole_bits(units: int, form: Output) -> int:
    """An output is whole bits, or whole bytes."""
    step = BITS_PER_BYTE if form == "bytes" else 1
    return -(-units // (UNITS_PER_BIT * step)) * step


class DeclaredCosts:
    def __init__(self, costs: Costs) -> None:
        """Raises `ValueError`, which names the key."""
        self._expressions = {}
        for part, names in _NAMES.items():
            try:
                self._expressions[part] = checked_expression(str(getattr(costs, part)), names)
            except ValueError as cause:
                raise ValueError(f"costs.{part}: {cause}") from None
        self._table, self._player, self._property, self._card = map(self._compiled, _NAMES)

    def _compiled(self, part: str) -> Callable[..., int]:
        source = f"lambda {', '.join(_NAMES[part])}: {self._expressions[part]}"
        # `checked_expression` has let nothing through but arithmetic.
        cost: Callable[..., float] = eval(source, {"__builtins__": {}, **FUNCTIONS})

        @lru_cache(_REMEMBERED)
        def units(*values: int) -> int:
            try:
                if not 0 <= (bits := cost(*values)) <= _MOST_BITS:
                    raise ValueError(f"a cost must be from 0 to {_MOST_BITS:,} bits")
                return math.ceil(bits * UNITS_PER_BIT)
            except (ArithmeticError, ValueError, TypeError, IndexError) as cause:
                given = ", ".join(f"{n} = {v}" for n, v in zip(_NAMES[part], values, strict=True))
                raise UndefinedCost(f"costs.{part} has no value for {given}: {cause}") from None

        return units

    def units(self, state: State) -> int:
        """Raises `UndefinedCost`."""
        return sum(self.units_by_part(state).values())

    def units_by_part(self, state: State) -> dict[str, int]:
        players = len(state.players)
        owners = (NOBODY, *(held.owner for held in state.properties))
        return {
            "table": self._table(players, state.turn),
            "players": sum(
                self._player(players, seat, player is None, *(player or _BANKRUPT))
                for seat, player in enumerate(state.players)
            ),
            "properties": sum(
                self._property(players, index, _STREETS[index], owners[index], *held)
                for index, held in enumerate(state.properties)
            ),
            "cards": self._deck(0, state.chance) + self._deck(1, state.chest),
        }

    def _deck(self, number: int, cards: Sequence[int]) -> int:
        return sum(map(self._card, repeat(number), count(), (_NO_CARD, *cards), cards))

    @cached_property
    def _costliest_decks(self) -> list[list[tuple[int, ...]]]:
        """By deck, and then by whether its jail card is lent. Raises `UndefinedCost`."""
        size, found = MONOPOLY.deck_size, []
        for number in range(DECKS):
            costs = np.zeros((size, size + 1, size + 1), np.int32)
            for card in range(size):
                costs[0, 0, card] = self._card(number, 0, _NO_CARD, card)
            for index, (before, card) in product(range(1, size), permutations(range(size), 2)):
                costs[index, before, card] = self._card(number, index, before, card)
            for before in range(1, size):
                costs[-1, before, HELD] = self._card(number, size - 1, before, HELD)
            whole, lent = (longest_tour(costs.tobytes(), each) for each in (False, True))
            found.append([(*whole,), (*lent, HELD)])
        return found

    def with_costliest_decks(self, state: State) -> State:
        """Raises `UndefinedCost`."""
        chance, chest = (
            orders[deck[-1] == HELD]
            for orders, deck in zip(self._costliest_decks, (state.chance, state.chest), strict=True)
        )
        return state._replace(chance=chance, chest=chest)

    @property
    def program(self) -> bytes:
        """Raises `UndefinedCost`."""
        functions = "\n".join(
            f"def {part}_cost({', '.join(names)}): "
            f"return ceil(({self._expressions[part]}) * {UNITS_PER_BIT})"
            for part, names in _NAMES.items()
            if part != "card"
        )
        return _PROGRAM.format(
            functions=functions,
            bankrupt=tuple(_BANKRUPT),
            nobody=NOBODY,
            streets=_STREETS,
            decks=[
                [self._deck(number, order) for order in orders]
                for number, orders in enumerate(self._costliest_decks)
            ],
            held=HELD,
            deck_size=MONOPOLY.deck_size,
        ).encode()


class ModelTest:
    """A feedback: it keeps the cases that are furthest over the model.

    As with `Sizes`, a late output can change how all are counted, so it keeps one for each way.
    """

    def __init__(self, model: DeclaredCosts) -> None:
        self.model = model
        self._furthest: dict[tuple[Output, bool], tuple[int, Sample]] = {}
        self._undefined: Sample | None = None

    def add(self, samples: Sequence[Sample]) -> None:
        for sample in samples:
            try:
                units = self.model.units(sample.state)
            except UndefinedCost:
                self._undefined = self._undefined or sample
                continue
            for form in _FORMS:
                key = form, sample.output.endswith(b"\n")
                over = size_in_bits(sample.output, form) - whole_bits(units, form)
                if key not in self._furthest or over > self._furthest[key][0]:
                    self._furthest[key] = over, sample

    def breach(self, sample: Sample, sizes: Sizes) -> str | None:
        """How this case goes against the model, if it does."""
        try:
            allowed = whole_bits(self.model.units(sample.state), sizes.form)
        except UndefinedCost as cause:
            return str(cause)
        if (bits := sizes.bits(sample.output)) <= allowed:
            return None
        return f"the declared costs allow this input {allowed} bits, but it takes {bits}"

    def counterexample(self, sizes: Sizes) -> Sample | None:
        kept = [self._undefined, *(sample for _, sample in self._furthest.values())]
        return next((each for each in kept if each and self.breach(each, sizes)), None)


_FORMS: tuple[Output, ...] = get_args(Output)


def model_test_for(submission: Submission) -> ModelTest | None:
    """Raises `SubmissionError`."""
    if submission.manifest.costs is None:
        return None
    try:
        return ModelTest(DeclaredCosts(submission.manifest.costs))
    except ValueError as cause:
        raise SubmissionError(f"{submission.entry.path / MANIFEST_NAME}: {cause}") from None
