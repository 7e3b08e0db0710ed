"""Results as one HTML page that needs no other file and no network."""

import base64
import hashlib
from collections.abc import Sequence
from importlib.resources import files
from typing import NamedTuple

import jinja2
from markupsafe import Markup

from monocheck.printable import printable
from monocheck.reports.commands import judges_settings, portable
from monocheck.reports.explanations import glossary
from monocheck.reports.html import board, plot
from monocheck.reports.html.anchors import anchors
from monocheck.reports.html.entry_details import details_of
from monocheck.reports.notices import conditions, totals, warnings
from monocheck.reports.speed import speed_boards, speed_legend
from monocheck.reports.tables import Board, boards, labels, legend
from monocheck.results.model import Results
from monocheck.spec.compression import floor_bits


class _Section(NamedTuple):
    board: Board
    floor: int | None
    plot: plot.Plot | None
    legend: list[str]


def html_page(results: Results, notes: Sequence[str] = ()) -> str:
    """`notes` are remarks on the results as a whole, such as a missing shard."""
    results = portable(results)
    sections = [_section(each) for each in boards(results.submissions)]
    rows = [row for section in sections for row in section.board.rows]
    sections += map(_speed_section, speed_boards(results.submissions))
    script = _asset("page.js")
    return (
        _environment()
        .get_template("page.html")
        .render(
            totals=totals(results),
            conditions=conditions(results),
            versions=results.versions,
            notes=notes,
            settings=judges_settings(results),
            sections=sections,
            dossiers=[details_of(row.standing.entry, row.label, results) for row in rows],
            anchors=anchors(labels(results.submissions)),
            style=_asset("page.css"),
            script=script,
            # The page's policy lets this one script run, and nothing else.
            script_digest=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
        )
    )


def _section(each: Board) -> _Section:
    profile = each.leaderboard.profile
    floor = floor_bits(profile) if profile else None
    footnotes = glossary.terms(each.entries) + legend(each.entries)
    return _Section(each, floor, plot.plot(each.rows, floor), footnotes)


def _speed_section(each: Board) -> _Section:
    return _Section(each, None, None, speed_legend(each.entries))


def _asset(name: str) -> Markup:
    return Markup((files(__package__) / "templates" / name).read_text(encoding="utf-8"))


def _as_text(value: object) -> object:
    """Escaping handles markup; this handles control characters and direction overrides."""
    if isinstance(value, str) and not isinstance(value, Markup):
        return printable(value)
    return "" if value is None else value


def _environment() -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=jinja2.PackageLoader("monocheck.reports.html"),
        autoescape=True,
        finalize=_as_text,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.globals.update(
        warnings=warnings,
        profile_meaning=glossary.profile_meaning,
        profile_rules=glossary.profile_rules,
        grid_place=board.grid_place,
        spots=board.spots,
        seats=board.seats,
        decks=board.decks,
        MARKS_LEGEND=board.MARKS_LEGEND,
        PLOT_WIDTH=plot.WIDTH,
        PLOT_HEIGHT=plot.HEIGHT,
    )
    return environment
