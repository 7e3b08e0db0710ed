"""Awkward but honest programs give the same bytes warm as in a fresh process."""

import os
import select

import pytest

from monocheck.codec.under_test import open_codec
from monocheck.config.options import SANDBOX_LEVELS, Limits, Options
from monocheck.sandbox import Call, Runner, build
from monocheck.sandbox.levels import new_cell
from monocheck.sandbox.runner import language_speeds, speeds_of
from monocheck.sandbox.sandbox import Job, Sandbox
from monocheck.sandbox.view import view_for
from monocheck.search.loop import case_budget
from monocheck.spec.compression import Player, State
from support import load, need_language, need_sandbox, write_submission

CALLS = [Call(text + b"\n", (text.decode(),)) for text in (b"8;7;false;", b"1", b"22;3", b"1")]

PYTHON = {
    "open 0": "print(*open(0))",
    "open 1, never closed": "open(1,'wb').write(open(0,'rb').read()+b'\\xff\\0')",
    "open 1, kept in a global": "f=open(1,'w');f.write(input())",
    "dev stdin and stdout": "print(open('/dev/stdin').read(),file=open('/dev/stdout','w'))",
    "os.read and os.write": "import os;os.write(1,os.read(0,999))",
    "os.write before print is flushed": "import os;print(input());os.write(1,b'first')",
    "exit": "print(input());exit();print('never')",
    "exit with a message": "print(input());exit('done')",
    "argv": "import sys;print(sys.argv.pop(),len(sys.argv))",
    "ends in an error": "while 1:print(input())",
    "changes builtins": "import builtins as b;p=b.print;b.print=lambda s:p(s*2);print(input())",
    "deletes a builtin": "import builtins as b;print(len(input()));del b.len",
    "changes a module": "import math;math.pi+=1;print(math.pi,input())",
    "star import": "from itertools import*;print(*islice(cycle(input()),9))",
    "atexit": "import atexit;atexit.register(print,input())",
    "closes stdout": "import sys;print(input());sys.stdout.close()",
    "replaces stdout": "import sys;sys.stdout=open(1,'w',encoding='latin1');print(input(),'\\xe9')",
    "reconfigures stdout": "import sys;sys.stdout.reconfigure(newline='\\r\\n');print(input())",
    "buffer": "import sys;sys.stdout.buffer.write(sys.stdin.buffer.read())",
    "main guard": "import __main__\nx=input()\nif __name__=='__main__':print(__main__.x)",
    "reads its source": "print(len(open(__file__).read()),input())",
    "thread": "import threading;threading.Thread(target=lambda:print(input())).start()",
    "digit limit": "import sys;print(sys.get_int_max_str_digits());sys.set_int_max_str_digits(0)",
    "decimal precision": "from decimal import*;getcontext().prec+=1;print(Decimal(1)/3)",
    "fileinput": "import fileinput\nfor l in fileinput.input('-'):print(l)",
    "scratch file": "open('f','a').write(input());print(open('f').read())",
    "subprocess": "import os;os.system('cat')",
    "finaliser": "class A:\n def __del__(s):print(s.x)\na=A();a.x=input()",
    "os._exit": "import os;os.write(1,input().encode());print(1);os._exit(3)",
    "syntax error": "print(",
}
OTHERS = {
    "javascript": {
        "implicit globals": "if(!global.n)n=0;console.log(++n,''+require('fs').readFileSync(0))",
        "events": "let s='';process.stdin.on('data',d=>s+=d).on('end',_=>process.stdout.write(s))",
        "readline": "require('readline').createInterface(process.stdin).on('line',console.log)",
        "exit": "console.log(process.argv[2]);process.exit();console.log('never')",
        "dev stdin": "fs=require('fs');fs.writeSync(1,fs.readFileSync('/dev/stdin'));throw 1",
        "module": "import{readFileSync as r}from'fs';console.log(await r(0,'utf8'))",
        "streams": "import{stdin,stdout}from'process';for await(let d of stdin)stdout.write(d)",
    },
    "perl": {
        "bigint": "use bigint;print 2**80+<STDIN>",
        "switches": "#!perl -l\n$,='-';print split/;/,<STDIN>",
        "argv, die and END": "END{print 'end'}print pop;die",
        "data": "print <DATA>,<STDIN>\n__DATA__\ntable\n",
    },
    "ruby": {
        "gets": "$><<STDIN.gets.split(?;)*?,",
        "argv and at_exit": "at_exit{p 1};puts $*[0];fail",
        "data": "print DATA.read,STDIN.read\n__END__\ntable\n",
    },
    "java": {
        "statics and exit": "interface A{int[]n={0};static void main(String[]a)throws Exception{"
        "System.out.print(++n[0]+a[0]+System.in.read());System.exit(0);}}",
    },
}
EXTENSIONS = {"python": "py", "javascript": "js", "perl": "pl", "ruby": "rb", "java": "java"}
PROGRAMS = [
    pytest.param(
        language, source, id=f"{language}: {name}", marks=[pytest.mark.slow] * (language == "java")
    )
    for language, sources in {"python": PYTHON, **OTHERS}.items()
    for name, source in sources.items()
]


@pytest.mark.parametrize(("language", "source"), PROGRAMS)
def test_warm_runs_give_the_bytes_of_fresh_ones(tmp_path, language, source):
    need_language(language)
    write_submission(tmp_path, {f"encoder.{EXTENSIONS[language]}": source, "decoder.py": ""})
    options = Options()
    with build(load(tmp_path, options).programs["encoder"], options) as built:
        *warm_speeds, _ = speeds_of(built)
        assert warm_speeds
        with Runner(built, options) as runner:
            fresh = [run.stdout for run in runner.run(CALLS[:-1])]
        fresh.append(fresh[CALLS.index(CALLS[-1])])
        assert any(fresh) or source == PYTHON["syntax error"]
        for speed in warm_speeds:
            with Runner(built, options, speed=speed) as runner:
                assert [run.stdout for run in runner.run_fast(CALLS)] == fresh, speed


@pytest.mark.parametrize(
    ("name", "encoder"),
    [
        ("encoder.py", "import sys;sys.meta_path+=[0];print(input()+' '*len(sys.meta_path))"),
        (
            "encoder.py",
            "import string as s;T=s.Template;T.x=x=getattr(T,'x','')+'!';print(x[1:]+input())",
        ),
        (
            "encoder.js",
            "A=Array.prototype;console.log((A.x??'')+require('fs').readFileSync(0));A.x=1",
        ),
        ("encoder.pl", "BEGIN{$x=<STDIN>}print $x"),
    ],
    ids=["longer", "wrong", "prototype", "begin"],
)
def test_a_program_that_differs_when_warm_drops_to_a_slower_path(tmp_path, name, encoder):
    need_language({"py": "python", "js": "javascript", "pl": "perl"}[name[-2:]])
    write_submission(tmp_path, {name: encoder, "decoder.py": "print(input())"})
    options, states = Options(), [State(players=(Player(money),)) for money in range(20)]

    with open_codec(load(tmp_path, options), options) as codec:
        trips = [codec.round_trip(state) for state in states]
        (fresh,) = codec._search.codec.trips(states[-1:], fresh=True)
        assert codec._search.prepared.slowdown == 1
    assert [trip.ok for trip in trips] == [True] * len(states)
    assert trips[-1].output == fresh.output


@pytest.mark.parametrize("level", SANDBOX_LEVELS)
def test_the_end_of_a_server_shows_on_its_pipe_and_needs_no_time_out(level):
    need_sandbox(level)
    with new_cell(level, view_for((), ())) as cell:
        sandbox = Sandbox(cell, Job(("true",), {"PATH": "/usr/bin:/bin"}, Limits(), warm=True))
        try:
            assert select.select([sandbox.replies], [], [], 60)[0]
            assert os.read(sandbox.replies, 1) == b""
        finally:
            sandbox.stop()


def test_a_slower_search_ends_once_the_claim_is_refuted(tmp_path):
    files = {
        "encoder.py": "import sys;sys.meta_path+=[0];print(input()+' '*len(sys.meta_path))",
        "decoder.py": "print(input())",
        "submission.toml": "claimed_bits = 800",
    }
    options = Options(home=str(tmp_path / "home"))
    submission = load(write_submission(tmp_path / "entry", files), options)
    with open_codec(submission, options) as codec:
        assert (codec.evidence.claim, codec._search.prepared.slowdown) == ("refuted", 1)
        assert codec.evidence.cases < case_budget(submission, options) / 4


@pytest.mark.parametrize(
    ("comment", "is_warm"),
    [
        ("coding: utf-7 +AAo-print=0", False),
        ("coding: raw_unicode_escape\n\n# \\u000dprint=0", False),
        ("\r# coding: utf-7 +AAo-print=0", False),
        ("coding: utf-7", True),
        ("coding: cp1252 é", True),
    ],
)
def test_a_program_is_run_fresh_if_compiling_it_would_reveal_other_code(comment, is_warm, tmp_path):
    write_submission(tmp_path, {"encoder.py": f"# {comment}\nprint(input())"})
    program = load(tmp_path, Options()).programs["encoder"]
    assert (language_speeds(program) != ["fresh"]) == is_warm
