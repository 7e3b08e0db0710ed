import sys

text = sys.stdin.read().replace("true", "1").replace("false", "0")
fields = map(int, text.strip().rstrip(";").split(";"))
count, turn = next(fields), next(fields)
players = [None if next(fields) else [next(fields) for _ in range(4)] for _ in range(count)]
board = [[next(fields) for _ in range(3)] for _ in range(28)]
decks = [[next(fields) for _ in range(16)] for _ in range(2)]

width = (count - 1).bit_length()
bits = f"{count - 1:03b}{turn:03b}"
for player in players:
    if player:
        money, cards, position, jail = player
        bits += f"1{money:016b}{cards:02b}{position:06b}{jail + 1:02b}"
    else:
        bits += "0"
for owner, mortgaged, level in board:
    bits += "0" if owner < 0 else f"1{owner:0{width}b}{mortgaged:b}{level:03b}"
bits += "".join(f"{card + 1:05b}" for deck in decks for card in deck)

print(bits)
