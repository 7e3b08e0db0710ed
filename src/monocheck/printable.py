"""Text for people: a submission's, made harmless for a terminal or a document, and plurals."""

from monocheck.spec.plurals import counted

__all__ = ["counted", "printable"]


def printable(text: str) -> str:
    """One line, with control characters, escape codes and direction overrides spelled out."""
    if text.isprintable():
        return text
    return "".join(c if c.isprintable() else c.encode("unicode_escape").decode() for c in text)
