"""The files that a source asks for, and whether it starts a program: by its text alone."""

import posixpath
import re
from collections.abc import Iterator

# Their compilers are handed every source file, and no statement names one.
LINKED = ("c", "c++", "java", "go", "csharp", "kotlin")
HEADERS = (".h", ".hpp", ".hh", ".hxx", ".h++", ".inc", ".inl", ".ipp", ".tpp", ".def", ".pm")

_UNIT_EXTENSIONS = (".c", ".cpp", ".cc", ".cxx", ".c++")
_CLASS_EXTENSIONS = {"java": ".java", "csharp": ".cs", "kotlin": ".kt"}
_QUOTED = r"""["']([^"'\n]{1,200})["']"""
_UP_TO_QUOTED = rf"""[^"'\n]{{0,60}}{_QUOTED}"""
_INCLUDE = r"""^[ \t]*#[ \t]*include[ \t]*["<]([^">\n]{1,200})"""
# A pattern whose group is a path, and the endings that the language tries on it.
_PATHS = {
    "c": (_INCLUDE, ("",)),
    "c++": (_INCLUDE, ("",)),
    "rust": (rf"\b(?:include(?:_str|_bytes)?!\s?\(|path ?=)\s*{_QUOTED}", ("",)),
    "javascript": (
        rf"\b(?:require|import|from)\b{_UP_TO_QUOTED}",
        ("", ".js", ".cjs", ".json", "/index.js"),
    ),
    "ruby": (rf"\b(?:require|require_relative|load)\b{_UP_TO_QUOTED}", ("", ".rb")),
    "perl": (rf"\b(?:require|do)\b{_UP_TO_QUOTED}", ("",)),
    "php": (rf"\b(?:require|include)(?:_once)?\b{_UP_TO_QUOTED}", ("",)),
    "lua": (rf"\b(?:dofile|loadfile)\b{_UP_TO_QUOTED}", ("",)),
    "julia": (rf"\binclude\b{_UP_TO_QUOTED}", ("",)),
    "r": (rf"\bsource\b{_UP_TO_QUOTED}", ("",)),
    "awk": (rf"@include\b{_UP_TO_QUOTED}", ("", ".awk")),
    "shell": (r"(?:^|[;&])[ \t]*(?:source|\.)[ \t][^\n;]{0,80}?([\w./-]+\.\w+)", ("",)),
}
# The same, where the group is a module's name, with `.` or `::` between its folders.
_MODULES = {
    "rust": (r"\bmod\s+(\w+)\s*;", (".rs", "/mod.rs")),
    "perl": (r"\b(?:use|require)\s+([\w:]+)", (".pm",)),
    "lua": (rf"\brequire\b{_UP_TO_QUOTED}", (".lua", "/init.lua")),
    "haskell": (r"^import\s+(?:qualified\s+)?([\w.]+)", (".hs",)),
    "java": (r"\bimport\s+(?:static\s+)?([\w.]+)", (".java",)),
}
_PYTHON_IMPORT = re.compile(
    r"(?:^|[;:])[ \t]*(?:from[ \t]+([\w.]+)[ \t]+)?import[ \t]*(\([^()]*\)|(?:\\\n|[^\n;])+)"
    r"""|\b(?:__import__|import_module)\(\s*["']([\w.]+)""",
    re.MULTILINE,
)
_READS = re.compile(r"open|read|load|ifstream|scan|lines|get_contents", re.IGNORECASE)
_WRITES = re.compile(r"""["'](?:[wax][bt+]*|r\+|>+)["']|["']>|writ|save|dump|out""", re.IGNORECASE)
_MAINS = {
    **dict.fromkeys(("c", "c++", "java", "go", "kotlin", "rust"), r"\bmain\s*\("),
    "csharp": r"\bMain\s*\(",
    "haskell": r"^main\b",
}
# A script does something if a line at the margin is more than a definition.
_ACTION = re.compile(
    r"^(?!(?:def|class|function|sub|module|import|from|use|require|package|local|const|let|var|end"
    r"|export)\b)(?:(?:if|for|while|print|puts|echo|with)\b|[\w.]+(?:\(|[ \t]*$))",
    re.MULTILINE,
)


def asked_for(code: str, language: str) -> Iterator[str]:
    """Paths that the code's includes and imports could mean. Most do not exist."""
    if language in ("python", "python2"):
        yield from _python_modules(code)
    if language in _PATHS:
        pattern, endings = _PATHS[language]
        for name in re.findall(pattern, code, re.MULTILINE):
            # As in `__DIR__ . "/dice.php"` and "$Bin/dice.pl".
            path = re.sub(r"^[^/]*[$}][^/]*/|^/", "", name)
            yield from (path + ending for ending in endings)
    if language in _MODULES:
        pattern, endings = _MODULES[language]
        for name in re.findall(pattern, code, re.MULTILINE):
            yield from (re.sub(r"::|\.", "/", name.lstrip("./")) + ending for ending in endings)
    if language in _CLASS_EXTENSIONS:
        names = dict.fromkeys(re.findall(r"\b[A-Z]\w*", re.sub(r'"[^"\n]*"', "", code)))
        yield from (name + _CLASS_EXTENSIONS[language] for name in names)


def _python_modules(code: str) -> Iterator[str]:
    for package, listed, named in _PYTHON_IMPORT.findall(code):
        above = "../" * (len(package) - len(package.lstrip(".")) - 1)
        names = [named] if named else re.findall(r"(?:^|[,(])[\s\\]*([\w.*]+)", listed)
        for name in names:
            parts = [part for part in f"{package}.{name}".split(".") if part]
            for depth in range(1, len(parts) + 1):
                path = above + "/".join(parts[:depth])
                yield from (f"{path}.py", f"{path}/__init__.py")


def bodies_of(header: str) -> list[str]:
    """Where the functions that a C or C++ header declares may be defined."""
    stem, extension = posixpath.splitext(header)
    return [stem + each for each in _UNIT_EXTENSIONS] if extension in HEADERS else []


def quoted_names(code: str) -> list[str]:
    """Any of these may be a file that the program opens."""
    return [name.lstrip("/") for name in re.findall(_QUOTED, code)]


def only_reads(code: str, name: str) -> bool:
    """Whether each line that names the file reads it, as far as its words tell."""
    lines = [line.replace(name, "") for line in code.splitlines() if name in line]
    return all(_READS.search(line) and not _WRITES.search(line) for line in lines)


def starts_a_program(code: str, language: str) -> bool:
    if language in _MAINS:
        return bool(re.search(_MAINS[language], code, re.MULTILINE))
    return bool(_ACTION.search(code))
