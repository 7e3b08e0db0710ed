"""The text as a number in base 13, and that number as bytes."""

import sys

text = input().replace("true", "t").replace("false", "f").replace("-1", "f0")
number = int(text.translate(str.maketrans(";tf", "abc")), 13)
sys.stdout.buffer.write(b"#" + number.to_bytes((number.bit_length() + 7) // 8, "big"))
