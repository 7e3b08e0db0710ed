"""Which of a post's code blocks is the encoder, and which the decoder."""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from monocheck.errors import MissingLanguage
from monocheck.posts.document import CodeBlock, Prose

_ROLE_WORDS = {
    "encoder": r"encoder|compressor|(?<!un)packer",
    "decoder": r"decoder|decompress[oe]r|uncompressor|unpacker",
}
# These name a program only in a short label, as in "To decode:".
_VERBS = {
    "encoder": r"encod(?:e|ing)|compress(?:ion)?",
    "decoder": r"decod(?:e|ing)|(?:de|un)compress(?:ion)?|unpack",
}
_OF_THE_OTHER = re.compile(
    r"\b(?:of|from|by|than|as|unlike|like|reverses|undoes|inverts|mirrors|what) the \w+"
    r"|\w+['\u2019]s"
)
_ANOTHER_VERSION = re.compile(
    r"\b(?:(?:un|de|not |less |non)-?golfed|readable|expla[in]\w+|commented|comments|annotated|"
    r"expanded|formatted|indented|white ?space|works|old|older|previous|original|earlier|"
    r"alternat\w+|first (?:version|attempt))\b"
)
_NO_PROGRAM = re.compile(
    r"\b(?:output|examples?|samples?|usage|running|run (?:it|as|with)|tests?|results?|format|"
    r"layout|worst|input|encodes to|gives|begins)\b"
)
_DATA = re.compile(r"(?i)(?:true|false|[\s\d;,.…a-f-]|\\x|bits|bytes)*|[\w+/\n]{40,}=*\n?")
_SESSION = re.compile(
    r"(?:\$|%|>|>>>) [a-z./]|(?:echo|cat) .*\| *(?:python|ruby|perl|node|java|\./)|"
    r"(?:(?:python[\d.]*|ruby|perl|node|gcc|g\+\+|bash) (?:-\S+ )*\w+\.[a-z]+|\./[\w.]+)(?: |$)"
)
# "The decoder is not golfed" may stand above the encoder.
_REMARK = re.compile(
    r"(?i)(?:the|my) \w+ (?:is|was|can|will|\w+s|\w+n't)\b(?!.*(?::|below|follows))"
)
_LABEL_WORDS = 6
_MOST_LISTED = 12


class AmbiguousPost(MissingLanguage):
    """Nothing tells which block is which program. Like a missing language, it skips the entry."""


class Labelled(NamedTuple):
    block: CodeBlock
    label: Prose | None  # the words that name its role
    role: str  # empty if nothing does
    is_plain: bool  # the label is a heading or a few words, and no passing mention
    is_aside: bool  # an ungolfed or older version
    is_shown: bool  # an example, by its label
    is_data: bool  # an example, by its text


def role_in(text: str, *, is_short: bool = False) -> str:
    """Empty if it names neither program, or both."""
    for words in (text.lower(), _OF_THE_OTHER.sub("", text.lower())):
        for names in (_ROLE_WORDS, _VERBS) if is_short else (_ROLE_WORDS,):
            named = [role for role, name in names.items() if re.search(rf"\b({name})\b", words)]
            if len(named) == 1:
                return named[0]
    return ""


def sentences(text: str) -> list[str]:
    return re.split(r"(?<=[.!?])\s+", text)


def _is_short(text: str) -> bool:
    return len(re.sub(r"\([^)]*\)", "", text).split()) <= _LABEL_WORDS


def label_block(block: CodeBlock, header: Prose | None) -> Labelled:
    before = [each for each in block.before if each != header]
    last = [each._replace(text=sentences(each.text)[-1]) for each in before[-1:]]
    opening = [each._replace(text=re.split(r"[.:,] |\n", each.text)[0]) for each in before]
    short = [p for p in (*opening, *before, *last) if p.level or _is_short(p.text)]
    plain = [p for p in short if role_in(p.text, is_short=not p.text.endswith("."))]
    plain = [each for each in plain if not _REMARK.match(each.text)]
    plain.sort(key=lambda each: (each.level > 0 or each.text.endswith(":"), each.line))
    label = next(iter(plain[::-1] + [p for p in last + before[::-1] if role_in(p.text)]), None)
    comment = re.fullmatch(r"(?:#|//|--) *(\w+)(?:\.\w+)?", block.text.lstrip().partition("\n")[0])
    role = role_in(label.text, is_short=True) if label else role_in(comment[1] if comment else "")
    headings = [each for each in block.under if each != header]
    captions = [*(p for p in last if p.text.endswith(":") or _is_short(p.text)), *plain[-1:]]
    captions = [each for each in captions if not _REMARK.match(each.text)]
    captions += [each for each in before if each.level][-1:] if not plain else []
    return Labelled(
        block,
        label,
        role,
        is_plain=bool(plain or (role and not label)),
        is_aside=any(_ANOTHER_VERSION.search(p.text.lower()) for p in captions + headings),
        is_shown=any(
            _NO_PROGRAM.search(re.sub(r"\([^)]*\)", "", p.text.lower()))
            for p in captions
            if (not role or _is_short(p.text)) and not p.text.endswith(".")
        ),
        is_data=bool(_DATA.fullmatch(block.text) or _SESSION.match(block.text.lstrip())),
    )


class Choice(NamedTuple):
    encoder: Labelled
    decoder: Labelled | None
    is_guess: bool


def choose(blocks: Sequence[Labelled], has_its_size: Callable[[Labelled], bool]) -> Choice:
    """`has_its_size` tells a block of the size that the header gives."""
    marked = {r: [b for b in blocks if b.block.mark == r] for r in _ROLE_WORDS}
    code = [each for each in blocks if not each.block.mark and not each.is_data]
    encoder, is_guess = _only(marked["encoder"], "encoder", blocks), False
    if encoder is None:
        encoder, is_guess = _encoder(code, blocks, has_its_size)
    rest = [each for each in code if each is not encoder]
    named = [each for each in rest if each.role == "decoder" and not each.is_shown]
    best = min(named, key=_rank, default=None)
    if marked["decoder"] or best:
        rivals = marked["decoder"] or [
            each for each in named if best and _rank(each) == _rank(best)
        ]
        decoder = _only(rivals, "decoder", blocks)
        is_sure = marked["decoder"] or (best and (best.is_plain or _is_introduced(best)))
        return Choice(encoder, decoder, is_guess or not is_sure)
    unnamed = [b for b in rest if not (b.role or b.is_aside or b.is_shown)]
    unnamed = [b for b in rest if b.role == "decoder"][:1] or unnamed
    decoder = None if marked["encoder"] else _only(unnamed, "decoder", blocks)
    return Choice(encoder, decoder, is_guess or decoder is not None)


def _is_introduced(block: Labelled) -> bool:
    return block.label is not None and block.label.text.endswith(":")


def _rank(block: Labelled) -> tuple[bool, bool, bool]:
    return block.is_shown, block.is_aside, not block.is_plain


def _encoder(
    code: list[Labelled], blocks: Sequence[Labelled], has_its_size: Callable[[Labelled], bool]
) -> tuple[Labelled, bool]:
    """And whether it is a guess."""
    code = [each for each in code if not (each.role == "decoder" and each.is_plain)]
    if not code:
        raise ambiguous("no code block looks like the encoder", blocks)
    if sized := [each for each in code if each.role != "decoder" and has_its_size(each)]:
        return sized[0], False
    plain = [each for each in code if each.role == "encoder" and not any(_rank(each))]
    if named := _only(plain, "encoder", blocks):
        return named, False
    # By custom the scored program comes right after the header.
    if len(code[0].block.before) <= 1 and code[0] is blocks[0]:
        return code[0], False
    best = min(code, key=lambda b: (b.is_shown, b.is_aside, b.role != "encoder"))
    return best, len(code) > 1


def _only(rivals: list[Labelled], role: str, blocks: Sequence[Labelled]) -> Labelled | None:
    if len(rivals) > 1:
        lines = " and ".join(str(each.block.line) for each in rivals[:2])
        raise ambiguous(f"the code blocks on lines {lines} could each be the {role}", blocks)
    return rivals[0] if rivals else None


def ambiguous(problem: str, blocks: Sequence[Labelled]) -> AmbiguousPost:
    seen = []
    for block in (each.block for each in blocks[:_MOST_LISTED]):
        after = f', after "{block.before[-1].text[-40:]}"' if block.before else ""
        start = block.text.strip().partition("\n")[0][:40]
        seen.append(" ".join(f"line {block.line}{after}: {start}".split()))
    advice = (
        "Put a line <!-- encoder --> above the encoder's code block, and <!-- decoder --> above "
        "the decoder's."
    )
    return AmbiguousPost(problem, [*seen, advice])
