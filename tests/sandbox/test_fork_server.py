"""A compiled program does under the fork server what it does in a fresh process."""

from contextlib import contextmanager

import pytest

from monocheck.codec.under_test import open_codec
from monocheck.config.options import SANDBOX_LEVELS, Limits, Options
from monocheck.sandbox import Call, Runner, build, fork_server
from monocheck.sandbox.runner import speeds_of
from monocheck.spec.compression import Player, State
from support import load, need_language, need_sandbox, write_submission

pytestmark = pytest.mark.skipif(not fork_server._library(), reason="needs cc and glibc")

WARM = ("reuse", "fork")
LANGUAGES = {"c": "c", "cpp": "c++", "rs": "rust"}
HEADERS = "".join(
    f"#include <{name}.h>\n"
    for name in ("stdio", "stdlib", "string", "signal", "pthread", "unistd", "fcntl", "locale")
)

# Each is a case of one program, since a build takes longer than all its runs.
SERVED = {
    "stdio reads ahead": "putchar(getchar());",
    "write before printf is flushed": 'printf("late");write(1,"early",5);',
    "_exit flushes nothing": 'write(1,"a",1);printf("lost");_exit(3);',
    "exit handlers": 'atexit(bye);printf("main");exit(200);',
    "globals and statics": 'static int n=5;static __thread int t;printf("%d %d",n++,t++);',
    "new memory is zero": 'for(int n=99;n<1e7;n*=9){char*p=malloc(n);printf("%d",p[n-1]++);}',
    "errno": 'printf("%m");',
    "rand": 'printf("%d %ld",rand(),lrand48());',
    "setlocale": 'printf("%s",setlocale(LC_ALL,0));setlocale(LC_ALL,"");',
    "setvbuf and closing": 'setvbuf(stdout,0,_IONBF,0);puts("a");fclose(stdout);close(0);',
    "null pointer": 'puts("a");fflush(0);puts("lost");*(volatile int*)0=1;',
    "abort": "abort();",
    "stack overflow": "deep(0);",
    "deep recursion": 'printf("%d",deep(20000));',
    "signals": "for(int n=1;n<32;n++)putchar('0'+(signal(n,SIG_IGN)==SIG_DFL));",
    "blocked signals": "sigset_t s;sigprocmask(0,0,&s);putchar('0'+sigismember(&s,SIGCHLD));",
    "ends its group": "kill(0,SIGTERM);",
    "threads": "pthread_t t;for(int n=3;n--;pthread_join(t,0))pthread_create(&t,0,hello,0);",
    "a thread outlives main": "pthread_t t;pthread_create(&t,0,hello,0);pthread_exit(0);",
    "main outlives a thread": "pthread_t t;pthread_create(&t,0,pause,0);",
    "fork": 'printf("twice");if(fork())wait(0);',
    "system": 'system("echo $LD_PRELOAD; env | wc -l");',
    "exec": 'execlp("echo","echo","replaced",NULL);',
    "arguments": 'printf("%d %s %.4s",argc,argv[argc-1],argv[argc+1]);',
    "environment": 'for(char**e=envp;*e;)puts(strtok(*e++,"="));',
    "descriptors": "for(int n=0;n<12;n++)putchar('1'+fcntl(n,F_GETFD));",
    "pipes cannot seek": 'printf("%ld %ld",lseek(0,0,SEEK_END),lseek(1,0,SEEK_END));',
    "dev stdout": 'fputs("a",fopen("/dev/stdout","w")?:stdout);',
    "more than a pipe holds": 'printf("%200000d",1);',
    "a file beside it": 'putchar(getc(fopen("table.txt","r")));',
}
DECLINED = {
    "leaves a file": 'printf("%d",access("note",F_OK));creat("note",0600);',
    "leaves a process": 'if(!fork()){setsid();close(1);pause();}puts("a");',
}
BREACHES = {
    "cpu": "for(;;);",
    "wall": "pause();",
    "memory": "volatile char*p=malloc(80<<20);for(int n=0;n<80<<20;n+=4096)p[n]=1;",
    "output": 'for(;;)puts("more");',
}
CASES = [*SERVED.values(), *DECLINED.values(), *BREACHES.values()]
EVERY_CASE = (
    HEADERS
    + 'void bye(){puts("bye");}void*hello(){puts("hello");return 0;}\n'
    + "int deep(int n){volatile char a[99]={1};return n==1?0:deep(n-1)+a[0];}\n"
    + '__attribute__((constructor))void first(){printf("%c:",getchar());}\n'
    + '__attribute__((destructor))void last(){puts("last");}\n'
    + "int main(int argc,char**argv,char**envp){switch(getchar()){\n"
    + "".join(f"case {number}:{{{code}}}break;\n" for number, code in enumerate(CASES))
    + "}}"
)


def calls_of(code):
    case = bytes([CASES.index(code)])
    return [Call(b"a" + case + b"123"), Call(b"b" + case + b"456", ("8;7;",)), Call(b"c" + case)]


def outcomes(runs):
    return [(run.stdout, run.status, run.breach) for run in runs]


@contextmanager
def built_from(folder, files, options):
    need_language(LANGUAGES[next(iter(files)).rpartition(".")[2]])
    write_submission(folder, {"decoder.py": "", **files})
    with build(load(folder, options).programs["encoder"], options) as built:
        yield built


@pytest.fixture(scope="module", params=SANDBOX_LEVELS)
def every_case(request, tmp_path_factory):
    need_sandbox(request.param)
    manifest = "[encoder]\nfiles = ['table.txt']"
    files = {"encoder.c": EVERY_CASE, "table.txt": "T", "submission.toml": manifest}
    options = Options(sandbox=request.param)
    with built_from(tmp_path_factory.mktemp("entry"), files, options) as built:
        yield built


def test_every_kind_of_program_gives_the_bytes_and_status_of_a_fresh_process(every_case):
    options = Options()
    with Runner(every_case, options) as runner:
        fresh = {name: outcomes(runner.run(calls_of(code))) for name, code in SERVED.items()}
    assert fresh["exit handlers"][0] == (b"a:mainbye\nlast\n", 200, None)
    assert fresh["a file beside it"][0][0] == b"a:Tlast\n"
    for speed in WARM:
        with Runner(every_case, options, speed=speed) as runner:
            server = runner.start(speed)  # not `run_fast`, which would fall back unseen
            warm = {name: outcomes(server.run(calls_of(code), 60)) for name, code in SERVED.items()}
        assert warm == fresh, speed


@pytest.mark.parametrize("name", DECLINED)
def test_a_program_that_leaves_something_behind_is_run_fresh(every_case, name):
    calls = calls_of(DECLINED[name])[:2]
    with Runner(every_case, Options(), speed="reuse") as runner:
        assert runner.start("reuse").run(calls, 60) == []
        assert outcomes(runner.run_fast(calls)) == outcomes(runner.run(calls))


@pytest.mark.parametrize("every_case", SANDBOX_LEVELS[:1], indirect=True)
@pytest.mark.parametrize("breach", BREACHES)
def test_a_limit_holds(every_case, breach):
    options = Options(limits=Limits(memory_mib=64))
    seconds = 0.3 if breach in ("cpu", "wall") else 60
    with Runner(every_case, options, speed="reuse") as runner:
        (run,) = runner.run_fast(calls_of(BREACHES[breach]), seconds=seconds)
    # On a crowded machine, a program that spins may get too little CPU to count as busy.
    assert run.breach in (breach, "wall" if breach == "cpu" else breach)


PROGRAMS = {
    "c++ statics, exceptions and unsynced streams": {
        "encoder.cpp": "#include <iostream>\nusing namespace std;"
        "struct A{string s;A(){ios::sync_with_stdio(0);cin>>s;}~A(){cout<<s<<hex<<255;}}a;"
        'int main(){static int n;try{throw ++n;}catch(int e){cout<<e+9;}if(a.s<"2")throw 0;}'
    },
    "rust arguments, threads and a panic": {
        "encoder.rs": "fn main(){let s=std::io::read_to_string(std::io::stdin()).unwrap();"
        'print!("{:?}",std::env::args().nth(1));'
        'std::thread::spawn(move||print!("{s}")).join();std::env::args().nth(1).unwrap();}'
    },
    "too much memory for a snapshot": {
        "encoder.c": 'a[1<<24];main(){printf("%d",a[getchar()<<16]++);}'
    },
}


@pytest.mark.parametrize("name", PROGRAMS)
def test_other_programs_run_warm_too(tmp_path, name):
    calls, options = [Call(b"8;7", ("x",)), Call(b"1"), Call(b"1"), Call(b"22", ("",))], Options()
    with built_from(tmp_path, PROGRAMS[name], options) as built:
        with Runner(built, options) as runner:
            fresh = outcomes(runner.run(calls))
        assert fresh[0][0]
        for speed in WARM:
            with Runner(built, options, speed=speed) as runner:
                assert outcomes(runner.start(speed).run(calls, 60)) == fresh, speed


@pytest.mark.parametrize("level", SANDBOX_LEVELS)
def test_a_long_batch_meets_several_address_layouts(tmp_path, level):
    need_sandbox(level)
    options = Options(sandbox=level)
    files = {"encoder.c": 'main(c,v)char**v;{printf("%p %s",&c,v[1]);}'}
    with built_from(tmp_path, files, options) as built, Runner(built, options) as runner:
        if len({run.stdout for run in runner.run([Call()] * 4)}) == 1:
            pytest.skip("needs random addresses")
        runs = runner.start("reuse").run([Call(args=(str(n),)) for n in range(400)], 60)
    addresses, arguments = zip(*(run.stdout.split() for run in runs), strict=True)
    assert list(map(int, arguments)) == list(range(400))
    assert len(set(addresses)) > 2


def test_a_static_program_is_run_fresh(tmp_path):
    files = {"encoder.c": "main(){}", "submission.toml": "[encoder]\nbuild_flags = '-static'"}
    with built_from(tmp_path, files, Options()) as built:
        assert speeds_of(built) == ["fresh"]


def test_a_program_that_runs_before_the_server_steps_down_to_fresh_runs(tmp_path):
    encoder = (
        "char s[999];n;early(){n=read(0,s,999);}main(){write(1,s,n);}"
        '__attribute__((section(".preinit_array"),used))void*hook=early;'
    )
    write_submission(tmp_path, {"encoder.c": encoder, "decoder.py": "print(input())"})
    options, states = Options(), [State(players=(Player(money),)) for money in range(3)]
    with open_codec(load(tmp_path, options), options) as codec:
        assert all(codec.round_trip(state).ok for state in states)
        assert codec._search.prepared.slowdown == 2
