"""Hex dumps, as `xxd` and `hexdump -C` print them, for programs that are not plain text."""

import re

_LINE = re.compile(r"([0-9a-f]{4,8})(?::|  |$)(.*)", re.IGNORECASE)
_XXD = re.compile(r"(?: (?:[0-9a-f]{2})+(?= |$))+", re.IGNORECASE)
_PER_LINE = 16


def read_dump(text: str) -> bytes | None:
    """None if it is no dump. Raises `ValueError` if a line of one is lost."""
    lines = [line.strip() for line in text.splitlines() if line.strip()]
    lines = lines[1:] if lines and re.match(r"[$%>] *(xxd|hexdump)\b", lines[0]) else lines
    found = [match for line in lines if (match := _LINE.fullmatch(line))]
    if not found or len(found) < len(lines) or int(found[0][1], 16):
        return None
    data = b""
    for line in found:
        # hexdump has no colon, two spaces in mid line, and its characters between bars.
        is_xxd = line[0][len(line[1]) :].startswith(":")
        digits = line[2] if is_xxd else " " + " ".join(line[2].partition("|")[0].split())
        if int(line[1], 16) != len(data):
            raise ValueError(f"the hex dump has {len(data)} bytes before offset {line[1]}")
        if groups := _XXD.match(" " + digits.lstrip()):
            data += bytes.fromhex(groups[0])
    return data or None


def write_dump(data: bytes) -> str:
    lines = []
    for start in range(0, len(data), _PER_LINE):
        row = data[start : start + _PER_LINE]
        shown = "".join(chr(byte) if 0x20 <= byte < 0x7F else "." for byte in row)
        lines.append(f"{start:08x}: {row.hex(' ', -2):<39}  {shown}")
    return "\n".join(lines)
