import sys

number, text = int.from_bytes(sys.stdin.buffer.read().strip()[1:], "big"), ""
while number:
    number, digit = divmod(number, 13)
    text = "0123456789;tf"[digit] + text
print(text.replace("f0", "-1").replace("f", "false").replace("t", "true"))
