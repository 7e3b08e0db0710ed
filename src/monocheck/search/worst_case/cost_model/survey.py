"""Learning what each value of a part costs, and working out the costliest choice of them all.

Climbing is slow where one choice rules out another, as with differences between neighbours. A few
hundred samples give such a code's tables, and dynamic programming then gives its worst case.
"""

from itertools import product
from typing import NamedTuple

from monocheck.search.worst_case.ascent import Ascent
from monocheck.search.worst_case.context import BATCH, Batches, ClimbContext
from monocheck.search.worst_case.cost_model.chains import CostChain, PlaceChain
from monocheck.search.worst_case.cost_model.deck_chain import DeckChain
from monocheck.search.worst_case.cost_model.least_squares import CostModel, explains, fit
from monocheck.search.worst_case.cost_model.property_chain import PropertyChain
from monocheck.spec.compression import State
from monocheck.strategies.mutators.draft import Draft, Edit
from monocheck.strategies.mutators.parts import DECK_PARTS, PartEdits, StatePart
from monocheck.strategies.repair import possible_owners, solvent_seats

# Enough to show whether the second deck is coded as the first is.
_SECOND_DECK_SAMPLES = 12
# Samples beyond the number of features, without which any model would seem exact.
_SPARE_SAMPLES = 16


class _Depth(NamedTuple):
    samples_per_feature: int
    detailed: bool = False
    one_deck_model: bool = False


# The cheapest survey that can be exact, one that evens out noise, and one with larger tables.
_DEPTHS = (_Depth(1, one_deck_model=True), _Depth(2), _Depth(1, detailed=True))


def survey(context: ClimbContext, ascent: Ascent, earlier: int) -> Batches:
    """Samples the ascent's unsolved parts, and offers it the worst case of each one's model.

    It goes deeper with the number of `earlier` surveys, until there is no more to learn.
    """
    if earlier >= len(_DEPTHS):
        return
    base, depth = ascent.at.state, _DEPTHS[earlier]
    chains = _chains(context, base, ascent.unsolved(), depth.detailed)
    wanted = {
        part: chain.features * depth.samples_per_feature + _SPARE_SAMPLES
        for part, chain in chains.items()
    }
    shares_a_model = depth.one_deck_model and chains.keys() >= set(DECK_PARTS)
    if shares_a_model:
        wanted["chest"] = _SECOND_DECK_SAMPLES
    filling = -sum(wanted.values()) % BATCH
    samples = {
        part: [
            candidate
            for values in chain.sample(context.draws, wanted[part] + filling // len(chains))
            for candidate in context.candidate(base, chain.edits(values))
        ]
        for part, chain in chains.items()
    }
    yield [candidate for candidates in samples.values() for candidate in candidates]

    models: dict[StatePart, CostModel] = {}
    best: dict[StatePart, list[tuple[Edit, ...]]] = {}
    for part, chain in chains.items():
        if not (candidates := [candidate for candidate in samples[part] if candidate.ran]):
            continue
        counts = chain.counts([chain.read(candidate.state) for candidate in candidates])
        sizes = context.estimator.bits([candidate.output for candidate in candidates])
        if part == "chest" and shares_a_model and (first := models.get("chance")):
            model = first._replace(is_exact=first.is_exact and explains(first, counts, sizes))
        else:
            model = models[part] = fit(counts, sizes)
        worst_cases = chain.worst_cases(model.weights)
        best[part] = [chain.edits(values) for values in worst_cases]
        ascent.offer((part, edits) for edits in best[part])
        if model.is_exact and 2 * len(candidates) > wanted[part]:
            context.estimator.trust(model.measure)
            # A chain knows nothing of the bank's supply, so the rules may refuse its answer.
            if [chain.read(context.edited(base, edits)) for edits in best[part]] == worst_cases:
                ascent.solved[part] = best[part]
    ascent.offer(_both_decks(base, [best[part] for part in DECK_PARTS if part in best]))


def _chains(
    context: ClimbContext, base: State, parts: list[StatePart], detailed: bool
) -> dict[StatePart, CostChain]:
    solvent, chains = solvent_seats(base.players), dict[StatePart, CostChain]()
    for part in parts if solvent else ():
        if part == "places":
            chains[part] = PlaceChain(solvent, context.profile, detailed=detailed)
        elif part == "properties":
            chains[part] = PropertyChain(
                possible_owners(base.players, context.profile), detailed=detailed
            )
        elif part in DECK_PARTS:
            chains[part] = DeckChain(DECK_PARTS.index(part), solvent[-1], detailed=detailed)
    return chains


def _both_decks(base: State, orders: list[list[tuple[Edit, ...]]]) -> list[PartEdits]:
    """Two jail cards in one hand, or in two, can cost more than either does alone."""
    if len(orders) < len(DECK_PARTS):
        return []
    both = [chance + chest for chance, chest in product(*orders)]
    in_two_hands = Edit(Draft.deal, ((0, len(base.players) - 1),))
    return [("cards", edits) for edits in (*both, (*both[-1], in_two_hands))]
