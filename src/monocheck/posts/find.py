"""Telling a post from the other Markdown files that lie about."""

from collections.abc import Iterable, Mapping
from pathlib import Path

from monocheck.config.languages import Language
from monocheck.errors import SubmissionError
from monocheck.files import read_text
from monocheck.posts.read import MAX_POST_BYTES, looks_like_a_post

POST_NAME = "answer.md"


def is_markdown(file: Path) -> bool:
    return file.suffix.lower() in (".md", ".markdown") and file.is_file()


def posts_among(files: Iterable[Path], languages: Mapping[str, Language]) -> list[Path]:
    """The one that is named as a post, or else all that have a post's header and a code block."""
    texts = list(filter(is_markdown, files))
    named = [file for file in texts if file.stem.lower() in ("answer", "post")]
    others = [file for file in texts if file not in named and _has_a_header(file, languages)]
    return named + [file for file in others if file.stem.lower() != "readme"] or others


def _has_a_header(file: Path, languages: Mapping[str, Language]) -> bool:
    try:
        return looks_like_a_post(read_text(file, MAX_POST_BYTES, SubmissionError), languages)
    except SubmissionError:
        return False
