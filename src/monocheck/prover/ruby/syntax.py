"""The syntax tree, from Ruby itself. Other parsers misread golfed code, such as `a ?1:2`."""

import re
import subprocess
from collections.abc import Iterator
from pathlib import Path

import msgspec
from msgspec import Struct

from monocheck.prover.terms.term import Refusal, Value

_PRINTER = Path(__file__).with_name("syntax_tree.rb")
_REFUSED = 3  # its exit status when it says why. Any other failure is a crash
_IF_MAIN = re.compile(rb"__FILE__ *== *\$(?:0|PROGRAM_NAME)|\$(?:0|PROGRAM_NAME) *== *__FILE__")
BINARY, UTF_8 = "ASCII-8BIT", "UTF-8"


class RubyNode(Struct, eq=False):
    """One of `RubyVM::AbstractSyntaxTree`. A symbol is a str, and a string a node of kind text."""

    kind: str
    line: int
    children: "tuple[RubyNode | str | int | bool | None, ...]"

    @property
    def parts(self) -> tuple[Value, ...]:
        return self.children


class RubyParse(Struct):
    tree: RubyNode
    constants: frozenset[str]  # that every program starts with
    methods_of_nil: frozenset[str]  # and those of true and false


def parse(source: bytes) -> RubyParse:
    if re.search(rb"__(?:FILE|LINE)__", _IF_MAIN.sub(b"", source)):  # which the parser fills in
        raise Refusal("__FILE__ or __LINE__")
    command = ["ruby", "--disable=gems,rubyopt", "-W0", str(_PRINTER)]
    run = subprocess.run(command, input=source, capture_output=True, check=False)
    said = run.stderr.decode(errors="replace").strip()
    if run.returncode == _REFUSED:
        raise Refusal(said.splitlines()[-1])
    if run.returncode:
        raise RuntimeError(f"Ruby's parser ended with status {run.returncode}: {said}")
    return msgspec.json.decode(run.stdout, type=RubyParse)


def walk(node: Value) -> Iterator[RubyNode]:
    if type(node) is RubyNode:
        yield node
        for child in node.children:
            yield from walk(child)


def text_of(node: RubyNode) -> str:
    """A binary string's bytes from 128 up are surrogates, so one str serves for both encodings."""
    digits, encoding = node.parts
    data = bytes.fromhex(digits)
    if encoding == BINARY or (data.isascii() and encoding in (UTF_8, "US-ASCII")):
        return data.decode("ascii", "surrogateescape")
    if encoding != UTF_8:
        raise Refusal(f"a string in {encoding}")
    try:
        return data.decode()
    except UnicodeDecodeError:
        raise Refusal("a string that is not valid UTF-8") from None


def specials_in(tree: RubyNode) -> set[str]:
    """Which of a method's hidden variables it may use: the last line, and the last match."""
    found = set()
    for node in walk(tree):
        if node.kind in ("NTH_REF", "BACK_REF"):
            found.add("$~")
        elif node.kind in ("GVAR", "GASGN") and node.parts[0] == "$_":
            found.add("$_")
        elif node.kind in ("VCALL", "FCALL") and node.parts[0] == "print":
            found.update(() if any(node.parts[1:]) else ["$_"])
    return found
