"""Building a codec, and finding out how it takes its input and gives its output."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from dataclasses import replace
from itertools import product

import msgspec

from monocheck.config.options import Options
from monocheck.entries.load import Submission
from monocheck.entries.manifest import Input
from monocheck.errors import SubmissionError
from monocheck.posts.roles import AmbiguousPost
from monocheck.results.findings import Findings, replay_command
from monocheck.round_trips.diff import describe_failure
from monocheck.round_trips.flags import incomplete_program, with_flags
from monocheck.round_trips.probe import Attempt, attempt
from monocheck.round_trips.round_trip import DecoderInput, PreparedCodec, RoundTrip
from monocheck.sandbox import Runner, build
from monocheck.sandbox.guest.leftovers import ANY_FILE, FILE_NAME
from monocheck.sandbox.missing_modules import skip_if_a_module_is_missing
from monocheck.spec.compression import EXAMPLE_TEXT

_INPUTS: tuple[Input, ...] = ("stdin", "argument")
_DECODER_INPUTS: tuple[DecoderInput, ...] = (*_INPUTS, "file", "path")
_STOCK_FILE = "encoded"  # for a decoder that takes a path, when the encoder names no file
# For the other ways in, once the first has hung: a codec that hangs on all must not cost minutes.
_SECONDS_AFTER_A_HANG = 1.0


@contextmanager
def prepare_codec(
    submission: Submission, options: Options, *, must_run: bool = True
) -> Iterator[PreparedCodec]:
    """Raises `SubmissionError` if it cannot be built, or must run and does not run at all."""
    program = submission.programs.get("decoder")
    if program is None:
        options = msgspec.structs.replace(options, jobs=1)  # one table must see every output
    with (
        build(submission.programs["encoder"], options) as encoder,
        build(program, options) if program else nullcontext() as decoder,
    ):
        yield _detect(PreparedCodec(submission, options, encoder, decoder), must_run)


def _ways(prepared: PreparedCodec) -> list[PreparedCodec]:
    """Every way in and out that the manifest leaves open, the usual one first."""
    manifest, post = prepared.submission.manifest, prepared.submission.post
    files = [manifest.output_file] if manifest.output_file else ["", ANY_FILE]
    inputs = [manifest.input] if manifest.input else _INPUTS
    outputs_in, decoders = _DECODER_INPUTS if prepared.decoder else _INPUTS[:1], [prepared.decoder]
    flags = post and post.shared_flags
    if flags and prepared.decoder and not prepared.decoder.program.language.build:
        decoders.append(with_flags(prepared.decoder, flags))
    return [
        replace(
            prepared,
            decoder=decoder,
            output_file=file,
            encoder_input=state_in,
            decoder_input=output_in,
        )
        for file, output_in, decoder, state_in in product(files, outputs_in, decoders, inputs)
        if file or output_in != "file"
    ]


def _with_input_file(way: PreparedCodec) -> PreparedCodec:
    """Names the file that the decoder reads, if it reads one."""
    if way.decoder_input in _INPUTS:
        return way
    name = way.output_file
    if name == ANY_FILE:
        with Runner(way.encoder, way.options, output_file=FILE_NAME) as encoder:
            name = os.fsdecode(encoder.run([way.encoder_call(EXAMPLE_TEXT.encode())])[0].stdout)
    return replace(way, input_file=name or _STOCK_FILE)


def _detect(prepared: PreparedCodec, must_run: bool) -> PreparedCodec:
    tried: list[Attempt] = []
    for way in _ways(prepared):
        if _is_pointless(way, tried):
            continue
        has_hung = any(each.trips[-1].broke_a_limit for each in tried)
        latest = attempt(_with_input_file(way), _SECONDS_AFTER_A_HANG if has_hung else None)
        if latest.works:
            return latest.way
        _skip_for_a_missing_module(way, latest.trips[0])
        tried.append(latest)
    # It is wrong whichever way it is run. Report on the way that gets the furthest.
    best, post = max(tried, key=lambda each: each.progress), prepared.submission.post
    if post and post.doubt:
        failure, _ = describe_failure(best.trips[-1], prepared.options.limits)
        problem = f"{best.way.submission.origin}but that was a guess, and {failure}"
        raise AmbiguousPost(f"{post.path}: {problem}", post.doubt)
    if error := incomplete_program(best):
        raise _with_replay(error, best)
    if must_run and best.cannot_run:
        error = SubmissionError(*describe_failure(best.trips[0], prepared.options.limits))
        raise _with_replay(error, best)
    return best.way


def _skip_for_a_missing_module(way: PreparedCodec, trip: RoundTrip) -> None:
    skip_if_a_module_is_missing(way.encoder.program, trip.encoded)
    # An encoder that crashes has failed, whatever the decoder lacks.
    if way.decoder and trip.decoded and (trip.encoded.stdout or not trip.encoded.status):
        skip_if_a_module_is_missing(way.decoder.program, trip.decoded)


def _is_pointless(way: PreparedCodec, tried: list[Attempt]) -> bool:
    """Whether it changes how a working encoder is run, or keeps a way that did not work."""
    for other in tried:
        is_same_input = way.encoder_input == other.way.encoder_input
        if other.trips[0].decoded is None and is_same_input:
            return True  # the encoder would break the same limit again
        is_same_encoder = is_same_input and way.output_file == other.way.output_file
        if is_same_encoder != other.encoder_reads_input and (
            is_same_encoder or not way.output_file
        ):
            return True
    return False


def _with_replay(error: SubmissionError, failed: Attempt) -> SubmissionError:
    way, trip = failed.way, failed.trips[0]
    entry = way.submission.entry
    error.details += (way.submission.origin.rstrip("; "),) if way.submission.origin else ()
    error.witness = trip.text.decode()
    error.replay = replay_command(entry, error.witness)
    error.details += tuple(Findings(way.options.home, entry).try_to_save("runs", error.witness))
    return error
