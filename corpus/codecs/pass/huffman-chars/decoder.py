"""A fixed Huffman code for the characters of the text. Each code is kept with a leading 1."""

import sys

CODES = {
    0b1_00: ";",
    0b1_010: "false;",
    0b1_011: "0",
    0b1_100: "1",
    0b1_1010: "-1",
    0b1_1011: "2",
    0b1_11000: "3",
    0b1_11001: "4",
    0b1_11010: "true;",
    0b1_11011: "5",
    0b1_11100: "6",
    0b1_11101: "7",
    0b1_11110: "8",
    0b1_11111: "9",
}

node = 1
for bit in bin(int.from_bytes(sys.stdin.buffer.read(), "big"))[3:]:
    node = 2 * node + int(bit)
    if node in CODES:
        print(CODES[node], end="")
        node = 1
print()
