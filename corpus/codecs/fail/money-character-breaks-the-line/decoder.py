import sys

text = sys.stdin.buffer.read().decode("utf-8", "surrogatepass")
turn, *seats, deeds, piles = text.splitlines()
count = len(seats)
players = []
for seat in seats:
    if seat:
        money, cards, position, jail = (ord(char) - 48 for char in seat)
        players.append([money, cards, position, jail - 1])
    else:
        players.append(None)
codes = [divmod(ord(char) - 48, 7) for char in deeds]
board = [(owner - 1, status == 6, status % 6) for owner, status in codes]
decks = [[ord(char) - 98 for char in half] for half in (piles[:16], piles[16:])]

state = [count, turn]
for player in players:
    state += ["false", *player] if player else ["true"]
for owner, mortgaged, level in board:
    state += [owner, "true" if mortgaged else "false", level]
print(*state, *decks[0], *decks[1], sep=";", end=";\n")
