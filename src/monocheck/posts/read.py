"""Reading a post: its programs, their languages and flags, and what it claims."""

import re
import shlex
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from pathlib import Path

from monocheck.config.languages import Language, counted_size
from monocheck.errors import SubmissionError
from monocheck.posts import language_names as names
from monocheck.posts.block_language import (
    label_text,
    language_in,
    language_of_block,
)
from monocheck.posts.claims import Claims, read_claims
from monocheck.posts.document import CodeBlock, Document, Prose, parse_document
from monocheck.posts.header import Header, find_header
from monocheck.posts.hex_dump import read_dump
from monocheck.posts.roles import (
    AmbiguousPost,
    Labelled,
    ambiguous,
    choose,
    label_block,
    role_in,
    sentences,
)

# The site takes 65,536 characters in an answer.
MAX_POST_BYTES = 256 * 1024
_MOST_BLOCKS = 200

_STATE = re.compile(r"(?i)(?<![\w;-])\d;\s*\d;\s*(?:(?:-?\d+|true|false);\s*){100,}(?:-?\d+)?")
_ONE_LINER = re.compile(r"(?:\$ )?(perl|ruby)((?: -\S+)*? -[a-z\d]*[eE]) ?('[^']+')\s*")


@dataclass(frozen=True)
class PostedProgram:
    source: bytes
    line: int
    language: str | None  # it need not have a row
    flags: str = ""


@dataclass(frozen=True)
class Post:
    path: Path
    programs: dict[str, PostedProgram]  # by role
    claims: Claims
    witness: str | None
    manifest: str  # TOML, from a comment
    files: dict[str, bytes]
    shared_flags: str  # the header's, if they may be meant for the decoder too
    doubt: tuple[str, ...]  # the blocks and how to mark them, if a program was guessed


def looks_like_a_post(text: str, languages: Mapping[str, Language]) -> bool:
    document = parse_document(text)
    header = find_header(document, languages)
    if any(block.mark == "encoder" for block in document.blocks):
        return True
    if re.search(r"\d{3}|\d ?bytes", header.text):
        return bool(document.blocks and (header.languages or header.unknown))
    # With no score, it takes a header that opens with the language, and a labelled encoder.
    labelled = (label_block(block, header.prose) for block in document.blocks[:_MOST_BLOCKS])
    opens_with_it = any(each.start == 0 for each in header.languages)
    return opens_with_it and any(each.is_plain and each.role == "encoder" for each in labelled)


def read_post(path: Path, text: str, languages: Mapping[str, Language]) -> Post:
    """Raises `SubmissionError`, or `AmbiguousPost`."""
    try:
        return _Reading(path, parse_document(text), languages).post()
    except (AmbiguousPost, SubmissionError) as error:
        raise type(error)(f"{path}: {error.message}", error.details) from None


class _Reading:
    def __init__(self, path: Path, document: Document, languages: Mapping[str, Language]) -> None:
        self._path, self._document, self._languages = path, document, languages
        if len(document.blocks) > _MOST_BLOCKS:
            raise SubmissionError(f"has more than the limit of {_MOST_BLOCKS} code blocks")
        self._header: Header = find_header(document, languages)
        self._claims = read_claims(self._header.text, document.prose)
        self._dumps = {block: self._dump_in(block) for block in document.blocks}
        self._blocks = [self._labelled(block) for block in document.blocks]
        named = self._header.languages
        self._flags = ""
        if named:
            others = [each.start for each in named if each.start > named[0].start]
            others = [at for at in others if self._header.text[at - 1] != "("]  # as in "C (gcc)"
            after = self._header.text[named[0].end : min(others, default=None)]
            self._flags = names.flags_in_header(after, named[0].name)

    def _dump_in(self, block: CodeBlock) -> bytes | None:
        try:
            return read_dump(block.text)
        except ValueError as cause:
            if not block.mark and label_block(block, self._header.prose).is_shown:
                return None  # an example may be cut short
            raise SubmissionError(f"line {block.line}: {cause}") from None

    def _labelled(self, block: CodeBlock) -> Labelled:
        labelled = label_block(block, self._header.prose)
        if self._dumps[block] is None:
            return labelled
        # A dump of the block before it is no program of its own, and `_source` takes it.
        at = self._document.blocks.index(block)
        is_a_copy = at > 0 and self._is_dump_of(block, self._document.blocks[at - 1])
        return labelled._replace(is_data=is_a_copy or labelled.is_shown)

    def _is_dump_of(self, dump: CodeBlock, block: CodeBlock) -> bool:
        data, shown = self._dumps[dump], block.text.encode()
        if data is None or self._dumps[block] is not None or dump.mark or block.mark:
            return False
        label = label_block(dump, self._header.prose)
        if label.is_shown or label.role not in ("", label_block(block, None).role or "encoder"):
            return False
        return SequenceMatcher(None, data, shown).quick_ratio() > 1 / 2 or (
            len(data) == self._claims.encoder_bytes
        )

    def post(self) -> Post:
        if not self._blocks:
            raise SubmissionError(
                "the post has no code block",
                ["Put each program between two lines of ```, or indent it by four spaces."],
            )
        marked = [each for each in self._blocks if each.block.mark == "encoder"]
        # A post that `monocheck post` wrote has marked all its programs.
        is_written = marked and self._document.manifest
        blocks = [each for each in self._blocks if each.block.mark or not is_written]
        encoder, decoder, is_guess = choose(blocks, self._has_its_size)
        programs = {"encoder": self._program("encoder", encoder, encoder, decoder)}
        if decoder:
            programs["decoder"] = self._program("decoder", decoder, encoder, decoder)
        own, other = programs["encoder"], programs.get("decoder")
        is_shared = other and other.language == own.language and not other.flags
        return Post(
            self._path,
            programs,
            self._claims,
            self._witness(),
            self._document.manifest,
            {
                block.mark.removeprefix("file "): self._dumps[block] or block.text.encode()
                for block in self._document.blocks
                if block.mark.startswith("file ")
            },
            shared_flags=own.flags if is_shared else "",
            doubt=ambiguous("", self._blocks).details if is_guess else (),
        )

    def _source(self, block: CodeBlock) -> bytes:
        following = self._document.blocks[self._document.blocks.index(block) + 1 :][:1]
        block = next((each for each in following if self._is_dump_of(each, block)), block)
        return self._dumps[block] or block.text.strip("\n").encode()

    def _size(self, source: bytes) -> int:
        named = self._header.languages
        row = self._languages.get(named[0].name) if named else None
        return counted_size(source, row) if row else len(source)

    def _has_its_size(self, each: Labelled) -> bool:
        """Golfers count a flag as anything from nothing to all its characters."""
        spare = (self._claims.encoder_bytes or 0) - self._size(self._source(each.block))
        return 0 <= spare <= 1 + len(self._flags)

    def _program(
        self, role: str, own: Labelled, encoder: Labelled, decoder: Labelled | None
    ) -> PostedProgram:
        source = self._source(own.block)
        language = language_of_block(own, source, encoder, self._header, self._languages)
        flags = self._flags if role == "encoder" else ""
        one_liner = _ONE_LINER.fullmatch(source.decode(errors="replace"))
        if one_liner and one_liner[1] == language:
            source, flags = shlex.split(one_liner[3])[0].encode(), one_liner[2]
            flags = names.for_a_file(flags, language or "")
        if not flags and (named := language_in(own, self._languages)):
            flags = names.flags_in_header(label_text(own)[named.end :], named.name)
        if not (flags or self._document.manifest):
            flags = self._flags_in_prose(role, language or "", encoder, decoder)
        # A code block cannot show a final newline, but the header's count can.
        is_text = self._dumps[own.block] is None and source == own.block.text.strip("\n").encode()
        if role == "encoder" and is_text and not flags:
            source += b"\n" * (self._size(source) + 1 == self._claims.encoder_bytes)
        return PostedProgram(source, own.block.line, language, flags)

    def _flags_in_prose(
        self, role: str, language: str, encoder: Labelled, decoder: Labelled | None
    ) -> str:
        """A sentence is about the program that it names, or else about the last one begun."""
        starts = {
            (each.label or each.block).line: name
            for name, each in (("encoder", encoder), ("decoder", decoder))
            if each
        }
        for prose in self._document.prose:
            section = starts.get(max((at for at in starts if at <= prose.line), default=0))
            for sentence in sentences(prose.text):
                is_about_it = (role_in(sentence) or section or "encoder") == role
                if is_about_it and (flags := names.flags_in_prose(sentence, language)):
                    return flags
        return ""

    def _witness(self) -> str | None:
        blocks = self._document.blocks
        texts = [block.text for block in blocks if block.mark == "witness"]
        texts += [b.text for b in blocks if _speaks_of_the_worst((*b.under[1:], *b.before[-1:]))]
        texts += [each.text for each in self._document.prose if _speaks_of_the_worst([each])]
        return next((found[0].strip() for text in texts if (found := _STATE.search(text))), None)


def _speaks_of_the_worst(prose: Sequence[Prose]) -> bool:
    return any("worst" in each.text.lower() for each in prose)
