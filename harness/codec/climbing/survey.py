"""Learning what each value of a part costs, and working out the costliest choice of them all.

Climbing is slow where one choice rules out another, as with differences between neighbours. A few
hundred samples give such a code's tables, and dynamic programming then gives its worst case.
"""

from itertools import product

from monocheck.harness.codec.climbing.ascent import Ascent
from monocheck.harness.codec.climbing.chains import Chain, Places
from monocheck.harness.codec.climbing.deck_chain import Cards
from monocheck.harness.codec.climbing.deed_chain import Deeds
from monocheck.harness.codec.climbing.fitting import Counts, Fit, explains, fit
from monocheck.harness.codec.climbing.terrain import BATCH, Batches, Terrain, Trial
from monocheck.spec.compression import State
from monocheck.strategies.mending import possible_owners, solvent_seats
from monocheck.strategies.moves.draft import Draft, Edit
from monocheck.strategies.moves.parts import DECK_PARTS, Part, Plan

# Enough to show whether the second deck is coded as the first is.
_SECOND_DECK_SAMPLES = 12
# Samples beyond the number of features, without which any model would seem exact.
_SPARE_SAMPLES = 16


def survey(terrain: Terrain, ascent: Ascent, depth: int) -> Batches:
    """Samples the ascent's unsolved parts, and offers it the worst case of each one's model.

    `depth` multiplies the samples. Parts whose model is exact are marked as solved.
    """
    base, parts = ascent.at.state, ascent.unsolved()
    chains = {part: chain for part in parts if (chain := _chain(terrain, base, part))}
    wanted = {part: chain.features * depth + _SPARE_SAMPLES for part, chain in chains.items()}
    shares_a_model = chains.keys() >= set(DECK_PARTS) and depth == 1
    if shares_a_model:
        wanted["chest"] = _SECOND_DECK_SAMPLES
    filling = -sum(wanted.values()) % BATCH
    samples = {
        part: [
            trial
            for values in chain.sample(terrain.draws, wanted[part] + filling // len(chains))
            for trial in terrain.trial(base, chain.edits(values))
        ]
        for part, chain in chains.items()
    }
    yield [trial for trials in samples.values() for trial in trials]

    models: dict[Part, Fit] = {}
    for part, chain in chains.items():
        if not (trials := [trial for trial in samples[part] if trial.ran]):
            continue
        evidence = _evidence(terrain, chain, trials)
        if part == "chest" and shares_a_model and (first := models.get("chance")):
            models[part] = first._replace(is_exact=first.is_exact and explains(first, *evidence))
        else:
            models[part] = fit(*evidence)
        if models[part].is_exact and len(trials) >= wanted[part]:
            ascent.solved.add(part)
            terrain.gauges.trust(models[part].measure)
    best = {part: chains[part].worst_cases(model.weights) for part, model in models.items()}
    ascent.offer((part, edits) for part, each in best.items() for edits in each)
    ascent.offer(_both_decks(base, [best[part] for part in DECK_PARTS if part in best]))


def _chain(terrain: Terrain, base: State, part: Part) -> Chain | None:
    if not (solvent := solvent_seats(base.players)):
        return None
    if part == "places":
        return Places(solvent, terrain.profile)
    if part == "properties":
        return Deeds(possible_owners(base.players, terrain.profile))
    if part in DECK_PARTS:
        return Cards(DECK_PARTS.index(part), solvent[-1])
    return None


def _evidence(
    terrain: Terrain, chain: Chain, trials: list[Trial]
) -> tuple[Counts, list[list[float]]]:
    counts = chain.counts([chain.read(trial.state) for trial in trials])
    return counts, terrain.gauges.bits([trial.output for trial in trials])


def _both_decks(base: State, orders: list[list[tuple[Edit, ...]]]) -> list[Plan]:
    """Two jail cards in one hand, or in two, can cost more than either does alone."""
    if len(orders) < len(DECK_PARTS):
        return []
    both = [chance + chest for chance, chest in product(*orders)]
    in_two_hands = Edit(Draft.deal, ((0, len(base.players) - 1),))
    return [("cards", edits) for edits in (*both, (*both[-1], in_two_hands))]
