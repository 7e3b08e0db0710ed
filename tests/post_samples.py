"""Posts in the styles of Code Golf, around one small codec: a hexadecimal digit for each sign."""

import html
import textwrap
from typing import NamedTuple

from monocheck.posts.hex_dump import write_dump
from monocheck.spec.compression import EXAMPLE_TEXT

PY = 'print(input().replace("true","a").replace("false","b").replace(";-1","<&"))'
PY_BACK = (
    'text = input().replace("a", "true").replace("b", "false")\n\nprint(text.replace("<&", ";-1"))'
)
PY_LONG = "text = input()\nfor old, new in PAIRS:\n    text = text.replace(old, new)\nprint(text)"
PY2 = 'print raw_input().replace("true","a").replace("false","b").replace(";-1","<&")'
PL, PL_BACK = "s/true/a/g;s/false/b/g;s/;-1/<&/g", "s/a/true/g;s/b/false/g;s/<&/;-1/g"
PL_RAW = PL.replace("<&", "\x01")
RB = 'puts gets.gsub("true",?a).gsub("false",?b).gsub(";-1","<&")'
RB_LOOP = '$_=$_.gsub("true",?a).gsub("false",?b).gsub(";-1","<&")'
JS = 'console.log(require("fs").readFileSync(0,"utf8").trim().replace(/true/g,"a").replace(/false/g,"b").replace(/;-1/g,"<&"))'  # noqa: E501
C = "main(c){for(;~(c=G);)putchar(c);}"
BOTH = 'import sys\nprint({"encode": str.upper, "decode": str.lower}[sys.argv[1]](input()))'
OUTPUT = "3;1;b;1546;0;14<&;b;7692;1;10;1;a;1;b;1;1;b;0;0;a;0<&;b;0"


def indented(code):
    return textwrap.indent(code, "    ")


def pre(code, attributes=""):
    return f"<pre{attributes}><code>{html.escape(code)}\n</code></pre>"


def fenced(code, language=""):
    return f"```{language}\n{code}\n```"


class Sample(NamedTuple):
    text: str
    encoder: tuple[str, str, str]  # its source, language and flags
    decoder: tuple[str, str] | None
    claims: tuple[int | None, int | None, int | None]  # score, bits and bytes


def sample(*parts, encoder=(PY, "python", ""), decoder=(PY_BACK, "python"), claims):
    return Sample("\n\n".join(parts) + "\n", encoder, decoder, claims)


POSTS = {
    "ATX with a struck score": sample(
        "# Python 3, ~~7000~~ 6500 (2 × worst case + 75 bytes)",
        *("**Encoder:**", fenced(PY, "python"), "**Decoder** (not golfed):", indented(PY_BACK)),
        *("The output for the example begins:", indented(OUTPUT)),
        claims=(6500, None, 75),
    ),
    "Setext with a sum": sample(
        "Ruby, <s>2×4100 + 70</s> 2×4000 + 59 = 8059\n===",
        *(indented(RB), "Decoder, in Python\n---", indented(PY_BACK)),
        encoder=(RB, "ruby", ""),
        claims=(8059, 4000, 59),
    ),
    "as Try It Online writes it": sample(
        "# [Python 3], 75 bytes, 4,000 bits",
        *("<!-- language-all: lang-python -->", indented(PY), "[Try it online!][TIO-1]"),
        *("### Decoder", indented(PY_BACK), "[Python 3]: https://example.org/3\n[TIO-1]: /1234"),
        claims=(8075, 4000, 75),
    ),
    "a flag in the header, shared with the decoder": sample(
        "## [Perl 5](https://example.org/5) `-p`, <strike>40</strike> 33 bytes",
        *(fenced(PL, "lang-perl"), "And to decode:", fenced(PL_BACK, "lang-perl")),
        encoder=(PL, "perl", "-p"),
        decoder=(PL_BACK, "perl"),
        claims=(None, None, 33),
    ),
    "a flag in the prose": sample(
        "#Perl, 33 + 1 = 34 bytes#\nIncludes +1 for `-p`.",
        *(
            indented(PL),
            "The decoder, which reverses the encoder, is in Python:",
            indented(PY_BACK),
        ),
        encoder=(PL, "perl", "-p"),
        claims=(None, None, 34),
    ),
    "HTML": sample(
        "<h1>JavaScript (Node.js), <del>9999</del> score 8120</h1>",
        *("<p>Encoder:</p>", pre(JS, ' class="lang-js prettyprint-override"')),
        *("<p>Decoder:</p>", pre(PY_BACK, ' class="lang-py prettyprint-override"')),
        encoder=(JS, "javascript", ""),
        claims=(8120, None, None),
    ),
    "a bold header, and plain Python that is Python 2": sample(
        "**Python - 8078 points 9\u03360\u03360\u03360\u0336**",
        *("<!-- language: lang-py -->", indented(PY2), "Decompressor (Python 3):", pre(PY_BACK)),
        encoder=(PY2, "python2", ""),
        claims=(8078, None, None),
    ),
    "ungolfed and older versions": sample(
        "Edit: saved 12 bytes.",
        *("## Python 3 (4000 bits * 2 + 75 chars = 8075)", fenced(PY)),
        *("Ungolfed encoder:", fenced(PY_LONG), "### Decoder", "It reads the encoder's output."),
        *(fenced(PY_BACK), "Running the decoder:", fenced("$ python3 d.py < out")),
        *("## Old version", "Encoder:", fenced(PY + "#"), "Decoder:", fenced(PY_BACK + "#")),
        claims=(8075, 4000, 75),
    ),
    "the format first, and the decoder before the encoder": sample(
        "# Python 3",
        *("The format:", indented("true  -> a\nfalse -> b")),
        *("## Decoder", fenced(PY_BACK), "## Encoder", fenced(PY)),
        *("Score: 500 bytes of output * 8 * 2 + 75 = 8075", "## Worst case", fenced(EXAMPLE_TEXT)),
        claims=(8075, 4000, 75),
    ),
    "a hex dump after the program": sample(
        "# Perl -p, 32 bytes",
        *(indented(PL.replace("<&", "?")), "The `?` is unprintable. Here is a reversible dump:"),
        *(indented(write_dump(PL_RAW.encode())), "Decoder:"),
        indented(PL_BACK.replace("<&", "\\x01")),
        encoder=(PL_RAW, "perl", "-p"),
        decoder=(PL_BACK.replace("<&", "\\x01"), "perl"),
        claims=(None, None, 32),
    ),
    "only hex dumps": sample(
        "# Python 3, 8075",
        *("Encoder (xxd):", fenced(write_dump(PY.encode()))),
        *("Decoder (xxd):", fenced(write_dump(PY_BACK.encode()))),
        *("Example output:", fenced(write_dump(OUTPUT.encode()))),
        claims=(8075, None, None),
    ),
    "TeX, and two languages in the header": sample(
        r"# Ruby -p (encoder) + Python 3 (decoder), \$2 \times 4000 + 57 = 8057\$",
        *(fenced(RB_LOOP), "Here is the decoder.", fenced(PY_BACK)),
        encoder=(RB_LOOP, "ruby", "-p"),
        claims=(8057, 4000, 57),
    ),
    "a compiler's flags": sample(
        "# C (gcc) `-DG=getchar()`, 33 bytes",
        *(indented(C), "Decoder (Bash):", indented("head -1")),
        "On average it takes 3000 bits, but the worst case is 5200 bits. "
        "The worst case of one player is 160 bits.",
        encoder=(C, "c", "-DG=getchar()"),
        decoder=("head -1", "shell"),
        claims=(10433, 5200, 33),
    ),
    "a command line, and a program within a line": sample(
        "Perl: 8035\n----------",
        *(indented(f"perl -pe '{PL}'"), f"Decoder: `{PL_BACK}`"),
        encoder=(PL, "perl", "-p"),
        decoder=(PL_BACK, "perl"),
        claims=(8035, None, None),
    ),
    "one program with two modes": sample(
        "# Python 3, 10500",
        *("Encoder and decoder:", fenced(BOTH, "py")),
        encoder=(BOTH, "python", ""),
        decoder=(BOTH, "python"),
        claims=(10500, None, None),
    ),
    "an encoder alone": sample(
        "# Python 3, 8075",
        *(fenced(PY), "## Explanation", fenced(PY_LONG), "Example:", fenced(OUTPUT)),
        decoder=None,
        claims=(8075, None, None),
    ),
    "two blocks and no label": sample(
        "# Python 3, 8075", fenced(PY), fenced(PY_BACK), claims=(8075, None, None)
    ),
    "marks, and a title for a header": sample(
        "# My first golf",
        *("Encoder:", fenced(PY_LONG), "<!-- decoder -->", fenced(PY_BACK, "python")),
        *("<!-- Encoder -->", fenced(PY, "python")),
        claims=(None, None, None),
    ),
    "a remark on the decoder above the encoder": sample(
        *("# Python 3, 8075", "It swaps words for letters. The decoder is not golfed."),
        *(indented(PY), "And this program gets the state back:", indented(PY_BACK)),
        claims=(8075, None, None),
    ),
    "no blank line under the labels, and a command in the prose": sample(
        *("# C, 8033", "Compile with `gcc -DG='getchar()' a.c -o a`."),
        *(f"Encoder:\n{indented(C)}", f"**Decoder (Bash)**\n{indented('head -1')}"),
        encoder=(C, "c", "-DG='getchar()'"),
        decoder=("head -1", "shell"),
        claims=(8033, None, None),
    ),
    "a spoiler, a list and a final newline": sample(
        "# Python 3.8 (pre-release), 76 bytes",
        *("1. The encoder:", indented(fenced(PY)), "<details><summary>Decoder</summary>"),
        *(fenced(PY_BACK), "</details>"),
        encoder=(PY + "\n", "python", ""),
        claims=(None, None, 76),
    ),
}
