"""Every entry of the corpus is filed where its `expected.toml` says, and that file is sound."""

import re
from collections import Counter
from typing import get_args

import pytest

from corpus import CORPUS, Expected, Group, example, examples, read_example
from monocheck.config.languages import LANGUAGES
from monocheck.entries.discovery import find_entries
from monocheck.spec.compression import is_valid, parse_state
from support import ROOT, write_submission

# What the tests and benchmarks of a group read.
NEEDED = {
    "known-faults": ("check", "fault", "witness", "trigger"),
    "unseen-faults": ("check", "fault", "witness"),
    "rare-faults": ("check", "witness"),
    "output-faults": ("check", "fault", "witness"),
    "derived-worst-cases": ("worst_bits", "witness", "argument"),
    "hard-worst-cases": ("worst_bits", "witness"),
    "variable-length": ("worst_bits",),
    "golfed": ("worst_bits", "witness", "argument"),
    "simulator-faults": ("check", "says", "fault"),
    "readings": ("reading",),
} | dict.fromkeys(("codec-checks", "libraries", "limits", "broken"), ("check", "says"))


def test_monocheck_finds_the_same_entries_of_the_same_kinds():
    found = find_entries([CORPUS / "codecs", CORPUS / "simulators"], LANGUAGES)
    assert {each.path.resolve(): each.kind for each in found} == {
        each.path.resolve(): each.kind for each in examples()
    }


def test_each_entry_is_filed_under_its_verdict():
    assert [e.name for e in examples() if e.path.parent.name != e.expected.verdict] == []


def test_no_two_entries_share_a_name():
    assert Counter(each.name for each in examples()).most_common(1)[0][1] == 1


@pytest.mark.parametrize("group", get_args(Group))
def test_a_group_has_entries_and_they_have_its_keys(group):
    members, keys = examples(group), NEEDED.get(group, ())
    assert members
    assert [(e.name, key) for e in members for key in keys if not getattr(e.expected, key)] == []


def test_each_check_that_is_named_exists():
    sources = "".join(file.read_text() for file in ROOT.glob("conformance/test_*.py"))
    known = set(re.findall(r'mark\.check\("(.+)"\)', sources))
    assert {each.expected.check for each in examples()} - known == {""}


def test_each_witness_is_a_valid_state():
    witnesses = {each.name: each.expected.witness for each in examples() if each.expected.witness}
    assert len(witnesses) > 100
    assert [name for name, text in witnesses.items() if not is_valid(parse_state(text))] == []


def test_every_group_and_key_is_documented():
    documented = set(re.findall(r"`([\w-]+)`", (CORPUS / "README.md").read_text()))
    assert {*get_args(Group), *Expected.__struct_fields__} <= documented


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ('verdict = "pass"\ngroup = "speed"', "tuned"),
        ('verdict = "warn"\ngroup = "speed"\ntuned = true', "verdict"),
        ('verdict = "pass"\ngroup = "speed"\ntuned = true\nwitnes = ""', "witnes"),
        ("verdict =", "line 1|end of document"),
    ],
)
def test_a_faulty_file_is_named_with_its_fault(tmp_path, text, complaint):
    folder = write_submission(tmp_path / "codecs" / "pass" / "it", {"expected.toml": text})
    with pytest.raises(ValueError, match=rf"expected\.toml: .*({complaint})"):
        read_example(folder)


@pytest.mark.parametrize("choose", [example, examples])
def test_a_misspelt_name_is_an_error_and_not_an_empty_choice(choose):
    with pytest.raises(LookupError, match="known-fault"):
        choose("known-fault")
