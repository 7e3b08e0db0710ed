"""Split the board into its three columns, and store each as runs of one byte."""

import struct
import sys
from itertools import groupby


def runs(column):
    """The value in the high nibble, and the length less one in the low nibble."""
    for value, group in groupby(column):
        length = len(list(group))
        while length:
            piece = min(length, 16)
            yield value << 4 | piece - 1
            length -= piece


line = sys.stdin.readline().replace("false", "0").replace("true", "1")
numbers = [int(field) for field in line.split(";")[:-1]]
seats, board, cards = numbers[2:-116], numbers[-116:-32], numbers[-32:]

out = bytearray([(cards[15] < 0) << 7 | (cards[31] < 0) << 6 | (numbers[0] - 1) << 3 | numbers[1]])
while seats:
    if seats.pop(0):
        out.append(255)
    else:
        money, held, position, jail, *seats = seats
        out += struct.pack(">BH", held << 6 | (position if jail < 0 else 40 + jail), money)
out.extend(runs(owner + 1 for owner in board[::3]))
out.extend(runs(board[1::3]))
out.extend(runs(board[2::3]))
out.extend(cards[i] << 4 | max(cards[i + 1], 0) for i in range(0, 32, 2))
sys.stdout.buffer.write(out)
