"""A post's Markdown and HTML, reduced to its prose and its code blocks."""

import re
from dataclasses import dataclass, field
from html.parser import HTMLParser
from typing import NamedTuple

_FILLER = "<!--blank-->"
_BOLD_LEVEL = 7  # a paragraph in bold serves as the least of headings
_STRUCK = {"s", "strike", "del"}
_HEADINGS = {f"h{level}": level for level in range(1, _BOLD_LEVEL)}
_BREAKS = {"p", "div", "li", "tr", "blockquote", "summary", "details", "hr", "pre", *_HEADINGS}
_LANGUAGE_COMMENT = re.compile(r"language(-all)?\s*:\s*(\S+)", re.IGNORECASE)
_MARK = re.compile(r"encoder|decoder|witness|file \S.*", re.IGNORECASE)
_MANIFEST = re.compile(r"submission\.toml\s(.*)", re.IGNORECASE | re.DOTALL)
_CODE_IN_A_LINE = re.compile(r"((?:(?:en|de)coder\b[^`\n]{0,30})?)`(.{20,})`", re.IGNORECASE)


class Prose(NamedTuple):
    text: str  # less whatever is struck out, and with code between backticks
    line: int
    level: int = 0  # of a heading; 0 for a paragraph


class CodeBlock(NamedTuple):
    text: str
    line: int
    hint: str = ""  # the language that it is highlighted as
    mark: str = ""  # the comment that says what it is
    before: tuple[Prose, ...] = ()  # since the block before it
    under: tuple[Prose, ...] = ()  # the headings of the sections that it is in


@dataclass
class Document:
    prose: list[Prose] = field(default_factory=list)
    blocks: list[CodeBlock] = field(default_factory=list)
    manifest: str = ""  # TOML, from a comment


def parse_document(text: str) -> Document:
    from markdown_it import MarkdownIt  # slow to import

    markdown = MarkdownIt("commonmark").enable(["strikethrough", "table"])
    *closed, rest = text.split("</pre>")
    text = "</pre>".join([*map(_held_together, closed), rest])
    lines = text.split("\n")
    # The site took `#Python` for a heading until 2020. In a code block such a line stays as it is.
    for token in MarkdownIt("commonmark").disable("inline").parse(text):
        for at in range(*token.map) if token.type == "paragraph_open" and token.map else ():
            if re.match(r"#{1,6}[^#\s]", lines[at]):
                lines[at] = re.sub("^#+", r"\g<0> ", lines[at].rstrip("# "))
            elif re.fullmatch(r"\S.{0,80}(:|\*\*) *\n    .*", "\n".join(lines[at : at + 2])):
                lines[at] = f"###### {lines[at]}"  # or the code below a label would be part of it
    reader = _Reader()
    for token in markdown.parse("\n".join(lines)):
        reader.line = token.map[0] + 1 if token.map else reader.line
        if token.type in ("fence", "code_block"):
            reader.add_block(token.content, token.info)
        elif token.type in ("inline", "html_block") or token.tag in _HEADINGS:
            reader.feed(markdown.renderer.render([token], markdown.options, {}))
        elif token.tag in _BREAKS:
            reader.end_paragraph()
    reader.end_paragraph()
    return reader.document


def _held_together(piece: str) -> str:
    """To Markdown a blank line ends the HTML around a `<pre>`, even in the middle of its code."""
    opening = re.search(r"(?m)(?:^ {0,3}|>)<pre\b", piece)
    if opening is None:
        return piece
    code = re.sub(r"\n([ \t]*)(?=\n)", rf"\n\1{_FILLER}", piece[opening.end() :])
    return piece[: opening.end()] + code


class _Reader(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.document, self.line = Document(), 1
        self._words: list[str] = []
        self._before: list[Prose] = []
        self._headings: list[Prose] = []
        self._pre: list[str] | None = None
        self._level = self._struck = self._bold = 0
        self._is_all_bold = True
        self._hint = self._hint_for_all = self._mark = ""

    def add_block(self, text: str, info: str = "") -> None:
        self.end_paragraph()
        text = text.replace(_FILLER, "")
        hint = "".join(info.split()[:1]) or self._hint or self._hint_for_all
        hint = re.sub(r"^lang(uage)?-", "", hint.lower())
        if not self._struck and (text.strip() or self._mark):
            before, under = tuple(self._before), tuple(self._headings)
            self.document.blocks.append(CodeBlock(text, self.line, hint, self._mark, before, under))
        self._before, self._hint, self._mark = [], "", ""

    def end_paragraph(self) -> None:
        # Where a tag will not do, a score is struck out by a combining stroke.
        text = re.sub(r"(?:[^\S\n]|.\u0336)+", " ", "".join(self._words)).strip()
        code = _CODE_IN_A_LINE.fullmatch(text) if text.count("`") == 2 else None
        spelt = "".join(self._words).split("`")[1] if code else ""
        text, level = code[1] if code else text, self._level or _BOLD_LEVEL * self._is_all_bold
        self._words, self._is_all_bold = [], True
        if text:
            prose = Prose(text, self.line, level)
            self.document.prose.append(prose)
            self._before.append(prose)
            if level:
                self._headings = [*(h for h in self._headings if h.level < level), prose]
        if code:
            self.add_block(spelt)

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag in _BREAKS:
            self.end_paragraph()
        if tag == "pre":
            self._pre = []
        if self._pre is not None:
            named = re.search(r"\blang(?:uage)?-(\S+)", dict(attrs).get("class") or "")
            self._hint = named[1] if named else self._hint
        self._level = _HEADINGS.get(tag, self._level)
        self._inline(tag, 1)

    def handle_endtag(self, tag: str) -> None:
        if tag == "pre" and self._pre is not None:
            text, self._pre = "".join(self._pre), None
            self.add_block(text)
        if tag in _BREAKS:
            self.end_paragraph()
        if tag in _HEADINGS:
            self._level = self._struck = 0  # a strike that was left open ends with its heading
        self._inline(tag, -1)

    def _inline(self, tag: str, step: int) -> None:
        self._struck = max(0, self._struck + step * (tag in _STRUCK))
        self._bold = max(0, self._bold + step * (tag in ("b", "strong")))
        if tag == "br" and step > 0:
            self.handle_data("\n")
        elif self._pre is None and tag in ("code", "td", "th", "sup", "sub"):
            self.handle_data("`" if tag == "code" else " ")

    def handle_data(self, data: str) -> None:
        if self._struck:
            return
        if self._pre is not None:
            self._pre.append(data)
        else:
            self._words.append(data)
            self._is_all_bold &= bool(self._bold) or not re.search(r"\w", data)

    def handle_comment(self, data: str) -> None:
        if language := _LANGUAGE_COMMENT.fullmatch(data.strip()):
            self._hint = language[2]
            self._hint_for_all = language[2] if language[1] else self._hint_for_all
        elif manifest := _MANIFEST.fullmatch(data.strip()):
            self.document.manifest = manifest[1]
        elif _MARK.fullmatch(data.strip()):
            kind, _, name = data.strip().partition(" ")
            self._mark = f"{kind.lower()} {name}".strip()
