"""A copy of a simulator that pauses the first few times that it reaches each statement.

Whatever ranks the squares is code that has not run before. So one pause falls between the last
change to a table and the first use of it, where a nudge cannot be washed out.
"""

import re
from collections.abc import Iterator
from dataclasses import replace
from importlib import import_module
from typing import NamedTuple

from tree_sitter import Language, Node, Parser

from monocheck.entries.load import Program
from monocheck.files import decode_text
from monocheck.sandbox.guest.inspection import PIPE
from monocheck.simulator.running.dice_input import helpers_of

PAUSES_AT_A_SITE = 3  # a program may play other dice first, with the same code
_MOST_SITES = 1 << 16


class _Grammar(NamedTuple):
    module: str
    blocks: tuple[str, ...]  # the types of node that hold statements
    call: str = "monocheck_pause(%d); "
    # Source that defines the function, where it cannot be preloaded. It pauses by reading a pipe.
    before: str = ""
    after: str = ""


_IN_C = f"""
#include <stdio.h>
void monocheck_pause(unsigned site) {{
    static char monocheck_visits[{_MOST_SITES}];
    if (monocheck_visits[site] == {PAUSES_AT_A_SITE}) return;
    monocheck_visits[site]++;
    FILE *monocheck_pipe = fopen("{PIPE}", "r");
    if (monocheck_pipe) fgetc(monocheck_pipe), fclose(monocheck_pipe);
}}
"""
_IN_JAVA = f"""
class Monocheck {{
    static final byte[] visits = new byte[{_MOST_SITES}];
    static void pause(int site) {{
        if (visits[site] == {PAUSES_AT_A_SITE}) return;
        visits[site]++;
        try (java.io.Reader pipe = new java.io.FileReader("{PIPE}")) {{
            pipe.read();
        }} catch (java.io.IOException ignored) {{}}
    }}
}}
"""
_IN_RUST = f"""
fn monocheck_pause(site: usize) {{
    use std::sync::atomic::{{AtomicU8, Ordering::Relaxed}};
    const NEVER: AtomicU8 = AtomicU8::new(0);
    static VISITS: [AtomicU8; {_MOST_SITES}] = [NEVER; {_MOST_SITES}];
    if VISITS[site].load(Relaxed) < {PAUSES_AT_A_SITE} {{
        VISITS[site].fetch_add(1, Relaxed);
        let _ = std::fs::read("{PIPE}");
    }}
}}
"""
_C = _Grammar("c", ("compound_statement",), before="void monocheck_pause(unsigned);\n", after=_IN_C)
_PYTHON = _Grammar("python", ("module", "block"))
_GRAMMARS = {
    "python": _PYTHON,
    "python2": _PYTHON,
    "c": _C,
    "c++": _C._replace(module="cpp"),
    "rust": _Grammar("rust", ("block",), "crate::monocheck_pause(%d); ", after=_IN_RUST),
    "java": _Grammar(
        "java", ("block", "constructor_body"), "Monocheck.pause(%d); ", after=_IN_JAVA
    ),
    "javascript": _Grammar("javascript", ("program", "statement_block")),
    "ruby": _Grammar("ruby", ("program", "body_statement", "block_body", "do", "then", "else")),
}
# Types of node before which a call is illegal, or would never run.
_NO_SITE = re.compile(
    r"comment|import|hash_bang|preproc|_item$|_definition$|(function|class)_declaration|^method$"
    r"|constructor_invocation|label|case_|rescue|ensure|^else$|heredoc|uninterpreted|ERROR"
)
# Code that is evaluated at compile time cannot call the pause.
_DECLARATIONS = ("function_definition", "function_item", "decorated_definition", "declaration")
_IS_COMPILED = re.compile(rb"[^{(]*(\bconst(expr|eval|init| fn)\b|@[\w.]*jit\b)")
_CONSTANTS = ("const_item", "static_item")
_TEXT = re.compile(rb"[ru]?['\"]")  # "use strict" or a docstring, which must stay first


def _sites(node: Node, grammar: _Grammar, source: bytes) -> Iterator[int]:
    end = b"{"  # of what comes before. After a pragma or a loop's macro, a statement is its body
    for child in node.named_children:
        at = child.start_byte
        is_compiled = child.type in _DECLARATIONS and _IS_COMPILED.match(source, at)
        if not (is_compiled or child.type in _CONSTANTS):
            is_barred = _TEXT.match(source, at) or _NO_SITE.search(child.type)
            if (
                node.type in grammar.blocks
                and not is_barred
                and (end in b"{;}" or not grammar.after)
            ):
                yield at
            yield from _sites(child, grammar, source)
        end = end if "comment" in child.type else source[child.end_byte - 1 : child.end_byte]


def _paused(text: str, grammar: _Grammar, numbers: Iterator[int]) -> bytes:
    source = text.encode()
    language = Language(import_module(f"tree_sitter_{grammar.module}").language())
    sites = _sites(Parser(language).parse(source).root_node, grammar, source)
    pieces, done = [grammar.before.encode()], 0
    for at, number in zip(sites, numbers, strict=False):
        call, indent = grammar.call.encode() % number, source[source.rfind(b"\n", 0, at) + 1 : at]
        # In Python a loop or a condition must start its line.
        if grammar is _PYTHON and not indent.strip():
            call += b"\n" + indent
        pieces += [source[done:at], call]
        done = at
    return b"".join([*pieces, source[done:]])


def with_pauses(program: Program) -> Program | None:
    """The copy with pauses, or None for a language that has no grammar here."""
    if not (grammar := _GRAMMARS.get(program.language_name)):
        return None
    numbers = iter(range(_MOST_SITES))
    source = _paused(decode_text(program.source), grammar, numbers) + grammar.after.encode()
    helpers = {name: _paused(text, grammar, numbers) for name, text in helpers_of(program).items()}
    return replace(program, source=source, files=program.files | helpers)
