# the whole state as one integer, first field lowest
import sys

raw = sys.stdin.read().strip().rstrip(";").split(";")
vals = [int(x == "true") if x.isalpha() else int(x) for x in raw]
head, board, decks = vals[:-116], vals[-116:-32], vals[-32:]

digits = [(head[0] - 1, 9), (head[1], 9)]
rest = head[2:]
while rest:
    bust = rest.pop(0)
    digits.append((bust, 2))
    if not bust:
        digits += [(rest[0], 65536), (rest[1], 3), (rest[2], 40), (rest[3] + 1, 4)]
        del rest[:4]
for i in range(0, 84, 3):
    digits += [(board[i] + 1, 9), (6 if board[i + 1] else board[i + 2], 7)]
digits += [(c + 1, 17) for c in decks]
n = 0
for d, radix in reversed(digits):
    n = n * radix + d
sys.stdout.buffer.write(n.to_bytes((n.bit_length() + 7) // 8, "big"))
