import ast
from collections import Counter

import pytest

from support import IMPLEMENTATIONS, ROOT

PACKAGE = ROOT / "src" / "monocheck"


def imports(folder):
    for file in folder.rglob("*.py"):
        for node in ast.walk(ast.parse(file.read_bytes())):
            if isinstance(node, ast.Import):
                yield from (alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom) and not node.level:
                yield from (f"{node.module}.{alias.name}" for alias in node.names)


@pytest.mark.parametrize(
    ("folder", "barred"),
    [
        (PACKAGE / "sandbox" / "guest", {"monocheck", "psutil", "msgspec"}),
        (IMPLEMENTATIONS, {"monocheck"}),
    ],
    ids=["guest", "implementations"],
)
def test_what_runs_in_a_sandbox_does_without_monocheck(folder, barred):
    """import-linter holds the layers, but does not see programs that are not packages."""
    used = {name.split(".")[0] for name in imports(folder)}
    assert "sys" in used
    assert not used & barred


def test_the_tests_and_the_benchmarks_share_only_the_corpus():
    of_tests, of_benchmarks = (
        {name.split(".")[0] for name in imports(ROOT / folder)}
        for folder in ("tests", "benchmarks")
    )
    assert "corpus" in of_tests & of_benchmarks
    assert "benchmarks" not in of_tests
    assert not of_benchmarks & {"tests", *(each.stem for each in (ROOT / "tests").iterdir())}


def source_files():
    folders = [PACKAGE, *(ROOT / name for name in ("spec", "strategies", "conformance"))]
    files = {file.resolve() for folder in folders for file in folder.rglob("*.py")}
    return sorted(file for file in files if "starters" not in file.parts)


def public_types(file):
    for node in ast.parse(file.read_bytes()).body:
        for target in node.targets if isinstance(node, ast.Assign) else [node]:
            name = target.name if isinstance(target, ast.ClassDef) else getattr(target, "id", "")
            if name[:1].isupper() and not name.isupper():
                yield name


def test_no_two_public_types_share_a_name():
    names = Counter(name for file in source_files() for name in public_types(file))
    assert names["State"] == 1
    assert [name for name, times in names.items() if times > 1] == []


def test_no_folder_is_a_long_flat_list():
    """But for that of the commands, which are one."""
    sizes = Counter(file.parent for file in source_files() if file.parent.name != "commands")
    assert [folder for folder, files in sizes.items() if files > 16] == []


def test_the_source_is_at_most_three_folders_deep():
    inside = [file for file in source_files() if file.is_relative_to(PACKAGE)]
    assert max(len(file.relative_to(PACKAGE).parts) - 1 for file in inside) == 3
