"""Printable ASCII. The first character holds the turn, and the mover's jail turns and cards."""

words = input().replace("true", "1").replace("false", "0").split(";")[:-1]
seats, turn, *rest = map(int, words)
digits = [0, seats]
for seat in range(seats):
    if rest.pop(0):
        digits.append(94)
        continue
    (money, cards, position, jail), rest = rest[:4], rest[4:]
    digits += position, money // 9025, money // 95, money
    status = (jail + 1) * 3 + cards
    if seat == turn:
        digits[0] = turn * 12 + status
    else:
        digits.append(status)
digits += ((rest[at] + 1) * 7 + rest[at + 1] * 6 + rest[at + 2] for at in range(0, 84, 3))
digits += (card + 1 for card in rest[84:])
print("".join(chr(32 + digit % 95) for digit in digits), end="")
