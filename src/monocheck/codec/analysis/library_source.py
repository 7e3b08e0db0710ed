"""Compression libraries and programs that an encoder's source asks for, on any path through it."""

import re
import shlex
from pathlib import PurePath

from monocheck.entries.load import Program
from monocheck.entries.source_text import only_code
from monocheck.files import decode_text
from monocheck.spec.compression.answer import BANNED_LIBRARIES, BANNED_PROGRAMS

_PROGRAM = "|".join(BANNED_PROGRAMS)
_PYTHON = r"(zlib|gzip|_?bz2|_?lzma|compression|_?zstd|zstandard|pyzstd|brotli|lz4|snappy|zopfli)\b"
_C = (
    r"#\s*include\s*<((?:zlib|bzlib|lzma|zstd|lz4\w*|snappy|libdeflate|zopfli|brotli/\w+)\.h)>",
    rf"\bdlopen\s*\(\s*\"(lib(?:{BANNED_LIBRARIES})\.so)",
)
_PYTHON_IMPORTS = (
    rf"(?:^|[;:])[ \t]*import\s+(?:[\w.]+(?:\s+as\s+\w+)?\s*,\s*)*{_PYTHON}",
    rf"\bfrom\s+{_PYTHON}[\w.]*\s+import",
    rf"\b(?:__import__|import_module)\s*\(\s*['\"]{_PYTHON}",
)
# Each has one group, the name. A match counts if it starts in code: not in a comment or a string.
_REQUESTS = {
    "python": _PYTHON_IMPORTS,
    "python2": _PYTHON_IMPORTS,
    "c": _C,
    "c++": _C,
    "rust": (rf"#\[link\s*\(\s*name\s*=\s*\"({BANNED_LIBRARIES})\"",),
    "java": (
        r"\bnew\s+(?:java\.util\.zip\.)((?:Deflater|Inflater|GZIP|Zip)\w*)",
        r"\bimport\s+java\.util\.zip\.((?:Deflater|Inflater|GZIP|Zip)\w*)",
    ),
    "javascript": (
        r"\b(?:require|import|from)\s*\(?\s*['\"`](?:node:)?(zlib)['\"`]",
        r"\bnew\s+((?:Dec|C)ompressionStream)\b",
    ),
    "perl": (r"\b(?:use|require)\s+((?:IO::(?:Unc|C)ompress|Compress)::[\w:]+|PerlIO::gzip)",),
    "ruby": (r"\brequire\s*\(?\s*['\"](zlib)['\"]",),
    "go": (r"\bimport\s*(?:\([^)]{0,999}?)?(?:[\w.]+\s+)?\"(compress/\w+|archive/zip)\"",),
    "haskell": (r"^import\s+(?:qualified\s+)?(Codec\.Compression[\w.]*)",),
    "csharp": (r"\bnew\s+(?:System\.IO\.Compression\.)?((?:Deflate|GZip|Brotli|ZLib)Stream)\b",),
    "kotlin": (r"\bjava\.util\.zip\.((?:Deflater|Inflater|GZIP|Zip)\w*)",),
    "php": (r"\b(gz(?:compress|deflate|encode)|zlib_encode|deflate_init|bzcompress)\s*\(",),
    "lua": (r"\brequire\s*\(?\s*['\"](zlib|lz4|zstd)['\"]",),
    "julia": (r"\b(?:using|import)\s+(Codec(?:Zlib|Bzip2|Xz|Zstd|Lz4))",),
    "r": (r"\b(memCompress|gzcon)\s*\(",),
}
_STARTS_A_PROGRAM = (
    r"\b(?:system|popen|Popen|check_output|subprocess\.run|(?:exec|execFile|spawn)Sync|Command::new)"
    rf"\s*\(?\s*\[?\s*['\"](?:[^'\"\n]{{0,80}}\|\s*)?({_PROGRAM})[\s'\"]"
)
_PIPES_TO_A_PROGRAM = rf"(?<!\|)\|[ \t]*({_PROGRAM})(?![\w.-])"
_CHECKSUMS = {"crc32", "adler32"}


def requested_in_source(program: Program) -> list[str]:
    """One sentence each."""
    texts = [program.source, *program.files.values()]
    found = [name for text in texts for name in _names_in(decode_text(text), program)]
    own = {PurePath(name).stem for name in program.files}
    sentences = [f"its source asks for {name}" for name in dict.fromkeys(found) if name not in own]
    commands = program.commands
    words = shlex.split(f"{commands.build_flags} {commands.build} {commands.run_flags}")
    names = BANNED_LIBRARIES
    flag = rf"-l({names})|(-l:|.*/)lib({names})\.(a|so[\d.]*)|-M(IO::)?Compress::.*|-rzlib"
    return sentences + [f"it is given {word}" for word in words if re.fullmatch(flag, word)]


def _names_in(text: str, program: Program) -> list[str]:
    language = program.language_name
    is_shell = language == "shell"
    patterns = [
        *_REQUESTS.get(language, ()),
        _PIPES_TO_A_PROGRAM if is_shell else _STARTS_A_PROGRAM,
    ]
    matches = [found for each in patterns for found in re.finditer(each, text, re.MULTILINE)]
    if not matches or language not in (*_REQUESTS, "shell"):
        return []
    code = only_code(text, language)
    return [
        found[1]
        for found in matches
        if code[found.start() + len(found[0]) - len(found[0].lstrip())] != "\0"
        and not (is_shell and re.search(rf"\b{found[1]}\s*(=|\(\s*\))|function\s+{found[1]}", code))
        and not (found[1] == "zlib" and _wants_only_checksums(code))
    ]


def _wants_only_checksums(code: str) -> bool:
    used = set(re.findall(r"\b[Zz]lib(?:\.|::)(\w+)", code))
    for names in re.findall(r"\bfrom\s+zlib\s+import([^\n;\0]*)", code):
        used |= {name.split()[0] for name in names.split(",") if name.strip()}
    return bool(used) and used <= _CHECKSUMS
