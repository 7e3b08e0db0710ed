"""Each page is followed from top to bottom, in an empty folder, with the installed wheel.

A block whose first line is a comment with a file's name is saved as that file.
"""

import re
import shlex
import subprocess
import sys
import tomllib

import pytest
from msgspec import to_builtins
from msgspec.structs import fields

from monocheck.config.languages import LANGUAGES
from monocheck.config.settings import Settings
from monocheck.entries.manifest import Commands, Costs, Manifest
from monocheck.results.model import (
    BranchCoverage,
    CheckResult,
    CostliestInput,
    EntryResult,
    ProofPart,
    ProofRecord,
    QuotedLine,
    Results,
    Timing,
    UnrunLine,
)
from monocheck.spec.compression import RULES
from support import FEW_CASES, ROOT, few_cases

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


def text_of(name):
    return (ROOT / "docs" / name).read_text()


def blocks(text):
    return re.findall(r"^```(\w*)\n(.*?)^```", text, re.DOTALL | re.MULTILINE)


def run_line(line, folder, env):
    words = shlex.split(line, comments=True)
    # These two kinds need the checkout, and would take from minutes to hours.
    if words[0] == "make":
        return subprocess.run([*words, "--dry-run"], cwd=ROOT, capture_output=True, text=True)
    if words[:3] == ["python", "-m", "benchmarks"]:
        command = [sys.executable, *words[1:], "--dry-run"]
        return subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    # The wheel's environment borrows pytest, and so has no script for it.
    script = f'pytest() {{ python -m pytest "$@"; }}; set -o pipefail; {line}'
    return subprocess.run(
        ["bash", "-c", script], cwd=folder, env=env, capture_output=True, text=True
    )


@pytest.mark.slow
@pytest.mark.parametrize(
    "page", [page for page in PAGES if "```sh" in page.read_text()], ids=lambda page: page.name
)
def test_the_commands_of_a_page_end_as_it_says(page, tmp_path, from_wheel):
    few_cases(tmp_path)
    for language, block in blocks(page.read_text()):
        if named := re.match(r"# (\S+\.\w+)\n", block):
            (tmp_path / named[1]).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / named[1]).write_text(block + FEW_CASES * (named[1] == "monocheck.toml"))
        for line in block.splitlines() if language == "sh" else ():
            done = run_line(line, tmp_path, from_wheel)
            due = 1 if line.endswith("# exits with 1") else 0
            assert done.returncode == due, f"{line}\n{done.stdout}{done.stderr}"


def test_every_link_within_the_project_leads_somewhere():
    for page in PAGES:
        for path, anchor in re.findall(r"\]\((?!http)([^)#]+)#?([^)]*)\)", page.read_text()):
            assert (page.parent / path).exists(), (page, path)
            if anchor:
                headings = re.findall(r"^#+ (.*)", (page.parent / path).read_text(), re.MULTILINE)
                assert anchor in [heading.lower().replace(" ", "-") for heading in headings]


def test_the_table_of_rules_is_the_specs():
    rows = [f"| `{r.name}` | {r.statement} | {r.origin} | `{r.profile}` |" for r in RULES]
    assert "|---|\n" + "\n".join(rows) + "\n\n" in text_of("rules.md")


def test_the_settings_shown_are_the_defaults():
    (shown,) = (tomllib.loads(b) for kind, b in blocks(text_of("judging.md")) if kind == "toml")
    defaults = to_builtins(Settings(paths=["implementations"], known_failures=[]))
    unset = dict.fromkeys(("entry_seconds", "jobs", "prove", "sandbox"))
    assert shown | unset | {"languages": {}} == defaults


@pytest.mark.parametrize(
    ("page", "structs"),
    [
        ("writing-an-entry.md", (Manifest, Commands)),
        ("proofs.md", (Costs, ProofRecord, ProofPart, QuotedLine)),
        (
            "judging.md",
            (Results, EntryResult, CheckResult, Timing, BranchCoverage, UnrunLine, CostliestInput),
        ),
    ],
)
def test_every_key_is_documented(page, structs):
    keys = {field.name for struct in structs for field in fields(struct)}
    assert keys <= set(re.findall(r"`\[?(\w+)\]?`", text_of(page)))


def test_every_language_and_check_is_documented():
    for name, row in LANGUAGES.items():
        extensions = " ".join(f"`{each}`" for each in row.extensions)
        assert f"| `{name}` | {extensions} |" in text_of("writing-an-entry.md")
    sources = "".join(file.read_text() for file in ROOT.glob("conformance/test_*.py"))
    documented = re.findall(r"^\| `(\w+\.[\w-]+)` \|", text_of("checks.md"), re.MULTILINE)
    assert sorted(documented) == sorted(re.findall(r'mark\.check\("(.+)"\)', sources))
