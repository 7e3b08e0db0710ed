"""A source file's code without its comments, so that a comment changes nothing."""

import re
from collections.abc import Callable
from functools import partial

from monocheck.files import decode_text

# Each closing mark is optional, which keeps the scan linear in a text that never closes one.
_STRING = r""""(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?"""
_SLASHES = r"//[^\n]*|/\*.*?(?:\*/|\Z)"
_HASH = r"(?<![$\\])#[^\n]*"
_PYTHON = rf"""{_HASH}|\"\"\".*?(?:\"\"\"|\Z)|'''.*?(?:'''|\Z)"""
_COMMENTS = {
    **dict.fromkeys(("c", "c++", "rust", "java", "javascript", "go", "csharp", "kotlin"), _SLASHES),
    **dict.fromkeys(("perl", "shell", "r", "awk"), _HASH),
    "python": _PYTHON,
    "python2": _PYTHON,
    "ruby": rf"{_HASH}|^=begin.*?(?:^=end|\Z)",
    "julia": rf"#=.*?(?:=#|\Z)|{_HASH}",
    "php": f"{_SLASHES}|{_HASH}",
    "haskell": r"--[^\n]*|\{-.*?(?:-\}|\Z)",
    "lua": r"--\[\[.*?(?:\]\]|\Z)|--[^\n]*",
}


def without_comments(source: bytes, language: str) -> str:
    """Rough, but fast enough for every file of a folder. What bears on a verdict needs a lexer."""
    pattern = f"({_COMMENTS.get(language, '(?!)')})|{_STRING}"
    return re.sub(
        pattern, lambda found: " " if found[1] else found[0], decode_text(source), flags=re.S | re.M
    )


def only_code(text: str, language: str) -> str:
    """The text, with NUL in place of each character of a comment or a string."""
    kinds = r"Token\.(Literal\.String|Comment(?!\.Preproc))"
    return _masked(text, language, kinds, lambda token: "\0" * len(token))


def with_blank_comments(text: str, language: str) -> str:
    """Everything else keeps its place."""
    kinds = r"Token\.Comment(\.Single|\.Multiline)?$"
    return _masked(text, language, kinds, partial(re.sub, ".", " "))[: len(text)]


def _masked(text: str, language: str, kinds: str, mask: Callable[[str], str]) -> str:
    from pygments.lexers import find_lexer_class_by_name  # slow to import
    from pygments.util import ClassNotFound

    code, ended = list(text + "\n"), text + "\n"
    try:
        tokens = find_lexer_class_by_name(language)().get_tokens_unprocessed(ended)
    except ClassNotFound:
        return ended
    for start, kind, token in tokens:
        if re.match(kinds, str(kind)):
            code[start : start + len(token)] = mask(token)
    return "".join(code)
