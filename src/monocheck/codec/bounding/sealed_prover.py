"""Running the prover. It computes with the entry's code, so it is sealed off as an entry is."""

from dataclasses import replace
from functools import cache
from importlib.util import find_spec
from pathlib import Path, PurePosixPath

import msgspec

from monocheck.config.languages import LANGUAGES
from monocheck.config.options import Limits, Options
from monocheck.entries.load import Program
from monocheck.entries.manifest import Commands
from monocheck.prover.job import Proof, ProofJob, ProofLanguage
from monocheck.round_trips.round_trip import PreparedCodec
from monocheck.sandbox import Call, Runner, build, describe_status
from monocheck.sandbox.runner import hides_code_in_its_encoding

_FRONT_ENDS: dict[str, ProofLanguage] = {"python": "python", "ruby": "ruby"}
_PACKAGES = ("monocheck.spec", "monocheck.prover")
_MEMORY_MIB = 4096
_OUTPUT_KIB = 64 * 1024  # it predicts the outputs of some 700 states
_ENVIRONMENT = (("OPENBLAS_NUM_THREADS", "1"), ("OMP_NUM_THREADS", "1"), ("PYTHONHASHSEED", "0"))
# Work is counted, so that a bound is the same on every machine. The clock is only a backstop.
_EFFORT_AT_CI, _EFFORT_IF_ASKED, _EFFORT_IF_THOROUGH = 1, 4, 12
_MOST_WORK_UNASKED = 30_000_000  # enough for a golfed encoder, and for `optimal`


class OutOfReach(Exception):
    """The encoder is run in a way that no front end models."""


class ProverStopped(Exception):
    """It broke a limit. That says nothing about the entry."""


class ProverCrashed(Exception):
    """A fault in monocheck. Its note is the traceback from inside the sandbox."""


def front_end_for(prepared: PreparedCodec) -> ProofLanguage:
    """Raises `OutOfReach` unless the source is all that decides the output."""
    program = prepared.encoder.program
    name, own = program.language_name, program.commands
    if name not in _FRONT_ENDS:
        raise OutOfReach(f"the prover reads Python 3 and Ruby, not {name}")
    commands = program.language.run, program.language.build
    obstacles = {
        "is run by a command of its own": commands != (LANGUAGES[name].run, LANGUAGES[name].build),
        "is run with flags": own.run_flags,
        "is given arguments beside the state": own.arguments,
        "has extra files": program.files,
        "names an encoding in which a comment may hold code": hides_code_in_its_encoding(program),
        "writes to a file": prepared.output_file,
    }
    for obstacle, applies in obstacles.items():
        if applies:
            raise OutOfReach(f"the encoder {obstacle}, which the prover does not model")
    return _FRONT_ENDS[name]


def with_effort(job: ProofJob, options: Options) -> ProofJob:
    if options.effort == "thorough":
        return msgspec.structs.replace(job, effort=_EFFORT_IF_THOROUGH)
    if options.is_proof_asked_for:
        return msgspec.structs.replace(job, effort=_EFFORT_IF_ASKED)
    return msgspec.structs.replace(job, effort=_EFFORT_AT_CI, most_work=_MOST_WORK_UNASKED)


def run_prover(job: ProofJob, prepared: PreparedCodec) -> Proof:
    """Raises `ProverStopped` or `ProverCrashed`."""
    limits = Limits(
        codec_seconds=prepared.options.limits.proof_seconds,
        memory_mib=max(_MEMORY_MIB, prepared.options.limits.memory_mib),
        output_kib=_OUTPUT_KIB,
    )
    options = msgspec.structs.replace(prepared.options, limits=limits)
    main = Path(__file__).with_name("prover_main.py").read_bytes()
    path = prepared.encoder.program.path  # whose folder the sandbox hides
    program = Program("encoder", path, "python", LANGUAGES["python"], main, Commands(), _library())
    with (
        build(program, options, prepared.encoder.tools) as built,  # Ruby parses its own source
        Runner(replace(built, hooks=_ENVIRONMENT), options) as runner,
    ):
        (run,) = runner.run([Call(msgspec.json.encode(job))], seconds=runner.seconds)
        if run.breach in ("cpu", "wall"):
            raise ProverStopped(
                f"the prover did not finish in {runner.seconds:g} s, which is limits.proof_seconds"
            )
        if run.breach:
            raise ProverStopped(f"the prover {runner.describe(run.breach)}")
    try:
        proof = msgspec.json.decode(run.stdout, type=Proof)
    except msgspec.DecodeError:
        stderr = run.stderr.decode(errors="replace").strip()
        proof = Proof(crash=f"the prover {describe_status(run.status)}\n{stderr}")
    if proof.crash:
        error = ProverCrashed(proof.crash.splitlines()[-1])
        error.add_note(proof.crash)
        raise error
    return proof


@cache
def _library() -> dict[str, bytes]:
    """The packages that the prover needs, since a sandbox hides monocheck's own files."""
    files: dict[str, bytes] = {}
    for package in _PACKAGES:
        found, inside = find_spec(package), PurePosixPath("library", *package.split("."))
        assert found is not None
        folder = Path(found.origin or "").parent
        files |= {f"{parent}/__init__.py": b"" for parent in inside.parents[:-2]}
        for file in folder.rglob("*.*"):
            if file.is_file() and file.suffix != ".pyc":
                files[str(inside / file.relative_to(folder))] = file.read_bytes()
    return files
