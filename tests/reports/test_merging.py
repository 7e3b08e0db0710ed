from itertools import permutations

import pytest
from report_samples import codec, failing, results, simulator, skipped

from monocheck.reports.content.merging import merge
from monocheck.reports.markdown import markdown_summary

ENTRIES = (codec("a"), codec("b", 410, 242), codec("c", 500), failing("d"), simulator("e"))


def shard(number, **fields):
    return results(*ENTRIES[number - 1 :: 3], shard=f"{number}/3", **fields)


def merged(*parts):
    return merge({f"{number}.json": part for number, part in enumerate(parts, 1)})


@pytest.mark.parametrize("order", list(permutations((1, 2, 3))))
def test_three_shards_in_any_order_give_the_table_of_one_run(order):
    whole, notes, has_gaps = merged(*map(shard, order))
    assert markdown_summary(whole) == markdown_summary(results(*ENTRIES))
    assert (whole.shard, notes, has_gaps) == (None, [], False)


def test_a_missing_shard_is_named_and_a_later_merge_can_supply_it():
    partial = merged(shard(1), shard(3))
    assert partial.has_gaps
    assert "shard 2/3 is missing" in partial.notes[0]
    assert merged(partial.results, shard(2)) == merged(shard(1), shard(2), shard(3))


def test_an_entry_that_met_another_seed_or_effort_keeps_its_own():
    whole, notes, _ = merged(results(codec("a"), seed=1, effort="quick"), results(codec("b")))
    assert [(e.seed, e.effort) for e in whole.submissions] == [(1, "quick"), (None, None)]
    assert [note.split(",")[0] for note in notes] == ["the seeds differ", "the efforts differ"]


def test_the_whole_names_the_weakest_sandbox_and_every_version():
    weak = results(codec("a"), sandbox="limits", versions={"monocheck": "0.2.0"})
    whole = merged(weak, results(codec("b"))).results
    assert whole.sandbox == "limits"
    assert [entry.sandbox for entry in whole.submissions] == ["limits", "bubblewrap"]
    assert whole.versions == {"monocheck": "0.2.0 and 0.1.0"}


@pytest.mark.parametrize(
    ("earlier", "later", "kept", "reason"),
    [
        (failing("a", hash="1"), codec("a", hash="1"), 0, "it found a failure"),
        (failing("a", hash="1"), codec("a", hash="2"), 1, "the entry has changed"),
        (failing("a", profile="literal"), codec("a"), 1, "the profiles differ"),
        (codec("a", 420), codec("a", 409), 0, "it found the larger output"),
        (codec("a", worst_case_evidence="proved"), codec("a"), 0, "it proved the worst case"),
        (simulator("a"), skipped("a"), 0, "it got further"),
        (codec("a", cases=1), codec("a", cases=2), 1, "that file is given later"),
    ],
)
def test_an_entry_in_two_files_is_shown_once_with_the_reason(earlier, later, kept, reason):
    whole, (note,), _ = merged(results(earlier), results(later))
    (entry,) = whole.submissions
    due = (earlier, later)[kept]
    assert (entry.verdict, entry.score, entry.cases) == (due.verdict, due.score, due.cases)
    assert reason in note
