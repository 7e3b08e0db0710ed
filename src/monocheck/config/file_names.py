"""The file names that make a folder an entry. The judge's settings are never read from one."""

from pathlib import Path
from typing import Literal, get_args

Role = Literal["encoder", "decoder", "simulator"]
ROLES: tuple[Role, ...] = get_args(Role)

MANIFEST_NAME = "submission.toml"
DEFAULT_PATH = "implementations"

# What editors, compilers and authors leave beside a source file, under the same stem.
_NOT_SOURCE = {".bak", ".orig", ".swp", ".swo", ".tmp", ".old", ".save", ".rej", ".log", ".md"}
_NOT_SOURCE |= {".pyc", ".o", ".obj", ".exe", ".out", ".class", ".pdb", ".txt", ".h", ".hpp"}


def children_of(folder: Path) -> list[Path]:
    """Without hidden files and editors' backups."""
    try:
        children = sorted(folder.iterdir())
    except OSError:
        return []
    return [c for c in children if not c.name.startswith((".", "#")) and not c.name.endswith("~")]


def possible_sources(folder: Path) -> list[Path]:
    files = (child for child in children_of(folder) if not child.is_dir())
    return [file for file in files if file.suffix.lower() not in _NOT_SOURCE]


def manifest_of(folder: Path) -> Path | None:
    return next((c for c in children_of(folder) if c.name.lower() == MANIFEST_NAME), None)


def is_named_an_entry(folder: Path) -> bool:
    """Whether it holds a manifest, or a file that is named for a role."""
    named = (file.stem.lower() in ROLES and file.suffix for file in possible_sources(folder))
    return bool(manifest_of(folder)) or any(named)
