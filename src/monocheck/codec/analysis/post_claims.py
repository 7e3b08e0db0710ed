"""Where the figures in a post differ from ours."""

from monocheck.entries.load import Program
from monocheck.posts.claims import Claims
from monocheck.spec.compression import score
from monocheck.spec.compression.scoring import POINTS_PER_BIT


def differences(claims: Claims, worst_bits: int, encoder: Program) -> list[str]:
    """A line for each part of the score, or none if every figure that is given is ours."""
    ours = Claims(score(worst_bits, encoder.size), worst_bits, encoder.size)
    if all(said in (None, found) for said, found in zip(claims, ours, strict=True)):
        return []
    bits = _against(claims.bits, worst_bits)
    if claims.score and not claims.bits:
        left = (claims.score - (claims.encoder_bytes or encoder.size)) / POINTS_PER_BIT
        bits = "" if left == worst_bits else f", but the post's score leaves room for {left:g}"
    lines = [
        f"the worst case is {worst_bits} bits{bits}",
        f"the encoder has {encoder.size} bytes{_against(claims.encoder_bytes, encoder.size)}",
    ]
    flags = f"{encoder.commands.build_flags} {encoder.commands.run_flags}".strip()
    if flags and claims.encoder_bytes != encoder.size:
        lines.append(f"every character of its flags counts: {flags}")
    return lines


def _against(said: int | None, found: int) -> str:
    if said is None:
        return ""
    return ", as the post says" if said == found else f", but the post says {said}"
