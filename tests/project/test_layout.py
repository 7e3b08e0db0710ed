import ast
from collections import Counter

import pytest

from support import IMPLEMENTATIONS, ROOT

PACKAGE = ROOT / "src" / "monocheck"
LAYERS = ["spec", "strategies", "harness", "conformance", "monocheck"]


def imports(folder):
    for file in folder.rglob("*.py"):
        for node in ast.walk(ast.parse(file.read_bytes())):
            if isinstance(node, ast.Import):
                yield from (alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom) and not node.level:
                yield from (f"{node.module}.{alias.name}" for alias in node.names)


@pytest.mark.parametrize("layer", LAYERS[:-1])
def test_imports_point_one_way(layer):
    folder = (PACKAGE if layer == "harness" else ROOT) / layer
    used = {name.split(".")[1] for name in imports(folder) if name.startswith("monocheck.")}
    assert used <= set(LAYERS[: LAYERS.index(layer) + 1])


@pytest.mark.parametrize(
    ("folder", "barred"),
    [
        (ROOT / "spec", {"hypothesis", "pytest", "os", "pathlib", "subprocess"}),
        (PACKAGE / "harness" / "running" / "kit", {"monocheck", "psutil", "msgspec"}),
        (IMPLEMENTATIONS, {"monocheck"}),
    ],
    ids=["spec", "kit", "implementations"],
)
def test_a_folder_does_without_what_it_must_not_depend_on(folder, barred):
    assert not {name.split(".")[0] for name in imports(folder)} & barred


def test_only_the_sandboxs_program_imports_what_runs_an_entrys_code():
    proof, job = PACKAGE / "harness" / "codec" / "proof", "monocheck.harness.codec.proof.job."
    inside = Counter(imports(proof))
    outside = Counter(imports(PACKAGE)) + Counter(imports(ROOT / "conformance")) - inside
    used = {name: times for name, times in outside.items() if ".codec.proof" in name}
    assert {name: times for name, times in used.items() if not name.startswith(job)} == {
        "monocheck.harness.codec.proof.prover.prove": 1  # by prover_main.py
    }
    own = ("monocheck.spec.", "monocheck.harness.codec.proof.")
    assert all(name.startswith(own) for name in inside if name.startswith("monocheck"))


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
