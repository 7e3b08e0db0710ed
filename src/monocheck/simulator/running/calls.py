"""Calling a function of a file that defines its solution, and never runs it."""

import re
from collections import Counter
from typing import NamedTuple

from monocheck.entries.load import Program
from monocheck.entries.source_text import without_comments
from monocheck.files import decode_text

_SUGGESTED_ROLLS = "1000000"
_LONGEST_LIST = 400  # characters of parameters


class _Syntax(NamedTuple):
    definition: str  # its groups are a function's name, then its parameters
    statement: str  # keeps the result of CALL
    show: str  # prints it on a line of its own, unless there is none
    main_guard: str
    never: str


_PARAMETERS = rf"\(((?:[^()]|\([^()]{{0,80}}\)){{0,{_LONGEST_LIST}}})\)"
_PYTHON = _Syntax(
    rf"^def[ \t]+(\w+)[ \t]*{_PARAMETERS}",
    "monocheck_result = (CALL)",
    'if monocheck_result is not None:\n    print("")\n    print(monocheck_result)',
    r"""\b__name__\s*==\s*["']__main__["']""",
    "False",
)
_SYNTAX = {
    "python": _PYTHON,
    "python2": _PYTHON,
    "javascript": _Syntax(
        r"^(?:export )?(?:default )?(?:async )?(?:function|const|let|var) (\w+) ?"
        rf"(?:= ?(?:async )?(?:function ?)?)?{_PARAMETERS}(?=\s*(?:\{{|=>))",
        ";const monocheck_result = (CALL);",
        "Promise.resolve(monocheck_result).then((it) => {\n  if (it === undefined) return;\n"
        "  console.log();\n  console.log(Array.isArray(it) ? JSON.stringify(it) : it);\n});",
        r"\brequire\.main\s*===?\s*module\b",
        "false",
    ),
    "ruby": _Syntax(
        rf"^def[ \t]+(\w+)(?:[ \t]*{_PARAMETERS}|[ \t]+(\w[^\n;]*))?(?![\w.?!])",
        "monocheck_result = (CALL)",
        'puts "", monocheck_result.to_s unless monocheck_result.nil?',
        r"__FILE__\s*==\s*\$(?:0|PROGRAM_NAME)|\$(?:0|PROGRAM_NAME)\s*==\s*__FILE__",
        "false",
    ),
}
CALLABLE_LANGUAGES = tuple(_SYNTAX)

# The likeliest first.
_USUAL_NAMES = (r"main", r"solve|solution|answer", r"\D*0*84|\w*monopoly\w*", r"compute|run")
_SIDES = re.compile(r"side|face|(?:dice|die)_?size", re.IGNORECASE)
_ROLLS = re.compile(r"roll|turn|step|move|iter|trial|sample|sim|throw|round|limit", re.IGNORECASE)


class _Function(NamedTuple):
    name: str
    parameters: list[str]  # as written, with any defaults
    is_used: bool

    def call(self, *, may_guess: bool) -> str | None:
        """A call of it. Without `may_guess`, None if it needs any argument but the sides."""
        names = [re.split(r"[\s:=]", each)[0] for each in self.parameters]
        needed = sum("=" not in each for each in self.parameters)
        sides = next((at for at, name in enumerate(names) if _SIDES.search(name)), None)
        if sides is not None and sides <= needed:
            needed = max(needed, sides + 1)
        if not may_guess and needed > (sides == 0):
            return None
        if sides is None:
            sides = next((at for at, name in enumerate(names) if not _ROLLS.search(name)), None)
        given = ["{sides}" if at == sides else _SUGGESTED_ROLLS for at in range(needed)]
        return f"{self.name}({', '.join(given)})"


def _functions(program: Program) -> list[_Function]:
    if program.language_name not in _SYNTAX:
        return []
    code, found = without_comments(program.source, program.language_name), {}
    words = Counter(re.findall(r"\w+", re.sub(r"(?m)^(?:module\.)?exports\b.*", "", code)))
    is_ruby = program.language_name == "ruby"
    for name, *lists in re.findall(_SYNTAX[program.language_name].definition, code, re.MULTILINE):
        flat = re.sub(r"\([^()]*\)|\[[^][]*\]", "", "".join(lists))
        # Keyword-only parameters are left to their defaults.
        flat = re.split(r"(?:^|,)\s*(?:\*|\w+:)" if is_ruby else r"(?:^|,)\s*\*", flat)[0]
        parameters = [each.strip() for each in flat.split(",") if re.match(r"\s*\w", each)]
        if not name.startswith(("test", "_")):
            found[name] = _Function(name, parameters, words[name] > 1)
    return list(found.values())


def _likeliest(program: Program) -> list[_Function]:
    """The functions that may be the solution: those with a usual name, then any unused ones."""
    functions = _functions(program)
    usual = [f for names in _USUAL_NAMES for f in functions if re.fullmatch(names, f.name, re.I)]
    others = [each for each in reversed(functions) if not each.is_used and each not in usual]
    return sorted(usual, key=lambda each: each.is_used) + others


def obvious_call(program: Program) -> str | None:
    """A call that needs no guess: of a function with a usual name, or of the only unused one."""
    likeliest = _likeliest(program)
    usual = [f for f in likeliest if re.fullmatch("|".join(_USUAL_NAMES), f.name, re.I)]
    candidates = usual or likeliest * (len(likeliest) == 1)
    return next(filter(None, (each.call(may_guess=False) for each in candidates)), None)


def possible_call(program: Program) -> str | None:
    """A call that passes the sides as a function's one argument. Only a run can confirm it."""
    found = (each.call(may_guess=True) for each in _likeliest(program))
    return next((call for call in found if call and call.endswith("({sides})")), None)


def suggested_call(program: Program) -> str | None:
    """A call to suggest to the author, with guesses for its other arguments."""
    unused = [each for each in _likeliest(program) if not each.is_used]
    return unused[0].call(may_guess=True) if unused else None


def call_statement(language: str, call: str) -> str:
    return _SYNTAX[language].statement.replace("CALL", call)


def with_statement(program: Program, statement: str, *, as_module: bool) -> bytes:
    """The source with `statement` added at its end, and the result printed.

    `as_module` turns off the part that runs only when the file is the main program.
    """
    syntax, text = _SYNTAX[program.language_name], decode_text(program.source)
    if as_module:
        text = re.sub(syntax.main_guard, syntax.never, text)
    code, mark, data = text.partition("\n__END__\n")  # Ruby reads no further
    return f"{code}\n\n{statement}\n{syntax.show}\n{mark}{data}".encode()
