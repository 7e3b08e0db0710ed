"""Choosing among observed tables, judging an observed game, and guessing at the dice."""

import random
from collections import defaultdict
from importlib import import_module

import numpy as np
import pytest

from monocheck.sandbox.guest.inspection.tables import Tables
from monocheck.simulator.inspection.dice import guesses
from monocheck.simulator.inspection.game import judge_game
from monocheck.simulator.inspection.moves import SeenRoll, rolls_in
from monocheck.simulator.inspection.tables import best_table, fits_of
from monocheck.spec.odds import Throw, long_run_odds, play
from monocheck.spec.odds.chain import chain_of
from monocheck.spec.odds.fault_odds import faults
from monocheck.spec.odds.faults import rule_faults
from monocheck.spec.odds.invariants import ACCEPTED_RULES
from monocheck.spec.odds.rules import Rules

TOP = (10, 15, 24)
HONEST = long_run_odds(4)
NO_DOUBLES = next(f for f in faults(True) if "do not lead to jail" in f.cause).odds(4, Rules())


def best(tables, top, sides, **named):
    table = best_table(fits_of(tables, top, sides, **named))
    return table and table.fit


def counts(odds, rolls):
    return np.random.default_rng(1).multinomial(rolls, odds).astype(float).tolist()


def test_one_honest_table_acquits_but_an_early_state_of_a_wrong_one_does_not():
    wrong = counts(NO_DOUBLES, 10**7)
    assert best([wrong, counts(HONEST, 10**7)], TOP, 4).is_honest
    early = counts(NO_DOUBLES, 6_000)
    assert best([early], TOP, 4).is_honest
    assert not best([early, wrong], TOP, 4).is_honest


def test_a_table_must_explain_the_answer_and_be_whole():
    assert best([counts(NO_DOUBLES, 10**7)], (10, 24, 0), 4) is None
    assert best([[0.76 * share for share in NO_DOUBLES]], TOP, 4) is None
    assert not best([[100 * share for share in NO_DOUBLES]], TOP, 4).is_honest


def test_odds_of_any_sum_count_unless_they_are_those_at_one_count_of_doubles():
    assert not best([[0.76 * share for share in NO_DOUBLES]], TOP, 4, any_sum=True).is_honest
    layer = chain_of(4, Rules()).long_run[:40].tolist()
    assert best([layer], sorted(range(40), key=layer.__getitem__)[:-4:-1], 4, any_sum=True) is None


def test_the_steps_of_an_iteration_that_was_cleared_do_not_crowd_out_the_result():
    steps = [
        [p * (1 + (-1) ** at / (50 + 9 * n)) for at, p in enumerate(NO_DOUBLES)] for n in range(20)
    ]
    steps = [[p / sum(step) for p in step] for step in steps]
    result = [*HONEST[:38], HONEST[38] + 0.004, HONEST[39] - 0.004]
    suspects = fits_of([*steps, result], TOP, 4)
    assert tuple(result) not in [each.values for each in suspects]
    assert fits_of([*steps, result], TOP, 4, cleared=[suspects[0].values])[0].values == tuple(
        result
    )


def test_shares_are_allowed_the_noise_of_a_short_run_only_if_they_can_be_its_counts():
    shares = [count / 30_011 for count in counts(HONEST, 30_011)]
    assert best([shares], TOP, 4).sample == (30_011, True)
    assert best([[round(share, 6) for share in shares]], TOP, 4).sample.rolls <= 30_011
    assert best([list(HONEST)], TOP, 4).sample.rolls == 100_000


def test_counts_with_their_squares_packed_in_are_not_taken_for_a_longer_run():
    real = counts(HONEST, 10**5)
    packed = [100 * count + at * bool(count) for at, count in enumerate(real)]
    assert best([packed, real], TOP, 4).rolls == 10**5


def test_a_table_for_the_examples_dice_is_not_taken_for_the_questions():
    assert best([counts(long_run_odds(6), 50_000)], TOP, 4) is None


def game(rules, length=70_000, *, shuffled=True, seed=1):
    draws, decks = random.Random(seed), [list(range(16)), list(range(16))]
    for deck in decks if shuffled else ():
        draws.shuffle(deck)
    faces = [(draws.randint(1, 4), draws.randint(1, 4)) for _ in range(length)]
    ends = [move.token.square for move in play((Throw.of(*f) for f in faces), *decks, rules)]
    return list(map(SeenRoll, [0, *ends], faces, ends))


@pytest.mark.parametrize("rules", ACCEPTED_RULES[::3])
def test_an_honest_game_follows_its_rules_even_with_unshuffled_decks(rules):
    judged = judge_game(game(rules, shuffled=False))
    assert (rules in judged.rules, judged.fault) == (True, None)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"doubles_to_jail": 4}, "jail comes on the fourth double"),
        ({"other_roll_ends_run": False}, "not cleared by other rolls"),
    ],
)
def test_a_game_with_one_changed_rule_is_given_its_cause(change, cause):
    assert cause in judge_game(game(Rules().with_dice(**change), 5_000)).fault[1][-1]


def with_faults(*causes):
    rules = Rules()
    for cause in causes:
        rules = next(fault for fault in rule_faults() if cause in fault.cause).change(rules)
    return rules


def test_a_game_with_several_faults_is_given_them_all():
    causes = ("Chance card 'go to GO' goes nowhere", "Chest card 'go to GO' goes nowhere")
    causes += ("is not cleared by the third",)
    told = judge_game(game(with_faults(*causes))).fault[1][-1]
    assert [cause for cause in causes if cause not in told] == []
    assert told.count("; and ") == 2


def test_a_fault_outside_the_catalogue_is_told_by_its_moves():
    rules = Rules().with_squares(go_to_jail_leads_to=20)
    message, details = judge_game(game(rules, 5_000)).fault
    assert message.endswith("ended on 20 FP, which no honest reading allows")
    assert details[0].endswith("rolls that reached 30 G2J ended on 20 FP")


def test_a_count_of_doubles_that_only_some_ways_to_jail_clear_is_no_fault():
    keeps, clears = game(Rules(), 20_000), game(ACCEPTED_RULES[-1], 20_000)
    joint = next(
        n for n in range(10_000, 20_000) if keeps[n] == clears[n] and not keeps[n].is_double
    )
    judged = judge_game(keeps[:joint] + clears[joint:])
    assert (judged.rules, judged.fault) == ([], None)


@pytest.mark.parametrize("length", [50, 1_000, 10_000])
def test_many_games_in_one_tally_are_no_fault(length):
    rolls = [roll for seed in range(20_000 // length) for roll in game(Rules(), length, seed=seed)]
    starts = [0, *(roll.end for roll in rolls)]
    assert (
        judge_game([roll._replace(start=at) for roll, at in zip(rolls, starts, strict=False)]).fault
        is None
    )


def test_games_that_start_again_from_go_are_no_fault():
    judged = judge_game(
        [roll._replace(start=roll.start or 17) for roll in game(Rules(), 3_000)],
    )
    assert (judged.rules, judged.fault) == ([], None)


@pytest.mark.parametrize(
    "draw_for",
    [lambda face: face, lambda face: face + 99, lambda face: (face - 0.5) / 4],
    ids=["randint", "modulo", "fraction"],
)
def test_rolls_are_read_from_a_log_of_draws(draw_for):
    rolls = game(Rules(), 2_500)
    log = [(start, draw_for(one), -1, draw_for(other)) for start, (one, other), _ in rolls]
    assert rolls_in(np.array(log, float).tobytes(), 4) == rolls[:-1]


def test_a_tally_of_whole_turns_gives_no_rolls():
    log, counted = [], 0
    for roll in game(Rules(), 4_000):
        log += [(counted, roll.faces[0]), (-1, roll.faces[1])]
        counted = -1 if roll.is_double else roll.end
    assert rolls_in(np.array(log, float).tobytes(), 4) == []


def test_draws_that_are_not_the_dice_give_no_rolls():
    log = [(start, 1, -1, 2) for start, *_ in game(Rules(), 2_500)]
    assert rolls_in(np.array(log, float).tobytes(), 4) == []


@pytest.mark.parametrize(
    ("language", "source", "first"),
    [
        ("python", "rails = 4\nn = 4  # was 6\nx = randint(1, n)", ("n = {sides}",)),
        ("python", "# randint(1, 4)\nx = randrange(1, 5) + 1", ("randrange(1, {sides+1})",)),
        ("python", "print(solve(4, 10**6))", ("solve({sides},",)),
        ("c", "#define DICE 4\nint a = rand() % DICE;", ("DICE {sides}",)),
        ("c", "a = rand() % 4 + 1;\nc = rand() % 16;", ("a = rand() % {sides}",)),
        ("java", "int a = random.nextInt(4) + 1;", ("nextInt({sides})",)),
        ("javascript", "f(Math.random() * 4 + 1); top.slice(0, 3)", ("random() * {sides}",)),
    ],
)
def test_the_first_guess_at_the_dice_is_the_number_that_they_use(language, source, first):
    assert next(iter(guesses(source, language))) == first


def test_numbers_that_only_resemble_counts_are_kept_once_they_have_grown():
    lookalike = [0 if at == 30 else 1_000 if at == 10 else 400 + 2 * at for at in range(40)]
    seen = Tables()
    seen.note("the runtime's", lookalike, is_end=True)
    seen.note("the program's", counts(HONEST, 10**5), is_end=True)
    assert seen.found() == [counts(HONEST, 10**5)]
    grown = [2 * count for count in lookalike]
    seen.note("the runtime's", grown, is_end=False)
    seen.note("the runtime's", [grown[1], grown[0], *grown[2:]], is_end=True)  # being sorted
    assert grown in seen.found()


def test_copies_of_an_early_state_do_not_crowd_out_the_counts():
    seen = Tables()
    seen.note("the program's", counts(HONEST, 10**6), is_end=False)
    for copy in range(1_000):
        seen.note(copy, counts(HONEST, 15_000), is_end=False)
    assert counts(HONEST, 10**6) in seen.found()


@pytest.mark.parametrize(("rows", "size"), [(40, 1), (3, 40)])
def test_looking_at_a_defaultdict_adds_nothing_to_it(rows, size, monkeypatch):
    monkeypatch.setenv("MONOCHECK_SQUARES", "GO")
    objects = import_module("monocheck.sandbox.guest.inspection.python_objects")
    table = [defaultdict(int, dict.fromkeys(range(row, row + size), 1)) for row in range(rows)]
    seen = [objects.values_of(read) for *_, read in objects.readers([table])]
    assert any(seen)
    assert {len(row) for row in table} == {size}
