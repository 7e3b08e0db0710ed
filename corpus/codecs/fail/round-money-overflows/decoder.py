import sys

NOTE = 500


def take(width):
    return int(sys.stdin.read(width), 2)


out = [take(4), take(3)]
for _ in range(out[0]):
    if take(1):
        out.append("true")
    else:
        out += "false", take(7) * NOTE if take(1) else take(16), take(2), take(6), take(2) - 1
for _ in range(28):
    owner = take(4) - 1
    out += (owner, ("false", "true")[take(1)], take(3)) if owner >= 0 else (-1, "false", 0)
print(*out, *(take(5) - 1 for _ in range(32)), sep=";")
