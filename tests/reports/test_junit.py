from xml.etree.ElementTree import fromstring

import pytest
from report_samples import (
    HOSTILE,
    REPLAY,
    codec,
    failing,
    hostile_results,
    results,
    simulator,
    skipped,
)

from monocheck.printable import printable
from monocheck.reports.junit import junit_xml


def parsed(run):
    return fromstring(junit_xml(run).encode())


def test_each_entry_is_a_suite_and_each_check_a_case():
    root = parsed(results(codec("a"), failing("b"), skipped("c")))
    counts = [root.get(name) for name in ("tests", "failures", "errors", "skipped")]
    assert counts == ["3", "1", "0", "1"]
    assert [suite.get("name") for suite in root] == [f"implementations/{n}" for n in "abc"]
    failure = root.find("testsuite/testcase[@name='codec.round-trip']/failure")
    assert failure.get("message") == "player 1's money comes back wrong"
    assert failure.text.endswith(f"replay: {REPLAY}")


@pytest.mark.parametrize(
    ("entry", "failures", "errors"),
    [
        (failing(known_failure=True), "0", "0"),
        (codec("a", known_failure=True), "1", "0"),
        (codec("a", verdict="fail"), "1", "0"),
        (simulator("a", verdict="incomplete"), "0", "1"),
    ],
    ids=["known failure", "listed but passes", "fails with no check", "incomplete"],
)
def test_it_is_red_exactly_when_the_exit_status_is(entry, failures, errors):
    root = parsed(results(entry))
    assert (root.get("failures"), root.get("errors")) == (failures, errors)


def test_a_submissions_text_stays_text():
    root = parsed(hostile_results())
    assert root.find(".//script") is None
    assert root.find(".//failure").get("message") == printable(HOSTILE)
