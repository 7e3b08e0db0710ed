"""The page, in a real browser."""

import shutil

import pytest
from report_samples import HOSTILE, codec, failing, hostile_results, results, simulator, skipped

from monocheck.harness.printable import printable
from monocheck.reports.page import html_page

LONG = "a-very-long-name-" * 5
CONTEST = results(
    codec("golfed"),
    codec("twin", 410, 242),
    codec("optimal", 384, 12_000),
    codec(LONG, 606, 900),
    failing(),
    simulator("chain"),
    skipped("rubyist"),
)
CSS = "css selector"


@pytest.fixture(scope="module")
def browser():
    webdriver = pytest.importorskip("selenium.webdriver")
    names = ("chromium", "chromium-browser", "google-chrome")
    chromium, driver = (
        next(filter(None, map(shutil.which, names)), None),
        shutil.which("chromedriver"),
    )
    if not (chromium and driver):
        pytest.skip("needs Chromium and chromedriver")
    options = webdriver.ChromeOptions()
    options.binary_location = chromium
    # Chromium's own sandbox refuses to start as root, which is how containers run tests.
    for flag in ("--headless=new", "--no-sandbox", "--disable-gpu", "--disable-dev-shm-usage"):
        options.add_argument(flag)
    options.set_capability("goog:loggingPrefs", {"browser": "ALL"})
    with webdriver.Chrome(options, webdriver.ChromeService(driver)) as started:
        yield started


@pytest.fixture
def visit(browser, tmp_path):
    """Opens a page. Anything in the console, such as a refused request, fails the test."""

    def visit(run, *, notes=(), width=1280, scheme="light", fragment=""):
        file = tmp_path / "report.html"
        file.write_text(html_page(run, notes), encoding="utf-8")
        screen = {"width": width, "height": 800, "deviceScaleFactor": 1, "mobile": False}
        browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", screen)
        features = [{"name": "prefers-color-scheme", "value": scheme}]
        browser.execute_cdp_cmd("Emulation.setEmulatedMedia", {"features": features})
        browser.get("about:blank")
        browser.get(file.as_uri() + fragment)
        return browser

    yield visit
    assert browser.get_log("browser") == []


def texts(within, selector):
    return [element.text for element in within.find_elements(CSS, selector)]


def open_every_entry(page):
    page.execute_script("for (const each of document.querySelectorAll('details')) each.open = true")


def test_a_heading_sorts_by_number_and_again_in_reverse_with_empty_cells_last(visit):
    table = visit(CONTEST).find_element(CSS, "table.leaderboard")
    ranked = ["golfed", "twin", LONG, "optimal", "packed"]
    assert texts(table, "tbody th") == ranked
    assert texts(table, "tbody td:first-child") == ["1=", "1=", "3", "4", ""]

    def sorted_by(heading):
        table.find_element("xpath", f".//button[text()='{heading}']").click()
        return texts(table, "tbody th")

    assert sorted_by("bytes") == ["twin", "golfed", "packed", LONG, "optimal"]
    assert sorted_by("score") == ranked
    assert sorted_by("score") == ["optimal", LONG, "golfed", "twin", "packed"]
    assert sorted_by("entry") == [LONG, "golfed", "optimal", "packed", "twin"]
    assert sorted_by("#") == ranked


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
