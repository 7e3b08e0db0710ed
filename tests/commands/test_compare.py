import pytest
from report_samples import HOSTILE, codec, failing, hostile_results, results, simulator, skipped

from monocheck.reports.content.comparison import comparison
from monocheck.reports.markdown import markdown_comparison
from monocheck.results.model import read_results, write_results
from support import monocheck

UNCLAIMED = {"provisional": True, "claim": None, "hash": "same"}


def compare(folder, old, new, *flags):
    write_results(old, folder / "old.json")
    write_results(new, folder / "new.json")
    return monocheck("compare", "old.json", "new.json", *flags, cwd=folder)


def test_it_shows_what_moved_as_a_table_and_as_markdown(tmp_path):
    old = results(codec("a"), codec("b", 500), codec("c", 600), codec("d", 700), simulator("s"))
    new = results(
        codec("a", 411), codec("b", 400, 200), failing("c", worst_bits=600), simulator("s")
    )
    done = compare(tmp_path, old, new, "--markdown", "pr.md")
    assert done.returncode == 1
    assert done.stdout.startswith("FAIL  c  codec.round-trip: player 1's money comes back wrong")
    assert "1062 → 1066 (+4)" in done.stdout
    assert done.stdout.endswith("2 regressions, 2 other changes, 1 unchanged\n")
    assert (tmp_path / "pr.md").read_text().splitlines()[:8] == [
        "## monocheck: 2 regressions, 2 other changes, 1 unchanged",
        "",
        "| entry | verdict | rank | score | bits | bytes | claim | change |",
        "| :-- | :-- | :-- | :-- | :-- | :-- | :-- | :-- |",
        "| a | pass | 1 → 2 | 1062 → 1066 (+4) | 409 → 411 (+2) | 244 | reached "
        "| regression, as its score is higher |",
        "| c | pass → fail | 3 → none | 1444 → none | 600 | 244 | reached → none "
        "| regression, as it now fails |",
        "| b | pass | 2 → 1 | 1244 → 1000 (-244) | 500 → 400 (-100) | 244 → 200 (-44) "
        "| reached |  |",
        "| d | pass | 4 | 1644 | 700 | 244 | reached | gone |",
    ]


def test_a_run_that_differs_only_in_how_it_was_made_has_no_table(tmp_path):
    again = results(codec("a", reused=True, cases=9), simulator("s", resolution=0.4))
    done = compare(tmp_path, results(codec("a"), simulator("s")), again)
    assert (done.returncode, done.stdout) == (0, "no regression, 2 unchanged\n")


@pytest.mark.parametrize(
    ("old", "new", "how"),
    [
        (codec("a"), failing("a"), "it now fails"),
        (skipped("a"), failing("a"), "it now fails"),
        (codec("other"), failing("a"), "it is new, and fails"),
        (simulator("a"), skipped("a"), "it is no longer checked"),
        (codec("a"), codec("a", size=245), "its score is higher"),
        (codec("a", **UNCLAIMED), codec("a", 410, **UNCLAIMED), "its score is higher"),
        (codec("a"), codec("a", 400, **UNCLAIMED), "its score is less sure"),
        (codec("a"), codec("a", unverified=True), "its score is less sure"),
        (simulator("a"), simulator("a", evidence="answer"), "its evidence is weaker"),
        (codec("a", path="base/a"), codec("a", 410), "its score is higher"),
        (codec("before", hash="1"), failing("after", hash="1"), "it now fails"),
    ],
)
def test_a_regression_is_named_and_exits_with_1(old, new, how):
    found = comparison(results(old), results(new))
    assert (found.status, found.table.rows[0][-1]) == (1, f"regression, as {how}")


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ([failing("a")], [codec("a")]),
        ([failing("a")], [failing("a", encoder_bytes=999)]),
        ([codec("a")], [failing("a", known_failure=True)]),
        ([codec("a")], [codec("a", 410, 240)]),
        ([codec("a", 400, **UNCLAIMED)], [codec("a")]),
        ([codec("a")], [codec("a", 500, profile="literal")]),
        ([codec("a")], [codec("a"), codec("better", 400)]),
        ([codec("a", path="x/a"), codec("a", 500, path="y/a")], [codec("a", 450, path="z/a")]),
        ([codec("a")], []),
    ],
    ids=["mended", "still", "listed", "traded", "claimed", "profile", "overtaken", "twins", "gone"],
)
def test_other_changes_are_shown_and_exit_with_0(old, new):
    found = comparison(results(*old), results(*new))
    assert (found.status, bool(found.table.rows)) == (0, True)


def test_another_seed_may_raise_an_unchanged_entrys_provisional_score():
    old = results(codec("a", **UNCLAIMED))
    found = comparison(old, results(codec("a", 410, **UNCLAIMED), seed=8))
    assert (found.status, len(found.table.rows), "seeds" in found.notes[0]) == (0, 1, True)
    edited = codec("a", 410, **UNCLAIMED | {"hash": "other"})
    assert comparison(old, results(edited, seed=8)).status == 1


def test_a_new_run_that_is_not_whole_says_so_and_exits_with_2():
    found = comparison(results(codec("a")), results(codec("a", verdict="incomplete"), shard="1/2"))
    assert found.status == 2
    assert ["shard 1/2" in found.notes[0], "no verdict on 1" in found.notes[1]] == [True, True]


def test_a_submissions_text_stays_text(tmp_path):
    old = results(codec(HOSTILE + "!", hash=HOSTILE))
    assert compare(tmp_path, old, hostile_results()).stdout.replace("\n", "").isprintable()
    markdown = markdown_comparison(comparison(results(), results(codec("@a|<b>"))))
    assert "| `@a\\|<b>` |" in markdown


def test_a_bad_file_is_named_and_no_results_file_is_overwritten(tmp_path):
    done = compare(tmp_path, results(), results(seed=8), "--markdown", "./new.json")
    assert (done.returncode, read_results(tmp_path / "new.json").seed) == (2, 8)
    (tmp_path / "old.json").write_text("[]")
    done = monocheck("compare", "old.json", "new.json", cwd=tmp_path)
    assert (done.returncode, "old.json: not a monocheck results file" in done.stderr) == (2, True)
