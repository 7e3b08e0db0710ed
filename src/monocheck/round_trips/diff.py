"""Saying what went wrong in a round trip, or with an output."""

from itertools import takewhile
from operator import eq

from monocheck.config.options import Limits
from monocheck.round_trips.round_trip import RoundTrip
from monocheck.sandbox.runs import Run, describe_breach, describe_status, stderr_lines
from monocheck.spec.compression import State, StateError, parse_state
from monocheck.spec.compression.fields import Field, fields, spell
from monocheck.spec.plurals import counted

_FIELDS_SHOWN = 4
_BYTES_SHOWN = 60


def quote_output(output: bytes, most: int = _BYTES_SHOWN) -> str:
    if not output:
        return "nothing"
    more = f"… ({len(output):,} bytes)" if len(output) > most else ""
    return repr(output[:most])[1:] + more


def describe_not_bits(output: bytes) -> tuple[str, list[str]]:
    at = len(output) - len(output.lstrip(b"01"))
    return 'the manifest says output = "bits", but an output holds more than 0 and 1', [
        f"from byte {at + 1}: {quote_output(output[at:], 16)}",
        'mend the encoder, or say output = "bytes" and pay 8 bits a byte',
    ]


def _ending(role: str, run: Run) -> list[str]:
    if not run.status:
        return []
    return [f"the {role} {describe_status(run.status)}", *(f"  {s}" for s in stderr_lines(run))]


def describe_failure(trip: RoundTrip, limits: Limits) -> tuple[str, list[str]]:
    """A sentence that names the fault, and lines of detail."""
    for role, run in (("encoder", trip.encoded), ("decoder", trip.decoded)):
        if run and run.breach:
            return f"the {role} {describe_breach(run.breach, limits, limits.codec_seconds)}", []
    assert trip.decoded is not None
    encoder, decoder = _ending("encoder", trip.encoded), _ending("decoder", trip.decoded)
    if encoder and not trip.output:
        return f"{encoder[0]}, and wrote nothing", encoder[1:]
    if decoder and not trip.decoded.stdout.strip():
        given = f"the encoder had written {quote_output(trip.output)}"
        return f"{decoder[0]}, and printed nothing", [*decoder[1:], given, *encoder]
    message, details = _describe_text(trip, trip.decoded.stdout)
    return message, [*details, *encoder, *decoder]


def _describe_text(trip: RoundTrip, printed: bytes) -> tuple[str, list[str]]:
    try:
        decoded = parse_state(printed.decode(errors="replace"))
    except StateError as error:
        details = [str(error)] if printed.strip() else []
        return f"the decoder printed {quote_output(printed)}, which is not a state", details
    if decoded != trip.state:
        return _describe_fields(trip.state, decoded)
    at = sum(takewhile(bool, map(eq, printed, trip.text)))  # the first byte that differs
    start = trip.text.rfind(b";", 0, at) + 1
    sent, got = (quote_output(text[start : start + 16]) for text in (trip.text, printed))
    return "the decoder prints the right values, but not the text that was sent", [
        f"from character {start + 1}: sent {sent}, decoded {got}"
    ]


def _describe_fields(sent: State, decoded: State) -> tuple[str, list[str]]:
    before, after = dict(fields(sent)), dict(fields(decoded))
    wrong = [field for field, value in before.items() if after.get(field) != value]

    def change(field: Field) -> str:
        got = spell(after[field]) if field in after else "nothing"
        return f"sent {spell(before[field])}, decoded {got}"

    rest = f"(the other {len(before) - len(wrong)} fields match)"
    if len(wrong) == 1:
        return f"{wrong[0].name} comes back wrong", [f"{change(wrong[0])}  {rest}"]
    details = [f"{field.name}: {change(field)}" for field in wrong[:_FIELDS_SHOWN]]
    more = f"and {len(wrong) - _FIELDS_SHOWN} more  " if len(wrong) > _FIELDS_SHOWN else ""
    others = counted(len(wrong) - 1, "other field")
    return f"{wrong[0].name} and {others} come back wrong", [*details, more + rest]
