"""The bundled codecs: each README's example and worst-case argument, and the whole check."""

import importlib.util
import subprocess
import sys
import tomllib
from itertools import combinations_with_replacement, islice
from math import factorial

import pytest

from monocheck.spec.compression import EXAMPLE_TEXT, count, floor_bits, format_state
from monocheck.strategies import edge_states, uniform_states
from support import IMPLEMENTATIONS, check_of, few_cases, need_language, run_check

CODECS = sorted(file.parent.name for file in IMPLEMENTATIONS.glob("*/encoder.*"))
GOLFED = IMPLEMENTATIONS / "golfed"


def claim_of(name):
    return tomllib.loads((IMPLEMENTATIONS / name / "submission.toml").read_text())["claimed_bits"]


def imported(path):
    spec = importlib.util.spec_from_file_location(path.stem, path)
    module = importlib.util.module_from_spec(spec)
    exec(compile(path.read_text(), path, "exec"), vars(module))  # leaves no __pycache__ there
    return module


def output_of(command, text):
    return subprocess.run(command, input=f"{text}\n".encode(), capture_output=True).stdout


@pytest.mark.parametrize("name", CODECS)
@pytest.mark.slow
def test_it_passes_with_its_claim_reached_and_no_warning(name, tmp_path):
    few_cases(tmp_path)
    entry = run_check(IMPLEMENTATIONS / name, cwd=tmp_path)[1][name]
    if entry["verdict"] == "skipped":
        pytest.skip(check_of(entry, "submission.runs")["message"])
    assert {check["outcome"] for check in entry["checks"]} == {"pass"}
    assert entry["found_bits"] == entry["worst_bits"] == claim_of(name)


@pytest.mark.parametrize("name", CODECS)
def test_its_readme_shows_what_the_example_encodes_to(name, tmp_path):
    (encoder,) = (IMPLEMENTATIONS / name).glob("encoder.*")
    if encoder.suffix == ".c":
        need_language("c")
        subprocess.run(["cc", "-o", tmp_path / "encoder", encoder], check=True)
        output = output_of([tmp_path / "encoder"], EXAMPLE_TEXT).hex()
    else:
        need_language(language := {".py": "python", ".rb": "ruby"}[encoder.suffix])
        program = sys.executable if language == "python" else language
        output = output_of([program, encoder], EXAMPLE_TEXT).decode().strip()
    shown = (IMPLEMENTATIONS / name / "README.md").read_text().split("```text")[-1]
    assert "".join(shown.strip("`\n").split()) == output


def test_the_optimal_codec_numbers_exactly_the_valid_states():
    encoder = imported(IMPLEMENTATIONS / "optimal" / "encoder.py")
    states = sum(map(encoder.states_with, range(1, 9)))
    assert states == count("standard")
    assert states.bit_length() - 1 == claim_of("optimal") == floor_bits("standard")


def test_no_number_of_the_mixed_radix_codec_exceeds_its_claim():
    radices = 8 * 8 * (2 * 2**16 * 3 * 42) ** 8 * (9 * 7) ** 28 * (2 * factorial(16)) ** 2
    assert (radices - 1).bit_length() == claim_of("mixed-radix")


@pytest.mark.slow
def test_the_golfed_encoder_prints_what_its_readable_twin_does():
    need_language("ruby")
    twin, edges = imported(GOLFED / "readable.py"), edge_states()
    states = [edge.state for edge in edges[:: len(edges) // 40]]
    for text in map(format_state, [*states, *islice(uniform_states(seed=1), 20)]):
        assert output_of(["ruby", GOLFED / "encoder.rb"], text).decode() == twin.encode(text)


def test_the_golfed_number_fits_its_claim_with_every_digit_at_its_largest():
    twin = imported(GOLFED / "readable.py")
    sizes = set()
    for holders in combinations_with_replacement(range(8), 2):
        players = "".join(f"false;65535;{holders.count(seat)};39;-1;" for seat in range(8))
        cards = "".join(f"{card};" for card in range(32, 0, -1))
        sizes.add(len(twin.encode(f"8;7;{players}{'7;false;5;' * 28}{cards}")))
    assert max(sizes) == claim_of("golfed")


def test_the_golfed_score_is_as_its_readme_says():
    score = 2 * claim_of("golfed") + (GOLFED / "encoder.rb").stat().st_size
    assert f"= **{score}**" in (GOLFED / "README.md").read_text()
    assert score < 1000
