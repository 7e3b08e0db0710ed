import shutil

import pytest

from monocheck.codec.analysis.libraries import find_libraries
from monocheck.config.languages import LANGUAGES
from monocheck.config.options import Options
from monocheck.round_trips.prepare import prepare_codec
from monocheck.spec.compression import State
from support import echo_codec, load, need_language, need_sandbox

# What each program ends with, so that it is a working encoder.
ECHOES = {
    "python": "print(input())",
    "javascript": "console.log(''+require('fs').readFileSync(0))",
    "perl": "print<>",
    "ruby": "print gets",
    "shell": "cat",
    "c": "main(c){use();while(~(c=getchar()))putchar(c);}",
    "java": "class M{public static void main(String[]a)throws Exception{"
    "new U();System.in.transferTo(System.out);}}",
}
OFFENCES = [
    ("python", "import codecs;codecs.encode(b'x','bz'+'2')", "calls bz2"),
    ("python", "exec('import lz'+'ma as m');m.compress(b'')", "calls lzma"),
    ("python", "import shutil;exec('import bz'+'2 as m');m.BZ2Compressor()", "calls bz2"),
    ("python", "if 0:import os,gzip", "asks for gzip"),
    ("python", "def rare():\n from zlib import compress", "asks for zlib"),
    ("python", "import os;os.system('gz'+'ip </dev/null >f')", "starts the program gzip"),
    ("python", "import ctypes;ctypes.CDLL('lib'+'z.so.1')", "loads libz.so"),
    ("javascript", "require('zl'+'ib').brotliCompressSync('x')", "calls zlib.brotliCompressSync"),
    ("javascript", "if(0)require('node:zlib')", "asks for zlib"),
    ("perl", "eval 'use Compress'.'::Zlib';", "loads Compress"),
    ("ruby", "require 'zl'+'ib';Zlib.deflate('x')", "calls Zlib"),
    ("shell", "false && echo | xz", "asks for xz"),
    ("shell", "env -i /bin/gzi? </dev/null >f || exit", "stops working"),
    ("c", 'use(){dlopen("lib""z.so.1",1);}', "loads libz.so"),
    ("java", "import java.util.zip.*;class U{Object d=new Deflater();}", "Deflater"),
]
INNOCENT = [
    (
        "python",
        "# import zlib\nzlib=gzip=1\n'''\nimport lzma\n'''\ns='import bz2;os.system(\"xz \")'",
    ),
    ("python", "import shutil,base64,tempfile,zipfile,random\nfrom itertools import compress"),
    ("python", "import zlib\nzlib.crc32(b'')"),
    ("javascript", "// require('zlib')\nlet zlib=\"require('zlib')\";"),
    ("perl", "# use Compress::Zlib\nuse bigint;$gzip=1;"),
    ("ruby", "require 'net/http' # require 'zlib'\nzlib=1"),
    ("shell", "# cat | gzip\nzip=1; x=$((2|zip)); compress(){ cat; }; echo '| xz' | compress >f"),
    ("c", "/*\n#include <zlib.h>\n*/ int deflate; use(){}"),
    ("java", "import java.util.zip.CRC32;class U{Object Deflater=new CRC32();}"),
]


def found_in(folder, language, start, level=None, **files):
    need_language(language)
    encoder = {f"encoder{LANGUAGES[language].extensions[0]}": f"{start}\n{ECHOES[language]}"}
    options = Options(sandbox=level)
    with prepare_codec(load(echo_codec(folder, **encoder, **files), options), options) as prepared:
        return find_libraries(prepared, [State()])


@pytest.mark.parametrize(("language", "start", "named"), OFFENCES)
def test_a_library_is_found_however_it_is_reached(tmp_path, language, start, named):
    if not shutil.which("ldconfig", path="/sbin"):
        pytest.skip("watching a program needs glibc")
    assert named in " ".join(found_in(tmp_path, language, start))


@pytest.mark.parametrize(("language", "start"), INNOCENT)
def test_comments_variables_checksums_and_unasked_modules_are_no_offence(tmp_path, language, start):
    assert found_in(tmp_path, language, start) == []


@pytest.mark.parametrize("offence", [OFFENCES[0], OFFENCES[5], OFFENCES[12]])
def test_the_encoder_is_watched_under_landlock_too(tmp_path, offence):
    need_sandbox("landlock")
    assert offence[2] in " ".join(found_in(tmp_path, *offence[:2], "landlock"))


def test_pythons_own_zstd_is_an_offence_only_when_it_is_called(tmp_path):
    pytest.importorskip("compression.zstd")
    loaded = "import shutil,sys;m=sys.modules['compression.z'+'std']"
    assert found_in(tmp_path / "loaded", "python", loaded) == []
    called = found_in(tmp_path / "called", "python", f"{loaded};m.compress(b'')")
    assert called == ["it calls zstd.ZstdCompressor"]


def test_a_flag_that_loads_a_library_is_found(tmp_path):
    manifest = "[encoder]\nrun_flags = '-rzlib'"
    assert found_in(tmp_path, "ruby", "", submission_toml=manifest) == ["it is given -rzlib"]
