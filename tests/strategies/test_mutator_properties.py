"""No mutator raises or leaves an invalid state, alone or after another, on any state."""

from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from monocheck.codec.analysis.costs import costliest_parts
from monocheck.spec.compression import PROFILES, format_state, parse_state, violations
from monocheck.spec.compression.state import MONOPOLY
from monocheck.strategies import states
from monocheck.strategies.dictionary.words import SHARES
from monocheck.strategies.mutators import columns, seats
from monocheck.strategies.mutators.catalogue import Catalogue
from monocheck.strategies.mutators.draft import Draft, Edit, mutate
from monocheck.strategies.mutators.parts import PARTS, graft, plain_fillings, splices, table_changes
from monocheck.strategies.mutators.regions import REGIONS, independent_regions
from monocheck.strategies.mutators.simplify import PASSES, simpler_states
from monocheck.strategies.random import Draws

pytestmark = pytest.mark.parametrize("profile", PROFILES)

DRAWS = st.integers(0, 2**32).map(Draws)


def examples(share):
    """Of Hypothesis's own number, which a profile of settings can raise."""
    return settings(max_examples=round(share * settings().max_examples))


@st.composite
def tables(draw, profile):
    """Any state. The tables that mutators forget, with few seats or none solvent, are common."""
    state, size = draw(states(profile)), draw(st.integers(1, MONOPOLY.max_players))
    everyone = 2**size - 1
    bankrupt = draw(st.sampled_from([everyone, None, 0, everyone - 1, everyone >> 1]))
    edits = [] if bankrupt is None else [seats.seated((size, bankrupt))]
    return mutate(state, edits, profile, Draws())


def nudge(draft, region):
    region.nudge(draft)


def every_edit(state, profile, draws):
    """One edit from each entry of each catalogue, drawn for this state."""
    catalogue, draft = Catalogue(profile, draws, [777]), Draft(state, profile, draws)
    edits = [kind.draw(draft) for kind in (*catalogue.kinds, *catalogue.fine_kinds())]
    edits += [edit for part in PARTS for edit in catalogue.redrawing(part, draft)]
    edits += [wider for edit in edits for wider in columns.in_similar_slots(edit)[:1]]
    plans = [*plain_fillings(draft), *table_changes(draft), *splices(draft)]
    plans += [graft(part, draft) for part in PARTS]
    edits += [edit for _, planned in plans for edit in planned]
    edits += [Edit(nudge, (region,)) for region in REGIONS]
    for column in SHARES:
        size = len(column.slots)
        slots = [draws.between(-size, size - 1)] if size else []
        number = draws.amount(column.values[0], column.values[-1])
        edits += [Edit(column.force, (slot, number)) for slot in (None, *slots)]
    return edits


def assert_valid(state, profile):
    assert violations(state, profile) == []
    assert parse_state(format_state(state)) == state


@examples(0.06)
@given(data=st.data(), draws=DRAWS)
def test_every_edit_keeps_its_own_state_and_any_other_valid(profile, data, draws):
    own, other = data.draw(tables(profile)), data.draw(tables(profile))
    for edit, state in product(every_edit(own, profile, draws), (own, other)):
        assert_valid(mutate(state, [edit], profile, draws), profile)


@examples(0.03)
@given(data=st.data(), draws=DRAWS)
def test_every_pair_of_edits_keeps_a_state_valid(profile, data, draws):
    """Both are drawn for one state, so the first may take away what the second is for."""
    state, alike = data.draw(tables(profile)), {}
    for edit in every_edit(state, profile, draws):
        column = edit.args[0] if edit.change is columns.write else None
        alike.setdefault((edit.change, column), []).append(edit)
    for first, second in product(alike.values(), repeat=2):
        changed = mutate(state, [draws.pick(first), draws.pick(second)], profile, draws)
        assert violations(changed, profile) == []


@examples(0.1)
@given(data=st.data(), draws=DRAWS)
def test_the_solvers_regions_keep_a_state_valid(profile, data, draws):
    state = data.draw(tables(profile))
    edits = [region.redrawing(state, draws) for region in independent_regions(state)]
    donor = mutate(state, edits, profile, draws)
    edits += [region.column.copying(donor, region.slots) for region in independent_regions(state)]
    edits += [region.nudge for region in independent_regions(state)]
    assert_valid(donor, profile)
    for edit in edits:
        assert_valid(mutate(state, [edit], profile, draws), profile)


@examples(0.03)
@given(data=st.data())
def test_every_plainer_state_is_valid(profile, data):
    state = data.draw(tables(profile))
    plainer = [each for number in range(PASSES) for each in simpler_states(state, profile, number)]
    costliest_parts(state, profile, lambda tried: plainer.extend(tried) or [0] * len(tried))
    for each in plainer:
        assert violations(each, profile) == []
