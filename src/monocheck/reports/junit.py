"""Results as JUnit XML: a suite per entry and a case per check, red exactly when `check` is."""

from collections.abc import Sequence
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from monocheck.printable import printable
from monocheck.reports.content.commands import portable
from monocheck.reports.content.notices import notices, seed_and_effort
from monocheck.results.model import CheckResult, EntryResult, Results
from monocheck.results.ranking import is_unexpected

_COUNTED_TAGS = {
    "tests": "testcase",
    "failures": "failure",
    "errors": "error",
    "skipped": "skipped",
}


def junit_xml(results: Results, notes: Sequence[str] = ()) -> str:
    """The XML document. `notes` are remarks on the run, such as a missing shard."""
    root = Element("testsuites", name="monocheck")
    for entry in sorted(portable(results).submissions, key=lambda entry: entry.path):
        root.append(_suite(entry, results))
    if notes:
        remarks = SubElement(root, "testsuite", name="monocheck report")
        SubElement(remarks, "system-out").text = "\n".join(map(printable, notes))
    for element in (root, *root):
        for attribute, tag in _COUNTED_TAGS.items():
            element.set(attribute, str(len(element.findall(f".//{tag}"))))
    indent(root)
    return f'<?xml version="1.0" encoding="utf-8"?>\n{tostring(root, encoding="unicode")}\n'


def _suite(entry: EntryResult, results: Results) -> Element:
    suite = Element("testsuite", name=printable(entry.path), time=f"{entry.seconds or 0:.3f}")
    seed, effort = seed_and_effort(entry, results)
    facts = {
        "verdict": entry.verdict,
        "score": entry.score,
        "evidence": entry.evidence,
        "seed": seed,
        "effort": effort,
        "sandbox": entry.sandbox or results.sandbox,
        "hash": entry.hash,
    }
    properties = SubElement(suite, "properties")
    for name, fact in facts.items():
        if fact is not None:
            SubElement(properties, "property", name=name, value=printable(str(fact)))
    for check in entry.checks:
        _mark(_case(suite, entry, check.id), check, entry)
    _add_verdict(suite, entry)
    return suite


def _case(suite: Element, entry: EntryResult, name: str) -> Element:
    return SubElement(suite, "testcase", classname=printable(entry.path), name=printable(name))


def _mark(case: Element, check: CheckResult, entry: EntryResult) -> None:
    message, text = printable(check.message), "\n".join(check.lines())
    if check.outcome == "fail" and entry.known_failure:
        SubElement(case, "skipped", message=f"known failure: {message}").text = text
    elif check.outcome == "fail":
        SubElement(case, "failure", message=message).text = text
    elif check.outcome == "skipped":
        SubElement(case, "skipped", message=message).text = text
    else:
        prefix = "warning: " if check.outcome == "warn" else ""
        SubElement(case, "system-out").text = prefix + text


def _add_verdict(suite: Element, entry: EntryResult) -> None:
    """One more case, for a verdict that the checks' own outcomes do not show."""
    if entry.verdict == "incomplete":
        tag = "error"
    elif is_unexpected(entry):
        tag = "failure"
    elif entry.verdict != "pass":
        tag = "skipped"
    else:
        return
    if suite.find(f".//{tag}") is None:
        SubElement(_case(suite, entry, "verdict"), tag, message=notices(entry)[-1].headline)
