"""The figures that a post claims: its score, its worst case and its encoder's size."""

import re
from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from monocheck.posts.document import Prose
from monocheck.spec.compression import PROFILES, floor_bits, score
from monocheck.spec.compression.scoring import BITS_PER_BYTE

_N = r"(?<![\w.])(\d{1,9}(?:\.\d{1,9})?)"
_BYTES = r"(?:bytes?|chars?|characters?|b)\b"
_AMOUNT = rf"\(? ?(?:8 ?× ?)?{_N} ?(?:bits?|{_BYTES})?(?: (?:of )?output)? ?(?:× ?8\b)? ?\)?"
_DOUBLED = re.compile(rf"(?<![\w.])2 ?× ?{_AMOUNT}|{_AMOUNT} ?(?:[a-z-]+ ){{0,3}}× ?2\b")
_OUTPUT = re.compile(
    rf"{_N}[ -]?bits?\b|{_N}[ -]?bytes? (?:of )?(?:output|worst)"
    rf"|(?:output|worst[- ]case)(?: size)?(?: is| of)?:? {_N} ?bytes?"
)
_ADDEND = re.compile(rf"@ ?\)? ?\+ ?{_N}|{_N} ?\+ ?\(? ?@")
_SIZE = re.compile(rf"{_N}(?: ?\+ ?(\d))? ?{_BYTES}(?: ?\+ ?(\d)\b(?! ?[×@]))?")
_NOT_THE_WORST = re.compile(r"average|mean|best|typical|\bmin|example|sample|decoder")
_LEAST = 100  # a smaller number is no score or worst case, but a version, a factor or a flag


class Claims(NamedTuple):
    score: int | None = None
    bits: int | None = None
    encoder_bytes: int | None = None


def read_claims(header: str, prose: Sequence[Prose]) -> Claims:
    claims = _claims_in(header)
    lines = (line for each in prose for line in each.text.splitlines())
    if said := next((s for s in lines if re.match(r"(?i)(total |final )?score\b", s)), None):
        claims = Claims(*(a or b for a, b in zip(claims, _claims_in(said), strict=True)))
    claims = claims._replace(bits=claims.bits or _worst_case_in(prose, claims))
    if claims.score is None and claims.bits and claims.encoder_bytes:
        return claims._replace(score=score(claims.bits, claims.encoder_bytes))
    return claims


def _plain(text: str) -> str:
    text = re.sub(r"\\\$|\$|\\(?:text|mathrm|mathbf)|[{}`]", "", text.lower())
    text = re.sub(r"\\times|\\cdot|[*·⋅]|(?<=[\d)s]) ?x ?(?=[\d(])", "×", text)
    return re.sub(r"(?<![\d.])(\d{1,2}),(\d{3})\b", r"\1\2", text)


def _bits(found: re.Match[str]) -> int:
    number = float(next(filter(None, found.groups())))
    is_bytes = re.search(r"byte|char|8 ?× ?\d|× ?8\b", found[0].replace(f"{number:g}", "0"))
    return ceil(number * (BITS_PER_BYTE if is_bytes else 1))


def _claims_in(line: str) -> Claims:
    clauses = re.split(r"(?=[,;(])|(?<=\))", _plain(line[:300]))
    text = "".join(c for c in clauses if not (_NOT_THE_WORST.search(c) and re.search("b[iy]t", c)))
    doubled = _DOUBLED.search(text)
    sizes = [doubled] if doubled else list(_OUTPUT.finditer(text))
    text = _OUTPUT.sub("@", _DOUBLED.sub("@", text))
    if doubled:  # a sum is the score, whatever unit follows it
        text = re.sub(rf"(= ?\d+) ?{_BYTES}\W*$", r"\1", text)
    size, addend = _SIZE.search(text), _ADDEND.search(text)
    parts = size or addend
    encoder_bytes = sum(int(float(n)) for n in parts.groups() if n) if parts else None
    rest = re.findall(rf"(?<![+×])(?<![+×] ){_N}(?![\w.]*\d|\w| ?[+×])", _SIZE.sub("@", text))
    scores = [round(float(n)) for n in rest if float(n) >= _LEAST]
    return Claims(
        scores[-1] if scores else None,
        max((n for n in map(_bits, sizes) if n >= _LEAST), default=None),
        encoder_bytes,
    )


def _worst_case_in(prose: Sequence[Prose], claims: Claims) -> int | None:
    """Prose also gives the worst case of one part, or of an older version. A figure that is too
    low would fail an honest answer, so it takes the one that fits the score, or else the largest.
    """
    found, heading = list[int](), ""
    for each in prose:
        heading = each.text.lower() if each.level else heading
        for sentence in re.split(r"(?<=[.!?])\s", _plain(each.text)):
            if "worst" in heading + sentence:
                clauses = [c for c in re.split(r"[,;]", sentence) if not _NOT_THE_WORST.search(c)]
                found += map(_bits, _OUTPUT.finditer(",".join(clauses)))
    found = [bits for bits in found if bits >= floor_bits(PROFILES[-1])] if found else []
    fitting = [bits for bits in found if score(bits, claims.encoder_bytes or 0) == claims.score]
    return max(fitting or found, default=None)
