"""A codec in one program, which an argument tells whether to encode or to decode."""

import re
from pathlib import Path

from monocheck.config.file_names import MANIFEST_NAME
from monocheck.entries.manifest import read_manifest
from monocheck.errors import SubmissionError

# What authors call the two halves, in the name of a file or of a mode.
PAIRS = (("encode", "decode"), ("compress", "decompress"), ("enc", "dec"))

ADVICE = (
    f"If it is a codec with two modes, give it each mode's arguments in {MANIFEST_NAME}:",
    'encoder.arguments = ["encode"]',
    'decoder.arguments = ["decode"]',
)


def modes_in(code: str) -> tuple[str, str] | None:
    """The two arguments, if the code holds both as strings or as a shell's cases."""
    for pair in PAIRS:
        found = [
            re.search(rf"""["'](-{{0,2}}{word})["']|^[ \t]*(-{{0,2}}{word})\)""", code, re.M)
            for word in pair
        ]
        if found[0] and found[1]:
            return found[0][1] or found[0][2], found[1][1] or found[1][2]
    return None


def speaks_of_both_halves(code: str) -> bool:
    return any(all(re.search(rf"(?i)\b{word}", code) for word in pair) for pair in PAIRS[:2])


def declares_modes(manifest: Path | None) -> bool:
    try:
        read = read_manifest(manifest) if manifest and manifest.is_file() else None
    except SubmissionError:
        return False  # loading the entry will say why
    return bool(read and (read.encoder.arguments or read.decoder.arguments))
