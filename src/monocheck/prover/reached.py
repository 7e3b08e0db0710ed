"""The largest state that the search saw, in the prover's terms."""

from collections.abc import Sequence

from monocheck.prover.fields import StateShape, Variables
from monocheck.prover.maximise.ranges import pinned, range_of
from monocheck.prover.refining import CostlyState, Ending, Refined
from monocheck.prover.terms.term import Term
from monocheck.spec.compression.state import JAIL_CARD, State


def with_reached(outcome: Refined, endings: Sequence[Ending], state: State) -> Refined:
    """The prover spares itself the search for a witness that is no costlier than this one."""
    seats = tuple(seat for seat, player in enumerate(state.players) if player is not None)
    shape, assignment = (
        StateShape(len(state.players), seats),
        assignment_of(outcome.variables, state),
    )
    own = (
        CostlyState(range_of(ending.bits, pinned(assignment))[1], ending, assignment, state)
        for ending in endings
        if ending.shape == shape
    )
    witnesses = sorted([*own, *outcome.witnesses], key=lambda witness: -witness.bits)
    return outcome._replace(witnesses=witnesses)


def assignment_of(variables: Variables, state: State) -> dict[Term, int]:
    found = {leaf: leaf.low for leaf in variables.every} | {variables.turn: state.turn}
    solvent = [player for player in state.players if player is not None]
    hands = [0] * variables.game.max_players
    for rank, (money, cards, *place) in enumerate(solvent):
        places, hands[rank] = variables.places[rank], cards
        found |= {variables.money[rank]: money, places.number: places.rows.index(tuple(place))}
    found[variables.hands.number] = variables.hands.rows.index(tuple(hands))
    for titles, title in zip(variables.properties, state.properties, strict=True):
        found[titles.number] = titles.rows.index(title)
    for deck, order in zip(variables.decks, (state.chance, state.chest), strict=True):
        found[deck.spot] = order.index(JAIL_CARD) if JAIL_CARD in order else len(order)
        found |= {face: card for face, card in zip(deck.faces, order, strict=True) if card > 0}
    return found
