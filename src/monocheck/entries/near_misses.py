"""Files that were surely meant to count, but are misnamed or misplaced."""

import os
from pathlib import Path

from monocheck.config.file_names import MANIFEST_NAME, ROLES, children_of

_MOST_NAMED = 4


def _names(folder: Path) -> list[str]:
    return [child.name for child in children_of(folder)]


def misnamed_files(folder: Path) -> list[str]:
    """Those that an editor or a download gave `.txt`, unless the real one is there too."""
    names, lines = _names(folder), []
    stems = {name.lower().partition(".")[0] for name in names if not name.lower().endswith(".txt")}
    for name in names:
        meant, suffix = os.path.splitext(name)
        stem, dot, _ = meant.lower().partition(".")
        is_ours = meant.lower() == MANIFEST_NAME or (stem in ROLES and bool(dot))
        if suffix.lower() == ".txt" and is_ours and stem not in stems:
            lines.append(f"{name} is not read because of its {suffix}: rename it to {meant}")
    return lines[:_MOST_NAMED]


def misplaced_files(folder: Path) -> list[str]:
    """Programs one folder below a manifest that has none of that name beside it."""
    names = _names(folder)
    if MANIFEST_NAME not in map(str.lower, names):
        return []
    missing = {*ROLES} - {Path(name).stem.lower() for name in names}
    return [
        f"{below}/{name} is one folder too deep: move it beside {MANIFEST_NAME}"
        for below in names
        for name in _names(folder / below)
        if Path(name).stem.lower() in missing and Path(name).suffix
    ][:_MOST_NAMED]
