"""Finding an entry that a command from the judge's machine names by its path there."""

import os
from collections.abc import Mapping, Sequence
from pathlib import Path

from monocheck.config.file_names import manifest_of
from monocheck.config.languages import Language
from monocheck.entries.discovery import sources_of, tidy_path


def own_copy(path: str, folders: Sequence[str], languages: Mapping[str, Language]) -> Path | None:
    """The longest end of `path` that is here or in `folders`; or the working folder's program."""
    parts, here = Path(path).parts, Path.cwd()
    for start in range(len(parts)):
        for folder in ("", *folders):
            if os.path.exists(copy := Path(folder, *parts[start:])):
                return tidy_path(copy)
    return Path() if manifest_of(here) or sources_of(here, languages) else None
