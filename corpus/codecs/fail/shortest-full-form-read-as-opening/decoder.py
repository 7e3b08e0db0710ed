import io
import sys

data = sys.stdin.buffer.read()
read = io.BytesIO(data).read

head, solvent = read(2)
count, turn = (head >> 5) + 1, head >> 2 & 7
decks = [[int(digit, 16) for digit in read(8).hex()] for _ in range(2)]
for deck, held in (decks[0], head & 2), (decks[1], head & 1):
    if held:
        deck[-1] = -1
players = [None] * count
for seat in range(count):
    if solvent >> seat & 1:
        wallet, place = divmod(int.from_bytes(read(3)), 43)
        players[seat] = [*divmod(wallet, 3), *((place, -1) if place < 40 else (10, place - 40))]
opening = len(data) <= 2 + 16 + 8 * 3
deeds = 0 if opening else int.from_bytes(read(21))
pairs = [divmod(deeds >> 6 * i & 63, 7) for i in range(28)]
board = [(owner - 1, status == 6, status % 6) for owner, status in pairs]

state = [count, turn]
for player in players:
    state += ["false", *player] if player else ["true"]
for owner, mortgaged, level in board:
    state += [owner, "true" if mortgaged else "false", level]
print(*state, *decks[0], *decks[1], sep=";", end=";\n")
