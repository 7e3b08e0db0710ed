import pytest

from monocheck.files import decode_text

ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]


@pytest.mark.parametrize("encoding", ENCODINGS)
@pytest.mark.parametrize(
    "text", ["", "4", "101524\n", 'author = "Zoë – “Ç”"\n', "JAIL 7.02 % ± 0.1\nR2 3.6 °\n"]
)
def test_text_is_read_as_it_was_saved(text, encoding):
    assert decode_text(text.replace("\n", "\r\n").encode(encoding)) == text


def test_bytes_that_are_no_text_are_no_error():
    assert decode_text(b"ab\x81cd") == "ab\ufffdcd"
