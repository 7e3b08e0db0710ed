"""Writing a checked codec as a post, which reads back as the same entry."""

import json
import re
from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import asdict

from monocheck.config.file_names import MANIFEST_NAME
from monocheck.config.languages import for_its_tool
from monocheck.entries.load import Program, Submission
from monocheck.files import decode_text
from monocheck.posts.hex_dump import write_dump
from monocheck.reports.markdown import fenced
from monocheck.spec.compression import DEFAULT_PROFILE, score
from monocheck.spec.compression.scoring import Output

_TITLES = {
    "python": "Python 3",
    "python2": "Python 2",
    "javascript": "JavaScript (Node.js)",
    "csharp": "C#",
    "shell": "Bash",
    "golfscript": "GolfScript",
    "cjam": "CJam",
    **{name: name.upper() for name in ("php", "awk", "05ab1e")},
}
_HINTS = {"python2": "python", "c++": "cpp", "shell": "bash", "custom": "none"}
# Markdown changes the first two, and the site's editor drops the others.
_UNPRINTABLE = re.compile(r"[\0\r\x01-\x08\x0b-\x1f\x7f-\x9f\ufeff]")
_BITS_PER_LINE = 80


class Measured(NamedTuple):
    """What checking the codec showed."""

    worst_bits: int
    form: Output
    witness: str
    witness_bits: int
    example: bytes  # its output for the challenge's example
    example_bits: int


def write_post(submission: Submission, measured: Measured) -> str:
    encoder, bits = submission.programs["encoder"], measured.worst_bits
    title = _title(encoder)
    parts = [f"# {title}, {score(bits, encoder.size)} (2 × {bits} bits + {encoder.size} bytes)"]
    parts += [_manifest(submission, measured.form), "## Encoder", *_program(encoder)]
    decoder = submission.programs.get("decoder")
    if decoder and decoder.path == encoder.path:
        modes = (" ".join(each.commands.arguments) for each in (encoder, decoder))
        parts.append("Run it with `{}` to encode, and with `{}` to decode.".format(*modes))
    elif decoder:
        parts += [f"## Decoder ({_title(decoder)})", *_program(decoder)]
    files = {name: data for p in submission.programs.values() for name, data in p.files.items()}
    for name, data in files.items():
        parts += [f"`{name}`:", *_marked(f"file {name}", data, "none", ending="\n")]
    parts += [
        "## Example output",
        f"The challenge's example takes {measured.example_bits} bits:",
        fenced([_output(measured)], "none"),
        "## Worst case",
        f"This input takes {measured.witness_bits} bits:",
        f"<!-- witness -->\n{fenced([measured.witness], 'none')}",
    ]
    if submission.profile != DEFAULT_PROFILE:
        parts.append(f"It is written for the states of monocheck's {submission.profile} profile.")
    if explanation := re.sub(r"\A# .*", "", decode_text(submission.readme).strip()).strip():
        parts += ["## Explanation", explanation]
    return "\n\n".join(parts) + "\n"


def _title(program: Program) -> str:
    name = _TITLES.get(program.language_name, program.language_name.capitalize())
    flags = f"{program.commands.build_flags} {program.commands.run_flags}".strip()
    return f"{name} `{flags}`" if flags else name


def _manifest(submission: Submission, form: Output) -> str:
    """The manifest, in a comment that the site does not show."""
    manifest = submission.manifest
    keys = {key: getattr(manifest, key) for key in ("author", "input", "output_file")}
    keys |= {"output": form, "profile": submission.profile}
    for role, program in submission.programs.items():
        language = None if program.language_name == "custom" else program.language_name
        own = asdict(program.commands) | {"language": language}
        keys |= {f"{role}.{key}": value for key, value in own.items()}
    # JSON's strings and lists are TOML's too.
    lines = (f"{k} = {json.dumps(v, ensure_ascii=False)}" for k, v in keys.items() if v)
    text = "\n".join(lines).replace("-->", "--\\u003e")
    return f"<!-- {MANIFEST_NAME}\n{text}\n-->"


def _program(program: Program) -> Iterator[str]:
    source, hint = program.source, _HINTS.get(program.language_name, program.language_name)
    if program.language.code_page and not program.language.reads_code_page:
        source = for_its_tool(source, program.language)
    if program.role == "decoder":
        source = source.rstrip(b"\n")
    # The header's count restores a final newline, if nothing else adds to that count.
    has_newline = source.endswith(b"\n") and program.size == len(source)
    return _marked(program.role, source, hint, ending="\n" * has_newline)


def _marked(mark: str, data: bytes, hint: str, ending: str) -> Iterator[str]:
    """`data` as a code block, and as a hex dump too if the block would not keep every byte."""
    text = _UNPRINTABLE.sub("", data.decode(errors="replace")).strip("\n")
    if (text + ending).encode() == data:
        yield f"<!-- {mark} -->\n{fenced([text], hint)}"
    else:
        yield fenced([text], hint)
        yield "Byte for byte, for `xxd -r`:"
        yield f"<!-- {mark} -->\n{fenced([write_dump(data)], 'none')}"


def _output(measured: Measured) -> str:
    if measured.form == "bytes":
        return write_dump(measured.example)
    return "\n".join(re.findall(f".{{1,{_BITS_PER_LINE}}}", measured.example.decode()))
