import sys

data = sys.stdin.buffer.read()
data = data.removesuffix(b"\r\n")  # in case a Windows shell added it
left = [int.from_bytes(data, "big")]


def pop(radix):
    left[0], d = divmod(left[0], radix)
    return d


count = pop(9) + 1
res = [count, pop(9)]
for _ in range(count):
    res += ["true"] if pop(2) else ["false", pop(65536), pop(3), pop(40), pop(4) - 1]
for _ in range(28):
    who, st = pop(9) - 1, pop(7)
    res += [who, "true" if st == 6 else "false", st % 6]
res += [pop(17) - 1 for _ in range(32)]
print(";".join(map(str, res)) + ";")
