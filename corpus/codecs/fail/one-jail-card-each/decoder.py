import sys

FLAGS = "false", "true"


def take(width):
    return int(sys.stdin.read(width), 2)


out = [take(3) + 1, take(3)]
for _ in range(out[0]):
    out += ["true"] if take(1) else ["false", take(16), take(1), take(6), take(2) - 1]
for _ in range(28):
    out += take(4) - 1, FLAGS[take(1)], take(3)
for _ in range(2):
    held = take(1)
    out += [take(4) or -held for _ in range(16)]
print(*out, sep=";")
