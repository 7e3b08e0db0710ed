"""Whole Ruby encoders: their bounds against real runs, and what is refused."""

import json
import subprocess

import pytest

from corpus.generated.cut_down import GAMES, texts_of, try_against
from monocheck.prover import prover
from monocheck.prover.job import ProofJob
from monocheck.spec.compression.scoring import size_in_bits
from support import IMPLEMENTATIONS, few_cases, monocheck, need_language, write_submission

# Runs the encoder in a fork for each line of stdin.
EACH_STATE = """\
STDIN.readlines.each do |state|
  (input, feed), (output, sink) = IO.pipe, IO.pipe
  feed.write(state)
  feed.close
  child = fork do
    [STDIN, STDOUT, STDERR].zip([input, sink, File::NULL]) { _1.reopen(_2) }
    load ARGV.shift
  end
  [input, sink].each(&:close)
  puts "#{output.read.unpack1('H*')} #{Process.wait2(child).last.exitstatus}"
  output.close
  STDOUT.flush
end
"""
ENCODERS = {
    "one number": (
        "players",
        "n=1;gets.scan(/[^;]+/){n=$&>?a?n*2+$&.size%2:n*7+$&.to_i+1};puts n.to_s 2",
    ),
    "eval of fields": ("jail", "$/=?;\n7.times{v=eval gets;$><<(v==!!v ?v ?1:0:?1*-~v+?0)}"),
    "eval of a list": ("streets", 'a=eval"[#{$<.read.tr ?;,?,}]";print *a.select{_1!=0}'),
    "bytes of a number": (
        "decks",
        'n=STDIN.read.split(";").inject(0){|n,s|n*37+s.to_i.abs}\n(putc n%256;n>>=8)while n>0',
    ),
    "a buffer of characters": (
        "money",
        'out = +""\nARGF.each_line(";", chomp: true) { |f| out << f.to_i.abs * 30 }\nprint out',
    ),
    "reads that depend on the state": (
        "money",
        "3.times{gets ?;};gets ?; if gets(?;).to_i>5;print $_*2;gets ?;;print;exit if $_<?1;p 1",
    ),
    "move to front": (
        "decks",
        "seen = [*-1..3]\ngets.chomp.split(';').last(6).each do |card|\n"
        "  at = seen.index(card.to_i)\n  print '1' * at, 0\n"
        "  seen.unshift(seen.delete_at(at))\nend",
    ),
    "an error on some states": (
        "money",
        'm = gets.split(";")[3].to_i\nprint "1" * m\nprint 9 / (m - 11)',
    ),
}


@pytest.fixture(autouse=True)
def _ruby():
    need_language("ruby")


def job_for(source, form="bits", **more):
    return ProofJob(language="ruby", source=source, profile="standard", form=form, **more)


@pytest.mark.parametrize("name", ENCODERS)
def test_the_bound_is_the_maximum_over_a_small_game(name, tmp_path):
    game, source = GAMES[ENCODERS[name][0]], ENCODERS[name][1]
    texts, path = texts_of(game, "standard"), tmp_path / "encoder.rb"
    path.write_text(source)
    command = ["ruby", "--disable=gems", "-W0", "-EUTF-8", "-e", EACH_STATE, path]
    real = subprocess.check_output(
        command, input="".join(f"{t}\n" for t in texts.values()), text=True
    )
    results = (line.split(" ") for line in real.splitlines())
    runs = {
        s: (bytes.fromhex(out), status != "0")
        for s, (out, status) in zip(texts, results, strict=True)
    }
    trial = try_against(runs, "ruby", source, game, "standard", "bytes")
    assert (trial.refusal, trial.underrated) == (None, None)
    assert trial.crashes < len(runs)
    assert trial.bound >= trial.maximum > 0
    assert trial.bound == trial.maximum or trial.crashes


def test_golfed_has_its_exact_bound_and_a_witness_on_the_fullest_tables(monkeypatch):
    path = IMPLEMENTATIONS / "golfed" / "encoder.rb"
    every = prover.shapes
    monkeypatch.setattr(prover, "shapes", lambda *game: every(*game)[:2])
    proof = prover.prove(job_for(path.read_bytes(), newline_is_free=False))
    output = subprocess.check_output(
        ["ruby", "-W0", path], input=f"{proof.witnesses[0]}\n".encode()
    )
    assert proof.bound_bits == size_in_bits(output, "bits") == 409


def test_the_state_may_come_as_an_argument():
    proof = prover.prove(job_for(b"print $*[0].size.to_s 2", takes_argument=True), GAMES["money"])
    assert (
        proof.bound_bits
        == max(map(len, texts_of(GAMES["money"], "standard").values())).bit_length()
    )


@pytest.mark.parametrize(
    ("source", "cause", "line"),
    [
        ("print(", "source that does not parse", None),
        ("#!ruby -p\n1", "#! line", 1),
        ("1\nrequire 'zlib'", "require", 2),
        ("gets\nprint 1 rescue 0", "rescue", 2),
        ("at_exit { print 1 }", "at_exit", 1),
        ("END { print 1 }", "END", 1),
        ("print `cat`", "a shell command", 1),
        ("print __FILE__", "__FILE__", None),
        ("print $.", "$.", 1),
        ("$\\ = '1'", "setting $\\", 1),
        ("$stderr = $stdout", "setting $stderr", 1),
        ("\nclass Integer; def -(n) = 9 end", "class", 2),
        ("def to_ary = [1]", "to_ary", 1),
        ("def method_missing(*) = 1", "method_missing", 1),
        ("print rand(9)", "rand", 1),
        ("print 2**(gets.split(?;)[3].to_i - 1)", "an exponent that may be negative", 1),
        ("print [gets].pack('m')", "the template 'm'", 1),
        ("print gets.crypt('ab')", "String#crypt", 1),
        ("gets.split(?;) { print 1 }", "String#split with a block", 1),
        ("a = gets.split(?;)\na[0] << '1'", "a string that something else may refer to", 2),
        ("s = gets\nt = +s", "String#+@", 2),
        ("print [1, 3].sort_by { _1 % 2 }", "different items may tie", 1),
        ("k = [1]; h = {k => 2}\nk << 1", "a hash's key", 2),
        ("a = [1, 2]; a.each_cons(2) { a.pop }", "changing what each_cons runs over", 1),
        ("a = [0, 1]\na.select { a.shift }", "changing what select runs over", 2),
        ("a = [0, 1]\na.each.partition { a.shift }", "changing what partition runs over", 2),
        ("h = {1 => 2}\nh.each { h[1] = 3 }", "changing what each runs over", 2),
        ("[[1, 2]].map { |a = 3| a }", "an optional parameter", 1),
        ("def f(by: 1) = by", "keywords", 1),
        ("print 31.chr.inspect", "String#inspect", 1),
        ("1.step(3, nil) { print 1 }", "Integer#step", 1),
        ("[1].find.take_while { true }", "find without a block", 1),
        ("a = [1].freeze\na << 2", "frozen", 2),
        ("def raise(*) = print(1)", "raise, which Ruby has too", 1),
        ("print itself.nil?", "itself", 1),
        ("print [/1/].map(&:to_s)", "a Regexp as text", 1),
        ("print 1 if [nil, []].delete(nil)", "the use of this value", 1),
        ("s = gets; t = s.to_s(*[])\nt << '1'", "something else may refer to", 2),
        ("def pair = yield('a', /a/)\npair(&:=~); print $&", "through a symbol", 2),
        ("print 1\nif false then begin; rescue; end end", "rescue", 2),
        ("print 'i'.b.upcase(:turkic)", "String#upcase", 1),
        ("def write(_) = 1\nprintf(nil, '')", "printf", 2),
        ("p (0...0).step(2).first", "Enumerator#first", 1),
        ("warn 1", "warn", 1),
        ("print ('é' + 200.chr).upcase", "String#upcase", 1),
        ("print 1.5.floor(400).fdiv(0)", "Float#fdiv", 1),
        ("print gets.scan(/\\d;\\d/)", "across the fields", 1),
        ("print gets.scan(/(?=1)1/)", "the regexp", 1),
        ("print [0.1].sum", "Array#sum", 1),
        ("eval gets.tr(?;, ?+) + ?1", "eval of code that depends on the state", 1),
        ("def f(&b) = b\nf { break }.call", "a block whose call has ended", 2),
    ],
)
def test_what_is_not_modelled_is_refused_by_name_and_line(source, cause, line):
    proof = prover.prove(job_for(source.encode()), GAMES["money"])
    assert (proof.bound_bits, proof.refusal_line) == (None, line)
    assert cause in proof.refusal


def test_parsing_runs_none_of_the_source(tmp_path):
    source = f"BEGIN {{ File.write({str(tmp_path / 'ran')!r}, '') }}"
    assert prover.prove(job_for(source.encode()), GAMES["money"]).refusal == "File"
    assert not (tmp_path / "ran").exists()


def test_prove_reaches_ruby_from_inside_the_sandbox(tmp_path):
    files = {"encoder.rb": "print gets.chomp.ljust(600)", "decoder.rb": "puts gets.strip"}
    write_submission(tmp_path / "entry", files)
    few_cases(tmp_path)
    monocheck("prove", "entry", "--json", "out.json", cwd=tmp_path)
    (entry,) = json.loads((tmp_path / "out.json").read_text())["submissions"]
    assert (entry["bound_bits"], entry["worst_case_evidence"]) == (8 * 600, "proved")
