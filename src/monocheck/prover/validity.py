"""A profile's rules, as the values left to each variable and the constraints between them.

A test holds these, and the rows in `fields.py`, to every rule of the spec.
"""

from collections.abc import Iterator
from functools import cache
from itertools import combinations, product

from monocheck.prover.fields import FieldValues, StateShape, Variables
from monocheck.prover.maximise.peaks import Maximiser
from monocheck.prover.maximise.problem import Domains, Limit, WorkBudget, domain_of
from monocheck.prover.maximise.ranges import pinned
from monocheck.prover.maximise.sweep import Sweeper
from monocheck.prover.terms.tables import tabulate
from monocheck.prover.terms.term import Term, Value
from monocheck.spec.compression.rules import (
    BANKRUPT_OWN_NOTHING,
    HOTEL_SUPPLY,
    HOUSE_SUPPLY,
    IMPROVED_BLOCK_UNMORTGAGED,
    MOVER_SOLVENT,
)
from monocheck.spec.compression.state import DECKS, NOBODY

Loans = tuple[bool, ...]  # by deck: whether a player holds its jail card
EVERY_LOAN: tuple[Loans, ...] = tuple(product((False, True), repeat=DECKS))


@cache
def _owned_by(titles: tuple[FieldValues, ...], owners: tuple[int, ...]) -> tuple[int, ...]:
    return tuple(at for at, (owner, _, _) in enumerate(titles) if owner in (NOBODY, *owners))


def loan_domains(state: Variables, loans: Loans, solvent: int) -> Domains:
    """What holds in every shape that has at most so many solvent players."""
    size = state.game.deck_size
    domains = {
        deck.spot: (size,) if is_held else tuple(range(size))
        for deck, is_held in zip(state.decks, loans, strict=True)
    }
    hands = enumerate(state.hands.rows)
    domains[state.hands.number] = tuple(
        at for at, cards in hands if sum(cards[:solvent]) == sum(cards) == sum(loans)
    )
    return domains


def shape_domains(state: Variables, shape: StateShape, loans: Loans) -> Domains | None:
    """None if no state is like that."""
    seats = tuple(range(shape.seats))
    owners = shape.solvent if BANKRUPT_OWN_NOTHING.applies(state.profile) else seats
    domains = loan_domains(state, loans, len(shape.solvent))
    domains[state.turn] = shape.solvent if MOVER_SOLVENT.applies(state.profile) else seats
    for each in state.properties:
        domains[each.number] = _owned_by(each.rows, owners)
    return domains if all(domains.values()) else None


def _clash(rows: tuple[FieldValues, ...], bars_mortgage: bool, first: int, second: int) -> int:
    (owner, mortgaged, level), (other, other_mortgaged, other_level) = rows[first], rows[second]
    is_barred = owner != other or (bars_mortgage and bool(mortgaged or other_mortgaged))
    return int(is_barred and level + other_level > 0)


def _bit(card: int) -> int:
    return 1 << card if card > 0 else 0


def _limit(parts: list[Value], most: int | None) -> Limit:
    """A part that is constant is 0."""
    return Limit(tuple(part for part in parts if type(part) is Term), most)


def limits(state: Variables) -> Iterator[Limit]:
    game = state.game
    bars_mortgage = IMPROVED_BLOCK_UNMORTGAGED.applies(state.profile)
    for block in game.blocks:
        for one, other in combinations((state.properties[index] for index in block), 2):
            yield _limit([tabulate(_clash, one.rows, bars_mortgage, one.number, other.number)], 0)
    for kind, (rule, supply) in enumerate(
        [(HOUSE_SUPPLY, game.houses), (HOTEL_SUPPLY, game.hotels)]
    ):
        if rule.applies(state.profile):
            used = [
                tabulate(
                    tuple.__getitem__,
                    tuple(game.buildings((level,))[kind] for _, _, level in each.rows),
                    each.number,
                )
                for each in state.properties
            ]
            yield _limit(used, supply)
    for deck in state.decks:
        yield _limit([tabulate(_bit, card) for card in deck.cards()], None)


def maximiser_for(state: Variables, allowance: WorkBudget) -> Maximiser:
    pivots = [*(deck.spot for deck in state.decks), state.hands.number]
    seated = [*state.money, *(place.number for place in state.places)]
    return Maximiser([*limits(state)], pivots, allowance, seated)


def completed(
    maximiser: Maximiser, state: Variables, domains: Domains, partial: dict[Term, int]
) -> dict[Term, int] | None:
    """The other variables take any values that the limits allow."""
    domains = domains | pinned(partial)
    binding = [limit for limit in maximiser.limits if limit.can_fail()]
    found = Sweeper(state.turn, binding, domains, maximiser.allowance).run(width=64)
    if found.value is None:
        return None
    return {leaf: domain_of(leaf, domains)[0] for leaf in state.every} | found.assignment
