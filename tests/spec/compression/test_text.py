import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from monocheck.files import decode_text
from monocheck.spec.compression import (
    EXAMPLE_TEXT,
    PROFILES,
    Player,
    Property,
    State,
    StateError,
    format_state,
    is_valid,
    parse_state,
)
from monocheck.spec.compression.invariants import comes_back
from monocheck.spec.compression.text import MAX_STATE_CHARACTERS

WRAPPED = re.sub(r"((?:[^;]*;){3})", "\\1\n", EXAMPLE_TEXT)
AS_SAVED = {
    "crlf": WRAPPED.replace("\n", "\r\n").encode(),
    "cr": WRAPPED.replace("\n", "\r").encode(),
    "bom": EXAMPLE_TEXT.encode("utf-8-sig"),
    "powershell": (EXAMPLE_TEXT + "\r\n").encode("utf-16"),
    "utf-16 without a mark": EXAMPLE_TEXT.encode("utf-16-be"),
    "title case": EXAMPLE_TEXT.title().encode(),
    "upper case": EXAMPLE_TEXT.upper().encode(),
    "spaces": EXAMPLE_TEXT.replace(";", " ;\t").encode(),
    "no closing semicolon": EXAMPLE_TEXT[:-1].encode(),
    "blank lines": f"\n\n{WRAPPED}\n\n".replace("\n", "\n \n").encode(),
    "a comment": f"# from a game\n{EXAMPLE_TEXT}\n".encode(),
}


def with_field(position, value):
    fields = EXAMPLE_TEXT.split(";")
    fields[position - 1] = value
    return ";".join(fields)


def test_the_example_is_valid_in_every_profile_and_formats_back_to_itself():
    state = parse_state(EXAMPLE_TEXT)
    assert all(is_valid(state, profile) for profile in PROFILES)
    assert format_state(state) == EXAMPLE_TEXT
    assert state.players == (Player(1546, 0, 14, -1), Player(7692, 1, 10, 1), None)
    assert state.properties[:3] == (Property(1, False, 1), Property(1), Property(0, True))


@pytest.mark.parametrize("saved", AS_SAVED.values(), ids=AS_SAVED)
def test_a_state_as_people_save_it_reads_as_the_clean_one(saved):
    assert parse_state(decode_text(saved)) == parse_state(EXAMPLE_TEXT)


@pytest.mark.parametrize(
    ("text", "error"),
    [
        (with_field(1, "9"), r"field 1 \(.*players\) is '9', but must be 1 to 8"),
        (with_field(3, "no"), r"field 3 \(player 0's .*\) is 'no', but must be true or false"),
        (with_field(4, "1.5"), r"field 4 \(player 0's money\) is '1.5', but must be a whole"),
        (EXAMPLE_TEXT[:-3], r"field 129 \(.*\) is missing"),
        (EXAMPLE_TEXT + "7;", r"field 130 is '7', but the state ends"),
        (" \n", "empty"),
        ("1;" * MAX_STATE_CHARACTERS, "longer than the limit"),
    ],
    ids=["range", "flag", "number", "short", "long", "empty", "huge"],
)
def test_a_malformed_state_is_refused_with_the_field_and_the_cause(text, error):
    with pytest.raises(StateError, match=error):
        parse_state(text)


@given(
    st.binary()
    | st.builds(with_field, st.integers(1, 129), st.text()).map(str.encode)
    | st.builds(with_field, st.integers(1, 129), st.integers().map(str)).map(str.encode)
)
def test_any_bytes_give_a_state_or_a_clear_error(data):
    try:
        outcome = parse_state(decode_text(data))
    except StateError as error:
        outcome = str(error)
    if isinstance(outcome, State):
        assert parse_state(format_state(outcome)) == outcome
        assert not is_valid(outcome, "official") or is_valid(outcome, "literal")
    else:
        assert outcome.startswith(("field ", "the state "))


def test_a_decoder_may_drop_the_closing_semicolon_and_nothing_else():
    text = EXAMPLE_TEXT.encode()
    assert all(comes_back(text, each) for each in (text, text + b" \r\n", text[:-1] + b"\n"))
    assert not any(comes_back(text, each) for each in (text.title(), b" " + text, text + b";"))
