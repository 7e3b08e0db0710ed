"""What `codec.worst-case` says of a bound, or of the lack of one."""

from monocheck.codec.bounding.upper_bound import UpperBound
from monocheck.errors import MonocheckError
from monocheck.results.model import ProofRecord

_GAP_LINES_SHOWN, _LINE_WIDTH = 5, 100
_UNTRIED = "no proof, since no state was found that runs the encoder the other way in"


class NoVerdictOnProof(MonocheckError):
    """A proof is required, and it was monocheck that fell short. The entry is left incomplete."""

    def __init__(self, record: ProofRecord) -> None:
        super().__init__(f"a proof is required, but there is none: {record.refusal}")


def describe_bound(bound: UpperBound | None, found_bits: int) -> list[str]:
    if bound is None:
        return []
    record = bound.record
    if bound.bits == found_bits and not record.untried_lines:
        return [f"no state takes more than {found_bits} bits, by the encoder's source"]
    if bound.bits is not None:
        gap = _quotes(record, record.gap_lines[:_GAP_LINES_SHOWN])
        lead = f"bounded: at most {bound.bits} bits, reached {found_bits}"
        lines = [f"{lead}; the gap arises in" if gap else lead, *gap]
        untried = _quotes(record, record.untried_lines[:_GAP_LINES_SHOWN])
        return [*lines, _UNTRIED, *untried] if untried else lines
    if bound.is_wrong:
        return [f"not proved, through {record.refusal}", "The entry is not to blame."]
    lines = [f"not proved: {record.refusal}", *_quotes(record, (record.refusal_line or 0,))]
    if bound.model_bits is not None:
        most = "come to at most" if bound.is_model_exact else "stay within"
        lines.append(f"the declared costs {most} {bound.model_bits} bits, and held for every case")
    elif record.model_refusal:
        lines.append(f"the declared costs have no known maximum: {record.model_refusal}")
    return lines


def _quotes(record: ProofRecord, numbers: tuple[int, ...]) -> list[str]:
    return [
        f"  line {quoted.line}: {quoted.text[:_LINE_WIDTH]}"
        for quoted in record.source
        if quoted.line in numbers
    ]
