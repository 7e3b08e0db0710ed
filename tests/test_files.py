import random

import pytest

from monocheck.config.code_pages import CODE_PAGES
from monocheck.files import decode_text

ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252"]


@pytest.mark.parametrize("encoding", ENCODINGS)
@pytest.mark.parametrize(
    "text", ["", "4", "101524\n", 'author = "Zoë – “Ç”"\n', "JAIL 7.02 % ± 0.1\nR2 3.6 °\n"]
)
def test_text_is_read_as_it_was_saved(text, encoding):
    assert decode_text(text.replace("\n", "\r\n").encode(encoding)) == text


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("text", ["trace=true", 'author = "Zoë – “Ç”"\n', 'author = "李明"\n'])
def test_a_manifest_in_utf_16_needs_no_byte_order_mark(text, encoding):
    assert decode_text(text.encode(encoding)) == text


@pytest.mark.parametrize("page", CODE_PAGES)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_golfed_program_is_not_mistaken_for_another_encoding(page, encoding):
    """A detector that weighs how much a text looks like prose takes some of these for cp1252."""
    draws = random.Random(1)
    texts = ["".join(draws.choices(CODE_PAGES[page], k=size)) for size in range(1, 200)]
    assert [decode_text(text.encode(encoding)) for text in texts] == texts


def test_bytes_that_are_no_text_are_no_error():
    assert decode_text(b"ab\x81cd") == "ab\ufffdcd"
