"""Which of a folder's source files is the program, when none is called simulator.*."""

import re
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

from monocheck.config.languages import Language, is_stock, language_of
from monocheck.entries.imports import starts_a_program
from monocheck.entries.neighbours import code_of, neighbours_of

_THE_PROBLEM = re.compile(r"(?<!\d)0*84(?!\d)|monopoly", re.IGNORECASE)
_SUPPORT = re.compile(
    r"tests?(_.*)?|.*[_.](test|spec)|conftest|setup|__init__|build|make|compile|(plot|bench).*",
    re.IGNORECASE,
)
_COMMON = ("python", "python2", "c", "c++", "rust", "java", "javascript", "perl", "ruby", "shell")
_MOST_READ = 100  # in a larger folder, such as all of someone's solutions, names must decide


def names_the_problem(file: Path) -> bool:
    return bool(_THE_PROBLEM.search(file.stem))


def in_first_languages(files: Sequence[Path], languages: Mapping[str, Language]) -> list[Path]:
    """Those in a common language or one of the judge's. A plot.R beside them is no solution."""
    named = {file: language_of(file, languages) for file in files}
    return [
        file
        for file, name in named.items()
        if not name or name in _COMMON or not is_stock(name, languages)
    ]


def is_program(file: Path, languages: Mapping[str, Language]) -> bool:
    language = language_of(file, languages) or ""
    return starts_a_program(code_of(file, language), language)


def needed_by(file: Path, languages: Mapping[str, Language]) -> set[Path]:
    found = neighbours_of(file, language_of(file, languages) or "", languages, owns_folder=True)
    return {file.parent / name for name in found.names} - {file}


def main_files(sources: list[Path], languages: Mapping[str, Language]) -> list[Path]:
    """One file, or those between which nothing decides."""

    def keep(test: Callable[[Path], object]) -> None:
        nonlocal sources
        if len(sources) > 1:
            sources = list(filter(test, sources)) or sources

    keep(lambda file: not _SUPPORT.fullmatch(file.stem))
    if len(sources) > _MOST_READ:
        keep(names_the_problem)
    if 1 < len(sources) <= _MOST_READ:
        needs = {file: needed_by(file, languages) for file in sources}
        solutions = {f for f in sources if names_the_problem(f) and is_program(f, languages)}
        # Another problem's solution may borrow from this one, but does not run it.
        keep(lambda f: f in solutions or (needs[f] & solutions and not re.search(r"\d", f.stem)))
        keep(lambda file: not any(file in needs[f] and f not in needs[file] for f in needs))
        keep(names_the_problem)
        keep(lambda file: is_program(file, languages))
    keep(lambda file: language_of(file, languages) != "shell")
    keep(lambda file: file.stem.lower() in ("main", "__main__"))
    return sources
