"""Which parts of a source are code, comments and strings. One lexer decides, for every reader.

Each function keeps every character's place. A language that Pygments lacks is all code.
"""

import re
from functools import lru_cache

from monocheck.files import decode_text

_COMMENT = r"Comment(?!\.Preproc)"
# Lexing takes 3 s a megabyte, and finding the entries must not wait for one entry's tables.
_MOST_LEXED = 64 * 1024


def without_comments(source: bytes, language: str) -> str:
    """For finding an entry's files and functions, which a comment or a docstring must not sway."""
    text, kinds = decode_text(source), rf"{_COMMENT}|Literal\.String\.Doc"
    return _masked(text[:_MOST_LEXED], language, kinds, " ") + text[_MOST_LEXED:]


def only_code(text: str, language: str) -> str:
    """The text, with NUL in place of each character of a comment or a string."""
    return _masked(text, language, rf"{_COMMENT}|Literal\.String", "\0")


def with_blank_comments(text: str, language: str) -> str:
    """Docstrings stay, since a program can print one."""
    return _masked(text, language, r"Comment(\.Single|\.Multiline)?$", " ")


@lru_cache(256)
def _masked(text: str, language: str, kinds: str, mask: str) -> str:
    """`kinds` is a pattern of Pygments's token types. A mask of spaces keeps the line breaks."""
    from pygments.lexers import find_lexer_class_by_name  # slow to import
    from pygments.util import ClassNotFound

    try:
        lexer = find_lexer_class_by_name(language)()
    except ClassNotFound:
        return text
    masked, is_masked = list(text + "\n"), re.compile(rf"Token\.({kinds})").match
    for start, kind, token in lexer.get_tokens_unprocessed(text + "\n"):
        if is_masked(str(kind)):
            masked[start : start + len(token)] = re.sub(
                "." if mask == " " else "(?s).", mask, token
            )
    return "".join(masked[: len(text)])
