"""Results as one HTML page that needs no other file and no network."""

import base64
import hashlib
from collections.abc import Mapping, Sequence
from importlib.resources import files
from typing import NamedTuple
from urllib.parse import quote

import jinja2
from markupsafe import Markup

from monocheck.printable import printable
from monocheck.reports.content import board
from monocheck.reports.content.commands import judges_settings, portable
from monocheck.reports.content.notices import conditions, totals, warnings
from monocheck.reports.content.speed import speed_boards, speed_legend
from monocheck.reports.content.tables import Board, boards, labels, legend
from monocheck.reports.html import glossary, plot
from monocheck.reports.html.entry_details import details_of
from monocheck.results.model import Results
from monocheck.spec.compression import floor_bits


class _Section(NamedTuple):
    board: Board
    floor: int | None
    plot: plot.Plot | None
    legend: list[str]


def html_page(results: Results, notes: Sequence[str] = ()) -> str:
    """The whole page. `notes` are remarks on the run, such as a missing shard."""
    results = portable(results)
    sections = [_section(each) for each in boards(results.submissions)]
    rows = [row for section in sections for row in section.board.rows]
    for timed in speed_boards(results.submissions):
        sections.append(_Section(timed, None, None, speed_legend(timed.entries)))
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
            entries=[details_of(row.standing.entry, row.label, results) for row in rows],
            anchors=_anchors(labels(results.submissions)),
            style=_asset("page.css"),
            script=script,
            # The page's policy lets this one script run, and nothing else.
            script_digest=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
        )
    )


def _anchors(names: Mapping[str, str]) -> dict[str, str]:
    """Each entry's id on the page, by path. `quote` leaves no @, so an id with one is no name."""
    found: dict[str, str] = {}
    for path, name in names.items():
        is_free = name and quote(name) not in found.values()
        found[path] = quote(name) if is_free else f"{quote(name)}@{len(found)}"
    return found


def _section(each: Board) -> _Section:
    profile = each.leaderboard.profile
    floor = floor_bits(profile) if profile else None
    footnotes = glossary.terms(each.entries) + legend(each.entries)
    return _Section(each, floor, plot.plot(each.rows, floor), footnotes)


def _asset(name: str) -> Markup:
    return Markup((files(__package__) / "templates" / name).read_text(encoding="utf-8"))


def _as_text(value: object) -> object:
    """Spells out control characters and direction overrides, which escaping leaves alone."""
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
