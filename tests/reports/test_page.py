"""The page, in a real browser."""

import pytest
from report_samples import (
    HOSTILE,
    REPLAY,
    codec,
    failing,
    hostile_results,
    miscounting,
    results,
    simulator,
    skipped,
)

from monocheck.printable import printable
from monocheck.results.model import BranchCoverage, CheckResult, UnrunLine
from monocheck.spec.compression import EXAMPLE_TEXT

LONG = "a-very-long-name-" * 5
CONTEST = results(
    codec("golfed"),
    codec("twin", 410, 242, checks=(CheckResult("codec.repeatable", "warn", "two outputs"),)),
    codec("optimal", 384, 12_000),
    codec(LONG, 606, 900),
    failing(),
    simulator("chain"),
    miscounting(),
    skipped("rubyist"),
)
CSS = "css selector"
TAB, ENTER, CONTROL = "\ue004", "\ue007", "\ue009"  # WebDriver's codes for these keys
on_a_desk_and_a_phone = pytest.mark.parametrize("width", [1280, 390])


def texts(within, selector):
    return [element.text for element in within.find_elements(CSS, selector)]


def open_every_entry(page):
    page.execute_script("for (const each of document.querySelectorAll('details')) each.open = true")


def press(page, *keys):
    page.switch_to.active_element.send_keys(*keys)


def tab_to(page, name):
    for _ in range(60):
        press(page, TAB)
        if page.switch_to.active_element.accessible_name == name:
            return
    pytest.fail(f"Tab does not reach {name!r}")


def pasted(page):
    """What is on the clipboard. The focus goes back to where it was."""
    was_on = page.switch_to.active_element
    box = page.execute_script(
        "return document.body.appendChild(document.createElement('textarea'))"
    )
    box.send_keys(CONTROL, "v")
    text = box.get_property("value")
    page.execute_script("arguments[0].remove(); arguments[1].focus()", box, was_on)
    return text


def address(page):
    """A `details` tells of its change in a later task."""
    return page.execute_async_script("setTimeout(() => arguments[0](location.hash), 50)")


@on_a_desk_and_a_phone
def test_a_heading_sorts_the_ranked_entries_and_keeps_the_failed_ones_below(visit, width):
    table = visit(CONTEST, width=width).find_element(CSS, "table.leaderboard")
    ranked = ["golfed", "twin", LONG, "optimal", "packed"]
    assert texts(table, "tbody th") == ranked
    assert texts(table, "tbody td:first-child") == ["1=", "1=", "3", "4", ""]

    def sorted_by(heading):
        table.find_element("xpath", f".//button[text()='{heading}']").send_keys(ENTER)
        return texts(table, "tbody th")

    assert sorted_by("bytes") == ["twin", "golfed", LONG, "optimal", "packed"]
    assert sorted_by("bytes") == ["optimal", LONG, "golfed", "twin", "packed"]
    assert sorted_by("score") == ranked
    assert sorted_by("score") == ["optimal", LONG, "golfed", "twin", "packed"]
    assert sorted_by("entry") == [LONG, "golfed", "optimal", "twin", "packed"]
    assert sorted_by("verdict")[-1] == "packed"
    assert sorted_by("#") == ranked


@on_a_desk_and_a_phone
def test_the_keyboard_alone_copies_the_input_and_the_command(visit, width):
    page = visit(CONTEST, width=width)
    tab_to(page, "packed")
    press(page, ENTER)
    assert address(page) == "#packed"
    tab_to(page, "Copy the input")
    press(page, ENTER)
    assert "Copied" in texts(page, "[role=status]")
    assert pasted(page) == EXAMPLE_TEXT
    tab_to(page, "Copy the command")
    press(page, " ")
    assert pasted(page) == REPLAY


def test_scripts_are_copied_line_by_line(visit):
    check = CheckResult("simulator.trace", "fail", "", "1 2\n3 4", replay="monocheck replay s")
    page = visit(results(simulator("s", verdict="fail", checks=(check,))), fragment="#s")
    page.find_element(CSS, ".input .copy").click()
    assert pasted(page) == "1 2\n3 4"


@on_a_desk_and_a_phone
def test_the_address_follows_what_is_open(visit, width):
    page = visit(CONTEST, width=width)
    page.find_element("link text", "packed").click()
    assert address(page) == "#packed"

    def after_toggling(name):
        page.find_element(CSS, f"#{name} > summary").click()
        return address(page)

    assert after_toggling("chain") == "#chain"
    assert after_toggling("chain") == "#packed"
    assert after_toggling("packed") == ""
    page.find_element("link text", "packed").click()
    assert address(page) == "#packed"
    assert texts(page, "details[open] summary b") == ["packed"]


@on_a_desk_and_a_phone
def test_a_link_by_name_opens_the_entry_in_view(visit, width):
    page = visit(CONTEST, width=width, fragment="#chain")
    (name,) = page.find_elements(CSS, "details[open] summary b")
    assert (name.text, address(page)) == ("chain", "#chain")
    assert 0 <= page.execute_script("return arguments[0].getBoundingClientRect().y", name) < 800


def test_each_link_opens_its_own_entry_whatever_the_names(visit):
    names = ["board-1", "@board-1", "two words", "50%", "a#b", "größe"]
    twins = [codec("same", path=f"{team}/same") for team in ("red", "blue")]
    page = visit(results(*map(codec, names), *twins))
    for label in (*names, "red/same", "blue/same"):
        page.get(page.find_element("link text", label).get_property("href"))
        page.refresh()
        assert texts(page, "details[open] summary b") == [label]


def test_a_name_opens_the_entrys_checks_board_and_replay_command(visit):
    page = visit(CONTEST)
    assert page.find_elements(CSS, "details[open]") == []
    page.find_element("link text", "packed").click()
    (entry,) = page.find_elements(CSS, "details[open]")
    assert "sent 32768, decoded -32768" in entry.text
    assert "monocheck replay implementations/packed '3;1;false;1546;" in entry.text
    assert texts(entry, ".square[title^='14 Virginia'] .tokens") == ["0"]
    assert texts(entry, ".square.mortgaged small") == ["R1"]


def test_a_link_to_an_entry_opens_it_with_its_heat_map(visit):
    link = visit(CONTEST).find_element("link text", "chain").get_dom_attribute("href")
    page = visit(CONTEST, fragment=link)
    assert texts(page, "details[open] .hot") == ["JAIL\n7.02\n+0.00"]


def test_a_failed_simulators_board_shows_and_names_the_wrong_squares(visit):
    entry = visit(CONTEST, fragment="#miscounts").find_element(CSS, "details[open]")
    assert texts(entry, ".headline") == [
        "likely cause: the Chance card 'go to H2' always goes to T2"
    ]
    assert texts(entry, ".hot small") == ["T2", "H2"]
    assert texts(entry, ".hot.under small") == ["H2"]
    assert texts(entry, ".worst th") == ["T2 Luxury Tax", "H2 Boardwalk"]


def test_it_says_who_has_warnings_what_a_profile_is_and_why_two_answers_pass(visit):
    page = visit(CONTEST)
    assert texts(page, "tr:has(.warn) th") == texts(page, "summary:has(.warn) b") == ["twin"]
    open_every_entry(page)
    profile, answers = texts(page, ".aside")
    assert "A bankrupt player owns no property." in profile
    assert "32 houses" not in profile
    assert "102419" in answers


def test_a_phone_shows_each_figure_beside_its_name_and_no_small_text_on_a_board(visit):
    page = visit(CONTEST, width=390)
    open_every_entry(page)
    widest, smallest, clipped = page.execute_script("""
        const all = (selector) => [...document.querySelectorAll(selector)];
        return [
          Math.max(...all(".leaderboard tr > *").map((e) => e.getBoundingClientRect().right)),
          Math.min(...all(".square *, .centre p, .centre td").map(
            (e) => parseFloat(getComputedStyle(e).fontSize))),
          all(".square, .centre").filter((e) => e.scrollWidth > e.clientWidth).length,
        ]""")
    assert widest <= 390
    assert smallest >= 11
    assert clipped == 0


def test_an_entry_lists_the_branches_that_never_ran(visit):
    unrun = UnrunLine("encoder.py", 12, "money < 0", "never true")
    branches = {"encoder": BranchCoverage(8, 7, (unrun,)), "decoder": BranchCoverage(0, 0)}
    page = visit(results(codec("a", branches=branches)), fragment="#a")
    assert texts(page, ".branches p") == ["encoder: 7 of 8", "decoder: it has none"]
    assert texts(page, ".branches li") == ["encoder.py:12, never true money < 0"]


def test_a_point_of_the_plot_opens_its_entry(visit):
    page = visit(CONTEST)
    assert texts(page, ".floor-name") == ["floor: 384 bits"]
    page.find_element(CSS, ".plot circle").click()
    assert texts(page, "details[open] summary b") == ["optimal"]


def test_hostile_names_and_output_stay_text(visit):
    page = visit(hostile_results(), notes=[HOSTILE])
    open_every_entry(page)
    assert page.title == "monocheck: 1 passed, 1 failed, 2 warnings"
    assert len(page.find_elements(CSS, "script, img")) == 1
    assert texts(page, "tbody th a")[0] == printable(HOSTILE)


@pytest.mark.parametrize("run", [CONTEST, hostile_results()], ids=["contest", "hostile"])
def test_nothing_spills_over_the_side_of_a_phone(visit, run):
    page = visit(run, width=360)
    open_every_entry(page)
    assert page.execute_script("return document.documentElement.scrollWidth") <= 360


def test_the_page_follows_dark_mode(visit):
    def lightness(scheme):
        body = visit(CONTEST, scheme=scheme).find_element(CSS, "body")
        colours = map(body.value_of_css_property, ("background-color", "color"))
        return [int(colour.split(",")[1]) for colour in colours]

    (light_page, dark_ink), (dark_page, light_ink) = lightness("light"), lightness("dark")
    assert max(dark_ink, dark_page) < 64 < 192 < min(light_page, light_ink)
