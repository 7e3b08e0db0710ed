"""A result says at which speed each program ran, and why if that was not the fastest."""

import pytest
from msgspec.structs import replace

from monocheck.codec.under_test import open_codec
from monocheck.config.languages import LANGUAGES
from monocheck.config.options import Options
from monocheck.round_trips import workers
from monocheck.sandbox import fork_server, runner
from monocheck.search.instrumentation import instrument
from monocheck.search.stages import observing
from support import cat_codec, check_of, echo_codec, few_cases, load, need_language, run_check

C_ECHO = "#include <stdio.h>\nint main() { int c; while ((c = getchar()) != EOF) putchar(c); }"


def evidence_on(folder, cases=16, jobs=1):
    languages = {name: replace(row, cases=cases) for name, row in LANGUAGES.items()}
    options = Options(home=str(folder.parent / "home"), languages=languages, jobs=jobs)
    with open_codec(load(folder, options), options) as codec:
        assert codec.evidence.failure is None
        return codec.evidence


def test_the_results_give_each_roles_speed_and_the_entrys_own_fall_is_a_detail(tmp_path):
    few_cases(tmp_path)
    cat_codec(tmp_path / "entries" / "cold")
    echo_codec(tmp_path / "entries" / "warm")
    leaky = "import sys;sys.meta_path+=[0];print(input()+' '*len(sys.meta_path))"
    echo_codec(tmp_path / "entries" / "leaky", encoder_py=leaky)
    done, entries = run_check("entries", cwd=tmp_path)
    assert {name: entry["run_modes"] for name, entry in entries.items()} == {
        "cold": {"encoder": "fresh", "decoder": "fresh"},
        "warm": {"encoder": "reuse", "decoder": "reuse"},
        "leaky": {"encoder": "fork", "decoder": "fork"},
    }
    cold, warm, fallen = (
        check_of(entries[n], "codec.round-trip") for n in ("cold", "warm", "leaky")
    )
    assert cold["details"] == warm["details"] == []
    assert fallen["outcome"] == "pass"
    assert "differed from a fresh one" in fallen["details"][0]
    assert "monocheck.warm-runs" not in done.stdout


@pytest.mark.parametrize(
    "server",
    ["python3 -c pass", "python3 -c 'import os; os.write(4, bytes(40))'"],
    ids=["never starts", "ends once started"],
)
def test_a_warm_server_that_serves_no_program_is_warned_of(server, tmp_path, monkeypatch):
    monkeypatch.setitem(runner._WARM_COMMANDS["python"], "reuse", server)
    evidence = evidence_on(echo_codec(tmp_path / "a"))
    (warning,) = evidence.warnings
    assert (warning.id, warning.outcome, evidence.notes) == ("monocheck.warm-runs", "warn", ())
    assert evidence.run_modes == {"encoder": "fork", "decoder": "fork"}


def test_a_fork_server_that_does_not_build_is_warned_of(tmp_path, monkeypatch):
    need_language("c")
    monkeypatch.setattr(fork_server, "_library", bytes)
    evidence = evidence_on(echo_codec(tmp_path / "a", encoder_c=C_ECHO))
    assert [warning.details[0] for warning in evidence.warnings] == [
        "the encoder ran in fresh processes"
    ]


def test_a_python_without_memfd_create_runs_warm(tmp_path, monkeypatch):
    command = 'python3 -c \'import os,sys;vars(os).pop("memfd_create",0);del sys.argv[1];'
    command += "exec(sys.argv.pop(1))' {warm_python} reuse {source}"
    monkeypatch.setitem(runner._WARM_COMMANDS["python"], "reuse", command)
    evidence = evidence_on(echo_codec(tmp_path / "a"))
    assert evidence.run_modes == {"encoder": "reuse", "decoder": "reuse"}


@pytest.mark.slow
def test_a_fall_inside_a_worker_shows_too(tmp_path, monkeypatch):
    # It ends a reused process on some states with three players.
    decoder = (
        "import os\ns = input()\nprint(s, flush=True)\nif s[:2] == '3;' and len(s) % 2: os._exit(0)"
    )
    monkeypatch.setattr(workers, "_SECONDS_PER_WORKER", 1e-6)
    monkeypatch.setattr(runner, "_WARM_MISHAPS", 10**9)  # in this process alone
    evidence = evidence_on(echo_codec(tmp_path / "a", decoder_py=decoder), cases=500, jobs=2)
    assert evidence.run_modes == {"encoder": "reuse", "decoder": "fork"}
    assert evidence.notes == (
        "the decoder ran in forks, which is slower: warm runs could not complete some cases",
    )


def test_an_instrumented_copy_that_is_left_out_is_noted(tmp_path, monkeypatch):
    monkeypatch.setattr(observing, "WARM_UP", 32)
    monkeypatch.setattr(instrument, "_MOST_SOURCE_BYTES", 100)
    files = {
        "encoder_py": "import sys; print(input() + ' ' * ('monocheck_tracer' in sys.modules))",
        "decoder_py": "print(input())" + "\n" * 100,
    }
    unlike, too_long = evidence_on(echo_codec(tmp_path / "a", **files), cases=200).notes
    assert unlike.startswith("the encoder was not observed: its instrumented copy does not behave")
    assert too_long.startswith("the decoder was not observed")
    assert too_long.endswith("is too long to instrument")
