"""What a Java program's file must be called, and which class starts it: as the compiler says."""

import io
import re
import struct
from collections.abc import Collection
from contextlib import suppress
from pathlib import Path

_PUBLIC_CLASS = r":\d+: error: \w+ \S+ is public, should be declared in a file named (\S+\.java)$"

# The class file format is chapter 4 of the JVM specification.
_UTF8, _LONG, _DOUBLE = 1, 5, 6
_CONSTANT_BYTES = {7: 2, 8: 2, 15: 3, 16: 2, 19: 2, 20: 2, _LONG: 8, _DOUBLE: 8}  # the rest have 4
_PUBLIC, _PRIVATE, _STATIC = 0x1, 0x2, 0x8
_TAKES_ARGUMENTS, _TAKES_NOTHING = b"([Ljava/lang/String;)V", b"()V"

_Method = tuple[int, bytes, bytes]  # its access flags, name and descriptor


def file_name_wanted(compiler_output: bytes, source: str) -> str | None:
    """The file name that javac demands for a public class, if that is its complaint."""
    said = compiler_output.decode(errors="replace")
    found = re.search(f"(?m)^{re.escape(source)}{_PUBLIC_CLASS}", said)
    return found[1] if found and "/" not in found[1] else None


def main_class(folder: Path, source_name: str, helpers: Collection[str]) -> str | None:
    """The class to start. Of several, one outside the helper files, named after the source."""
    stem, helper_stems = Path(source_name).stem.lower(), {Path(name).stem for name in helpers}
    ranked = []
    for file in folder.rglob("*.class"):
        if file.is_file() and not file.is_symlink() and (forms := _main_methods(file)):
            name = ".".join(file.relative_to(folder).with_suffix("").parts)
            is_helper = file.stem.partition("$")[0] in helper_stems
            ranked.append((is_helper, min(forms), file.stem.lower() != stem, "$" in name, name))
    return min(ranked)[-1] if ranked else None


def _main_methods(file: Path) -> list[int]:
    """A rank for each main method: 0 for the classic form, and 1 for those that need Java 25."""
    with suppress(struct.error, KeyError):  # a build of the entry's own may write anything
        return [
            int(descriptor == _TAKES_NOTHING or flags & (_PUBLIC | _STATIC) != _PUBLIC | _STATIC)
            for flags, name, descriptor in _methods(file.read_bytes())
            if name == b"main"
            and descriptor in (_TAKES_ARGUMENTS, _TAKES_NOTHING)
            and not flags & _PRIVATE
        ]
    return []


def _methods(class_file: bytes) -> list[_Method]:
    stream = io.BytesIO(class_file)

    def number(form: str = ">H") -> int:
        return int(struct.unpack(form, stream.read(struct.calcsize(form)))[0])

    def members() -> list[_Method]:
        found = []
        for _ in range(number()):
            found.append((number(), texts[number()], texts[number()]))
            for _ in range(number()):
                stream.read(number(">xxI"))  # an attribute
        return found

    texts: dict[int, bytes] = {}
    index, constants = 1, number(">8xH")
    while index < constants:
        tag = number("B")
        texts[index] = stream.read(number() if tag == _UTF8 else _CONSTANT_BYTES.get(tag, 4))
        index += 2 if tag in (_LONG, _DOUBLE) else 1
    stream.read(2 * number(">6xH"))  # the interfaces
    members()  # the fields
    return members()
