"""Which parts of a complete answer an entry lacks."""

import re

from monocheck.codec.evidence import CodecEvidence
from monocheck.config.file_names import MANIFEST_NAME
from monocheck.files import decode_text
from monocheck.spec.compression import answer

_FEWEST_WORDS = 12
_CODE = re.compile(r"```.*?```|~~~.*?~~~|`[^`\n]+`|^(?: {4}|\t)[^\n]+", re.DOTALL | re.MULTILINE)
_STATE = re.compile(r"(?:(?:-?\d+|true|false);\s*){8,}", re.IGNORECASE)
# Bits, hexadecimal or escapes, perhaps in groups; or a long word of base 64 and its kin.
_DATA = re.compile(
    r"(?:[0-9a-f]{2}[ \n]?){12}|(?:\\x[0-9a-f]{2}[^\\]{0,4}){6}|(?<![\w+/])(?=\w*\d)[\w+/=]{40}",
    re.IGNORECASE,
)
_SHORTEST_EXAMPLE = 16


def shows_an_output(readme: str) -> bool:
    text = _STATE.sub("", re.sub(r"https?://\S+", "", readme))
    if _DATA.search(text):
        return True
    # Any other spelling counts where the text calls it an output.
    _, *after = re.split(r"(?i)\boutput|\bencodes", text, maxsplit=1)
    words = " ".join(_CODE.findall("".join(after))).split()
    return any(len(word) >= _SHORTEST_EXAMPLE and not _is_a_name(word) for word in words)


def _is_a_name(word: str) -> bool:
    return re.fullmatch(r"[a-z_./`-]+", word) is not None


def missing_parts(codec: CodecEvidence) -> list[str]:
    submission, missing = codec.submission, []
    readme = decode_text(submission.readme)
    prose, claim, witness = (
        "a README",
        f"claimed_bits in {MANIFEST_NAME}",
        f"witness in {MANIFEST_NAME}",
    )
    if submission.post:
        prose, claim, witness = "the post", '"N bits" in the header', 'a state under "Worst case"'
    if len(re.findall(r"[^\W\d_]{2,}", _STATE.sub("", readme))) < _FEWEST_WORDS:
        missing.append(f"{answer.EXPLANATION}, in {prose}")
    if not shows_an_output(readme):
        missing.append(f"{answer.OUTPUT_EXAMPLE}, in {prose}")
    if codec.claimed_bits is None:
        missing.append(f"{answer.WORST_CASE_CLAIM}: {claim}")
    bits = codec.measures.witness_bits if codec.measures else None
    if submission.manifest.witness is None:
        missing.append(f"{answer.WORST_CASE_INPUT}: {witness}")
    elif None not in (bits, codec.claimed_bits) and bits != codec.claimed_bits:
        missing.append(f"an input of the claimed size: the witness takes {bits} bits")
    return missing


def manifest_lines(codec: CodecEvidence) -> list[str]:
    """The claim and the witness that the search supports, if the manifest does not have them."""
    found = codec.measures
    if found is None or codec.claimed_bits == found.witness_bits == found.bits:
        return []
    return [
        f"for {MANIFEST_NAME}:",
        f"claimed_bits = {max(found.bits, codec.floor)}",
        f'witness = "{found.largest.witness}"',
    ]
