from markdown_it import MarkdownIt
from report_samples import HOSTILE, REPLAY, codec, failing, hostile_results, results, skipped

from monocheck.printable import printable
from monocheck.reports.markdown import markdown_summary


def tokens(markdown):
    blocks = MarkdownIt("commonmark").enable("table").parse(markdown)
    return [token for block in blocks for token in block.children or [block]]


def test_it_gives_totals_then_failures_then_the_table_with_ties():
    text = markdown_summary(results(codec("a"), codec("b", 410, 242), codec("c", 500), failing()))
    assert text.startswith("## monocheck: 3 passed, 1 failed\n")
    assert text.index(REPLAY) < text.index("| 1= | a | pass | 1062 |")
    assert "| 1= | b | pass | 1062 |" in text
    assert "| 3 | c | pass | 1244 |" in text
    assert "|  | packed | fail |  |" in text


def test_skips_and_known_failures_are_folded_away():
    text = markdown_summary(results(failing(known_failure=True), skipped("b")))
    shown, folded = text.split("<details>")
    assert "Failures" not in shown
    assert "KNOWN  packed" in folded
    assert "SKIP  b" in folded


def test_a_submissions_text_appears_only_as_code():
    found = tokens(markdown_summary(hostile_results(), [HOSTILE]))
    holders = {token.type for token in found if "owned" in token.content}
    assert holders == {"code_inline", "fence"}
    assert printable(HOSTILE) in [token.content for token in found if token.type == "code_inline"]
    assert not any(token.type in ("link_open", "image", "html_inline") for token in found)
