"""Every run that the simulator checks need. A run may take a minute, so there are few."""

import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress

from monocheck.config.options import Options
from monocheck.entries.load import Submission
from monocheck.errors import MissingLanguage, SubmissionError
from monocheck.faults import GuidanceFaults
from monocheck.files import decode_text
from monocheck.results.evidence import Progress, Replay
from monocheck.results.findings import replay_command
from monocheck.sandbox import Run
from monocheck.simulator.cases import known_cases
from monocheck.simulator.evidence import SimulatorEvidence
from monocheck.simulator.follow_up import follow_up
from monocheck.simulator.hard_coding import written_answer, written_table
from monocheck.simulator.inspection.inspector import MAGNIFYING_SIDES, Inspector
from monocheck.simulator.parsing.choice import names_dice
from monocheck.simulator.parsing.output import (
    WHAT_TO_SET,
    AmbiguousOutput,
    UnreadableOutput,
)
from monocheck.simulator.places import check_places
from monocheck.simulator.run_verdict import RunVerdict
from monocheck.simulator.running.cut_off import OUT_OF_TIME
from monocheck.simulator.running.dice_input import SimulatorRun
from monocheck.simulator.running.runner import Simulator, open_simulator
from monocheck.simulator.trace.games import ScriptedGames
from monocheck.spec.odds.invariants import NEAR_TIE, gap
from monocheck.spec.odds.rules import EXAMPLE_SIDES, QUESTION_SIDES

RERUNS = 10
_RERUNS_OUT_OF_TIME = 2  # each takes the whole time limit
_RUNS_FOR_A_RATE = 5
_ROLLS_TO_NAME_A_CAUSE = 300_000  # with fewer, wrong odds often fit several causes
# Six sides show whether the dice can change at all. Two magnify the rule of doubles. With 18,
# shuffles barely matter and the answer needs its zeros.
OTHER_DICE = {
    "quick": (EXAMPLE_SIDES,),
    "ci": (EXAMPLE_SIDES, 18, MAGNIFYING_SIDES),
    "thorough": (EXAMPLE_SIDES, 18, MAGNIFYING_SIDES, 3, 8, 12, 20),
}


@contextmanager
def gather(
    submission: Submission, options: Options, progress: Progress
) -> Iterator[SimulatorEvidence]:
    """The evidence on a simulator. Scripted games are played later, by their own check."""
    known_sides = known_cases(submission.entry, options)[0]
    with open_simulator(submission, options) as simulator:
        progress(0.05, f"{QUESTION_SIDES} sides")
        first = simulator.ask(QUESTION_SIDES)
        _skip_if_only_slow(simulator, first, options)
        evidence = _evidence(simulator, first)
        reruns = _RERUNS_OUT_OF_TIME if first.is_out_of_time else RERUNS
        _rerun(simulator, evidence.question_runs, progress, reruns)
        if simulator.dice_input.routes:
            dice = dict.fromkeys((*OTHER_DICE[options.effort], *known_sides))
            _vary_dice(simulator, evidence, [s for s in dice if s != QUESTION_SIDES], progress)
            _follow_up(simulator, evidence)
        evidence.places = check_places(simulator, first, evidence.other_dice_followed)
        progress(0.85, "literals")
        _change_literals(simulator, evidence)
        progress(0.87, "looking inside")
        _inspect(simulator, evidence, options, first.run, finds_dice=True)
        if submission.manifest.trace:
            progress(0.9, "scripts")
            evidence.scripted = ScriptedGames(simulator.runner(), submission.entry, options)
        yield evidence


@contextmanager
def replay_simulator(
    submission: Submission, options: Options, replay: Replay
) -> Iterator[SimulatorEvidence]:
    """The evidence from one given case. Other dice need a run for four sides to compare with."""
    with open_simulator(submission, options) as simulator:
        if not isinstance(replay.case, int):
            scripted = ScriptedGames(simulator.runner(), submission.entry, options, replay)
            yield SimulatorEvidence(submission, simulator.dice_input, [], scripted=scripted)
            return
        result = simulator.ask(replay.case)
        replay.show("args", [" ".join(result.call.args)] if result.call.args else [])
        replay.show("stdin", decode_text(result.call.stdin).splitlines())
        replay.show("printed", decode_text(result.run.stdout).splitlines())
        _skip_if_only_slow(simulator, result, options)
        _verdict(simulator, result)
        if result.sides == QUESTION_SIDES:
            evidence = _evidence(simulator, result)
            _change_literals(simulator, evidence)
            _inspect(simulator, evidence, options, result.run, finds_dice=False)
        else:
            first = simulator.ask(QUESTION_SIDES)
            evidence = _evidence(simulator, first)
            _add_other_dice(simulator, evidence, result)
            _follow_up(simulator, evidence)
            _inspect(simulator, evidence, options, first.run, finds_dice=True)
        evidence.places = check_places(simulator, result, evidence.other_dice_followed)
        yield evidence


def _skip_if_only_slow(simulator: Simulator, result: SimulatorRun, options: Options) -> None:
    """Skips the entry if it was still playing by the rules when its time ran out."""
    is_late = result.run.breach in OUT_OF_TIME and result.sides == QUESTION_SIDES
    if not (result.error and is_late and options.inspect):
        return
    if rolls := Inspector(simulator, options, result.run).honest_rolls():
        seen = f"Its first {rolls:,.0f} rolls were observed, and fit an honest game."
        advice = "To judge it, raise `simulator_seconds` under [limits] in monocheck.toml."
        raise MissingLanguage(f"{result.error.message} before it printed a result", [seen, advice])


def _evidence(simulator: Simulator, first: SimulatorRun) -> SimulatorEvidence:
    verdict = _verdict(simulator, first)
    evidence = SimulatorEvidence(simulator.submission, simulator.dice_input, [verdict])
    evidence.call, evidence.stopped = simulator.call, first.stopped
    evidence.breaches = simulator.breaches
    evidence.is_python_2 = simulator.program.language_name == "python2"
    return evidence


def _verdict(simulator: Simulator, result: SimulatorRun) -> RunVerdict:
    """The verdict on a run. Raises if its output is unreadable, or ambiguous for four sides."""
    if result.parsed is None:
        error = result.error or SubmissionError("the simulator gave no result")
        error.witness = str(result.sides)
        error.replay = replay_command(simulator.submission.entry, error.witness)
        raise error
    verdict = RunVerdict(simulator.submission, result.sides, result.parsed)
    if result.sides == QUESTION_SIDES and (ambiguity := verdict.ambiguity):
        raise AmbiguousOutput(ambiguity, [WHAT_TO_SET])
    return verdict


def _rerun(simulator: Simulator, asked: list[RunVerdict], progress: Progress, most: int) -> None:
    """Adds up to `most` runs to `asked`, while a near tie may have come out wrong by bad luck."""
    while not asked[0].is_right and len(asked) <= most and asked[-1].gap < NEAR_TIE:
        if len(asked) >= _RUNS_FOR_A_RATE and any(each.is_right for each in asked):
            return
        table = asked[-1].parsed.table
        if len(asked) > 1 and table and table.is_full and table == asked[-2].parsed.table:
            return  # it repeats itself
        time.sleep(1.05 - time.time() % 1)  # within one second, time(NULL) repeats the game
        progress(0.1 + 0.02 * len(asked), f"{QUESTION_SIDES} sides again")
        asked.append(_verdict(simulator, simulator.ask(QUESTION_SIDES)))


def _vary_dice(
    simulator: Simulator, evidence: SimulatorEvidence, dice: Sequence[int], progress: Progress
) -> None:
    for done, sides in enumerate(dice):
        progress(0.3 + 0.55 * done / len(dice), f"{sides} sides")
        try:
            _add_other_dice(simulator, evidence, simulator.ask(sides))
        except SubmissionError as error:
            evidence.unanswered[sides] = error.message
        if not evidence.follows_dice:
            return


def _add_other_dice(
    simulator: Simulator, evidence: SimulatorEvidence, result: SimulatorRun
) -> None:
    """Records a run for other dice: as a result for those dice, or with why it is not one."""
    verdict, is_declared = _verdict(simulator, result), simulator.dice_input.is_declared
    is_fixed = not evidence.follows_dice and _answers_the_question_too(simulator, result)
    if not is_fixed and _keeps_its_table(evidence.question_runs[0], verdict):
        stuck = f"the odds are still those for {QUESTION_SIDES}"
        message = f"for {result.sides} sides the answer changes, but {stuck}"
        evidence.hard_coded = evidence.finding(result.sides, message)
        evidence.other_dice_runs.append(verdict)
    elif ambiguity := verdict.ambiguity:
        evidence.unanswered[result.sides] = ambiguity
        evidence.follows_dice |= is_declared or not (is_fixed or verdict.ignores_the_dice)
    elif verdict.ignores_the_dice and not is_declared:
        evidence.unanswered[result.sides] = f"it gives the results for {QUESTION_SIDES} sides"
    elif is_fixed and not is_declared and _may_be_for_any_dice(verdict):
        evidence.unanswered[result.sides] = "its other results do not say which dice they are for"
    elif _repeats_a_wrong_answer(evidence, verdict) and not is_declared:
        evidence.unanswered[result.sides] = "it gives the same answer for any dice"
    else:
        evidence.other_dice_runs.append(verdict)
        evidence.follows_dice |= is_declared or not is_fixed


def _inspect(
    simulator: Simulator,
    evidence: SimulatorEvidence,
    options: Options,
    plain: Run,
    *,
    finds_dice: bool,
) -> None:
    if options.inspect and not evidence.hard_coded:
        faults = GuidanceFaults(options.home)
        with faults.guarding("the look inside"):
            _look_inside(simulator, evidence, Inspector(simulator, options, plain), finds_dice)
        evidence.warnings = faults.warnings


def _look_inside(
    simulator: Simulator, evidence: SimulatorEvidence, inspector: Inspector, finds_dice: bool
) -> None:
    """Looks for whatever the output did not show: the table, the game, and where the sides are."""
    first = evidence.question_runs[0]
    if first.fit and first.fit.table.is_full:
        is_open = (
            all(fit.is_honest for _, fit in evidence.fits)
            or first.fit.rolls < _ROLLS_TO_NAME_A_CAUSE
        )
        if is_open and not first.fit.is_exact and not simulator.submission.manifest.trace:
            inspector.follow(first.answer.top)
            evidence.inspection = inspector.found
        return
    inspector.look(first.answer.top)
    found = evidence.inspection = inspector.found
    if not finds_dice or found.is_wrong or evidence.wrong_answer:
        return
    if evidence.follows_dice or simulator.dice_input.is_declared:
        if evidence.follows_dice and inspector.may_hide_a_fault_of_doubles:
            inspector.look_with_two_sides()
        return
    inspector.find_dice()
    if found.pieces:
        evidence.dice_input, evidence.follows_dice = simulator.dice_input, True
        evidence.unanswered.clear()
    if found.pieces and not found.fits:
        # Its author was asked for four sides, whose answer needs no zeros.
        with suppress(SubmissionError):
            verdict = _verdict(simulator, simulator.ask(MAGNIFYING_SIDES))
            evidence.other_dice_runs += [] if verdict.answer.is_unpadded else [verdict]


def _follow_up(simulator: Simulator, evidence: SimulatorEvidence) -> None:
    if evidence.follows_dice:
        first = evidence.question_runs[0]
        evidence.follow_up = follow_up(simulator, first, evidence.other_dice_runs)


def _change_literals(simulator: Simulator, evidence: SimulatorEvidence) -> None:
    right = next((each.parsed for each in evidence.question_runs if each.is_right), None)
    if right and (proof := written_answer(simulator, right) or written_table(simulator, right)):
        evidence.hard_coded = evidence.finding(QUESTION_SIDES, proof)


def _answers_the_question_too(simulator: Simulator, result: SimulatorRun) -> bool:
    """Whether it also prints the answer for four sides, as a program with fixed dice would."""
    try:
        top = simulator.read(result.run, QUESTION_SIDES).answer.top
    except UnreadableOutput:
        return False
    is_another = result.parsed is not None and result.parsed.answer.top != top
    return is_another and gap(top, QUESTION_SIDES) < gap(top, result.sides)


def _may_be_for_any_dice(verdict: RunVerdict) -> bool:
    """Whether a wrong answer names no dice, and so may be meant for other ones."""
    return verdict.needs_noise and not names_dice(verdict.answer, verdict.sides)


def _repeats_a_wrong_answer(evidence: SimulatorEvidence, other: RunVerdict) -> bool:
    """Whether it gives one wrong answer for all dice, as it would if they were fixed at six."""
    is_same = all(each.said == other.said and not each.is_right for each in evidence.question_runs)
    return is_same and not evidence.follows_dice


def _keeps_its_table(first: RunVerdict, other: RunVerdict) -> bool:
    """Whether the answer changed with the dice while the printed odds stayed the same."""
    before, after = first.parsed.table, other.parsed.table
    is_kept = bool(before and after and before.as_printed == after.as_printed)
    return is_kept and other.ignores_the_dice and gap(other.answer.top, first.sides) > other.gap
