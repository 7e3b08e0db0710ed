"""The syntax tree, from Ruby itself. Other parsers misread golfed code, such as `a ?1:2`."""

import re
from collections.abc import Iterator

import msgspec
from msgspec import Struct

from monocheck.prover.ruby.runtime.interpreter import BINARY, UTF_8, in_ruby
from monocheck.prover.terms.term import Raised, Refusal, Value

_OLDEST = 3.1
_IF_MAIN = re.compile(rb"__FILE__ *== *\$(?:0|PROGRAM_NAME)|\$(?:0|PROGRAM_NAME) *== *__FILE__")


class RubyNode(Struct, eq=False):
    """One of `RubyVM::AbstractSyntaxTree`. A symbol is a str, and a string a node of kind text."""

    kind: str
    line: int
    children: "tuple[RubyNode | str | int | bool | None, ...]"
    span: tuple[int, ...] = ()  # its start and its end, in bytes
    source: bytes = b""

    @property
    def parts(self) -> tuple[Value, ...]:
        return self.children


class RubyParse(Struct):
    tree: RubyNode
    constants: frozenset[str]  # that every program starts with
    methods_of_nil: frozenset[str]  # and those of true and false
    functions: frozenset[str]  # that every object has


def parse(source: bytes) -> RubyParse:
    if re.search(rb"__(?:FILE|LINE)__", _IF_MAIN.sub(b"", source)):  # which the parser fills in
        raise Refusal("__FILE__ or __LINE__")
    if in_ruby("RUBY_VERSION.to_f") < _OLDEST:
        raise Refusal(f"a Ruby that is older than {_OLDEST}")
    try:
        parsed = msgspec.json.decode(in_ruby("parse(a)", source.hex()), type=RubyParse)
    except Raised:
        raise Refusal("source that does not parse") from None
    for node in walk(parsed.tree):
        node.source = source
    return parsed


def walk(node: Value) -> Iterator[RubyNode]:
    if type(node) is RubyNode:
        yield node
        for child in node.children:
            yield from walk(child)


def text_of(node: RubyNode) -> str:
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
