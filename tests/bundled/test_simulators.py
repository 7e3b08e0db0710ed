"""The bundled simulators, run directly and held against the spec's exact figures."""

import shutil
import subprocess
import sys
from random import Random

import pytest

from monocheck.spec.board import DECK_SIZE, GO_TO_JAIL, SQUARES
from monocheck.spec.odds import Reading, Throw, long_run_odds, modal_string, play, rules_of
from support import IMPLEMENTATIONS

PLAYERS = ["monte-carlo", "fast-simulator"]
FAST_SOURCE = IMPLEMENTATIONS / "fast-simulator" / "simulator.c"


@pytest.fixture(scope="module")
def fast_program(tmp_path_factory):
    if not shutil.which("cc"):
        pytest.skip("needs a C compiler")
    program = tmp_path_factory.mktemp("fast") / "simulator"
    subprocess.run(["cc", "-O2", "-pthread", "-o", program, FAST_SOURCE], check=True)
    return program


@pytest.fixture
def run(request):
    def run(name, *args, stdin=""):
        if name == "fast-simulator":
            command = [request.getfixturevalue("fast_program")]
        else:
            command = [sys.executable, IMPLEMENTATIONS / name / "simulator.py"]
        command += map(str, args)
        return subprocess.run(command, input=stdin, capture_output=True, text=True)

    return run


def read_table(done):
    """The odds of each square, and the modal string."""
    *rows, last = (line.split() for line in done.stdout.splitlines())
    assert [row[:2] for row in rows] == [[f"{n:02d}", s.code] for n, s in enumerate(SQUARES)]
    return [float(row[-1].rstrip("%")) / 100 for row in rows], last[-1]


def counts(done):
    return [int(line.split()[2]) for line in done.stdout.splitlines()[:-1]]


@pytest.mark.parametrize("sides", [2, 4, 6, 21, 40])
def test_the_markov_chain_gives_the_exact_odds(run, sides):
    odds, modal = read_table(run("markov-chain", sides))
    assert odds == pytest.approx(long_run_odds(sides), abs=1e-11)
    assert modal == modal_string(long_run_odds(sides))


@pytest.mark.parametrize("name", PLAYERS)
def test_scripted_games_follow_the_spec(run, name):
    random, script, due = Random(84), [], []
    for sides in (2, 3, 4, 6, 20, 40) * 3:
        chance, chest = (random.sample(range(DECK_SIZE), DECK_SIZE) for _ in range(2))
        faces = random.choices(range(1, sides + 1), k=2000)
        pairs = zip(faces[::2], faces[1::2], strict=True)
        throws = [Throw(first + second, first == second) for first, second in pairs]
        moves = play(throws, chance, chest, rules_of(Reading(cycled=True)))
        script.append(" ".join(map(str, chance + chest + faces)))
        due.append(" ".join(str(made.token.square) for made in moves))
    assert run(name, "trace", stdin="\n".join(script) + "\n").stdout.splitlines() == due


def test_the_monte_carlo_game_finds_the_answer(run):
    odds, modal = read_table(run("monte-carlo", 4, 1))
    # A shuffle moves a square by up to 0.11 points, and sampling by about 0.01.
    assert odds == pytest.approx(long_run_odds(4), abs=0.0015)
    assert modal == modal_string(long_run_odds(4))


@pytest.mark.parametrize("sides", [2, 4, 6, 37])
def test_the_fast_simulator_matches_the_exact_odds_of_its_own_shuffle(run, sides):
    rolls = 50_000_000
    done = run("fast-simulator", sides, rolls, 1, sides)
    chance, chest = ([*map(int, line.split()[-16:])] for line in done.stderr.splitlines())
    exact = long_run_odds(sides, Reading(cycled=True), chance=chance, chest=chest)
    # About five standard errors of the busiest square, and far less than a shuffle can do.
    assert read_table(done)[0] == pytest.approx(exact, abs=5 * (max(exact) / rolls) ** 0.5)


@pytest.mark.parametrize("rolls", [1, 39, 41, 8_000_001])
def test_the_fast_simulator_counts_every_roll_once(run, rolls):
    visits = counts(run("fast-simulator", 6, rolls))
    assert sum(visits) == rolls
    assert visits[GO_TO_JAIL] == 0


def test_the_fast_simulator_depends_on_its_seed_and_not_on_its_threads(run):
    one, three, reseeded = (
        counts(run("fast-simulator", 4, "3e7", threads, seed))
        for threads, seed in [(1, 5), (3, 5), (1, 6)]
    )
    assert one == three != reseeded


@pytest.mark.parametrize("name", ["markov-chain", *PLAYERS])
@pytest.mark.parametrize("sides", ["1", "41", "four", "4.5"])
def test_impossible_dice_are_refused(run, name, sides):
    done = run(name, sides)
    assert (done.returncode != 0, done.stdout) == (True, "")
    assert "2 to 40" in done.stderr
