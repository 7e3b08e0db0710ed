"""What to instrument in the languages that tree-sitter parses: one row each.

A query's captures say what a node is:

- `test`: its truth is a branch. `block`: a statement that starts one.
- `first` and `second`: operands. A capture named for a relation gives it, or else the text of
  `operator` does, by `relations`.
- `pattern` and `subject`: a regular expression, and what it is matched against.
- `barred`: nothing in it is touched.
- `magic`: it means something else outside a condition, so no test that holds it is touched.
"""

from collections.abc import Mapping
from typing import NamedTuple

from monocheck.search.instrumentation.trace import Relation


class Grammar(NamedTuple):
    call: str  # the start of a call to the tracer, which leaves two brackets open
    start: str  # the statement that starts the tracer
    flags: str  # what loads it
    relations: Mapping[str, Relation]
    query: str


def _relations(**words: str) -> dict[str, Relation]:
    words |= {"wrap": "%", "mask": "&"}  # in every language
    return {word: Relation[name.upper()] for name, text in words.items() for word in text.split()}


_JAVASCRIPT = """
(if_statement condition: (_ (_) @test)) (while_statement condition: (_ (_) @test))
(do_statement condition: (_ (_) @test)) (ternary_expression condition: (_) @test)
(for_statement condition: (expression) @test)
(binary_expression left: (_) @test operator: ["&&" "||"])
(for_in_statement body: (statement_block . (_) @block))
(function_declaration body: (statement_block . (_) @block))
(catch_clause body: (statement_block . (_) @block))
(switch_case value: (_) . body: (_) @block) (switch_default . body: (_) @block)
(switch_statement value: (_ (_) @first) body: (_ (switch_case value: (_) @second))) @compare
(binary_expression left: (_) @first operator: _ @operator right: (_) @second)
(call_expression
  function: (member_expression object: [(identifier) (member_expression) (call_expression)
    (subscript_expression) (parenthesized_expression) (array) (string)] @first
    property: (_) @operator)
  arguments: (arguments . (expression) @second))
(call_expression function: (member_expression property: (_) @name (#any-of? @name "min" "max"))
  arguments: (arguments . (expression) @first . (expression) @second .)) @compare
(call_expression function: (member_expression property: (_) @name (#eq? @name "clz32"))
  arguments: (arguments . (expression) @second)) @width
(subscript_expression index: [(identifier) (binary_expression) (call_expression)] @second) @key
(call_expression function: (member_expression object: (_) @subject)
  arguments: (arguments . (regex pattern: (_) @pattern)))
(call_expression function: (member_expression object: (regex pattern: (_) @pattern))
  arguments: (arguments . (expression) @subject))
"""

_RUBY = """
(_ condition: (_) @test)
(binary left: (_) @test operator: ["&&" "||" "and" "or"])
(method body: (body_statement . (_) @block)) (do_block body: (body_statement . (_) @block))
(block body: (block_body . (_) @block)) (for body: (do . (_) @block))
(when body: (then . (_) @block)) (rescue body: (then . (_) @block))
(case value: (_) @first (when pattern: (pattern [(integer) (string) (constant)] @second))) @compare
(binary left: (_) @first operator: _ @operator right: (_) @second)
(call receiver: (_) @first method: (_) @operator arguments: (argument_list . (_) @second))
(call receiver: (array . (_) @first . (_) @second .) method: (_) @name
  (#any-of? @name "min" "max")) @compare
(call receiver: (_) @second method: (_) @name (#eq? @name "bit_length")) @width
(element_reference object: (_) . [(identifier) (binary) (call)] @second .) @key
(binary left: (_) @subject right: (regex . (string_content) @pattern .))
(call receiver: (_) @subject arguments: (argument_list . (regex . (string_content) @pattern .)))
[(splat_argument) (block_argument) (pair) (regex) (heredoc_beginning)] @barred
(_ condition: [(range) (regex)] @magic)
(_ condition: (parenthesized_statements [(range) (regex)] @magic))
"""

_PERL = """
(conditional_statement condition: (_) @test) (elsif condition: (_) @test)
(loop_statement condition: (_) @test) (conditional_expression condition: (_) @test)
(postfix_conditional_expression condition: (_) @test)
(postfix_loop_expression condition: (_) @test)
(cstyle_for_statement condition: (expression_statement (_) @test))
(binary_expression left: (_) @test operator: ["&&" "||"])
(lowprec_logical_expression left: (_) @test)
(subroutine_declaration_statement body: (block . (_) @block))
(for_statement block: (block . (_) @block))
(equality_expression left: (_) @first right: (_) @second) @compare
(relational_expression left: (_) @first right: (_) @second) @compare
(binary_expression left: (_) @first operator: ["%" "&"] @operator right: (_) @second)
(_ function: (_) @operator arguments: (list_expression . (_) @first . (_) @second))
(hash_element_expression
  key: [(scalar) (binary_expression) (function_call_expression) (interpolated_string_literal)]
  @second) @key
(array_element_expression index: [(scalar) (binary_expression)] @second) @key
(binary_expression left: (_) @subject
  right: [(match_regexp content: (_) @pattern) (substitution_regexp content: (_) @pattern)])
(_ arguments: (list_expression . (match_regexp content: (_) @pattern) . (scalar) @subject))
[(string_content) (regexp_content) (replacement) (heredoc_content)] @barred
(relational_expression left: (relational_expression)) @barred
[(readline_expression) (fileglob_expression)] @magic
((func1op_call_expression) @magic (#match? @magic "^(each|readline|readdir)"))
"""

GRAMMARS = {
    "javascript": Grammar(
        call="monocheckTracer.{name}({number},(",
        start="monocheckTracer.start();",
        flags="--require {guest}/tracers/tracer.cjs",
        relations=_relations(
            compare="== === != !== < <= > >= equals compare",
            within="in",
            contains="includes indexOf lastIndexOf replace replaceAll split has get",
            starts="startsWith",
            ends="endsWith",
        ),
        query=_JAVASCRIPT,
    ),
    "ruby": Grammar(
        call="MonocheckTracer.{name}({number},(",
        start="MonocheckTracer.start;",
        flags="-r{guest}/tracers/tracer.rb",
        relations=_relations(
            compare="== != < <= > >= <=> eql?",
            contains="include? index rindex key? has_key? member? fetch count split partition "
            "sub gsub sub! gsub! cover?",
            starts="start_with? delete_prefix",
            ends="end_with? delete_suffix chomp",
        ),
        query=_RUBY,
    ),
    "perl": Grammar(
        call="MonocheckTracer::{name}('{number}',(",  # quoted, or `use bigint` makes an object
        start="MonocheckTracer::start();",
        flags="-I{guest}/tracers -MMonocheckTracer",
        relations=_relations(contains="index rindex", compare="min max"),
        query=_PERL,
    ),
}
