"""A proof in the terminal, in Markdown and on the page."""

import io

from markdown_it import MarkdownIt
from msgspec.structs import replace
from report_samples import codec, results
from rich.console import Console

from monocheck.reports.content.proof import readable_proof
from monocheck.reports.html.page import html_page
from monocheck.reports.markdown import markdown_proof, markdown_summary
from monocheck.reports.terminal.results import print_results
from monocheck.results.model import ProofPart, ProofRecord, QuotedLine
from monocheck.spec.compression import EXAMPLE_TEXT

MARKUP = "print('``` <script>alert(1)</script> \x1b[31m')"
BOUNDED = replace(
    codec("loose", bits=922),
    found_bits=922,
    worst_case_evidence="bounded",
    bound_bits=1078,
    proof=ProofRecord(
        parts=(ProofPart("money", 989.5, (3, 4, 5, 9)), ProofPart("decks", 88.5, (12,))),
        gap_lines=(4,),
        witness=EXAMPLE_TEXT,
        source=(QuotedLine(4, MARKUP),),
    ),
)


def test_the_table_has_each_part_with_its_lines_and_then_the_whole():
    assert readable_proof(BOUNDED).table.rows == [
        ("money", "989.50", "3-5, 9"),
        ("decks", "88.50", "12"),
        ("at most", "1078", ""),
    ]


def test_every_report_shows_the_bound_and_keeps_the_source_as_text():
    console = Console(file=io.StringIO(), width=120)
    print_results(console, results(BOUNDED), verbose=True)
    html = MarkdownIt().render
    summary, page = html(markdown_summary(results(BOUNDED))), html_page(results(BOUNDED))
    proof = html(markdown_proof(results(BOUNDED)))
    for text in (console.file.getvalue(), summary, page, proof):
        assert "takes more than 1078 bits. The witness takes 922." in text
        assert "989.50" in text
        assert "<script>alert" not in text
        assert "\x1b" not in text
    assert all("at most 1078" in text for text in (console.file.getvalue(), summary, page))
    assert all("&lt;script&gt;alert" in text for text in (page, proof))


def test_a_refusal_is_written_as_no_proof():
    refused = replace(codec("odd"), proof=ProofRecord("cannot model <b>", 7))
    assert "There is no bound (line 7): `cannot model <b>`" in markdown_proof(results(refused))
