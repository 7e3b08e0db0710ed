import sys

WALLETS = 3 * 2**16 + 1
WIDTH = WALLETS.bit_length()
SPARE = 2**WIDTH - WALLETS

text = sys.stdin.read().replace("true", "1").replace("false", "0")
fields = map(int, text.strip().rstrip(";").split(";"))
count, turn = next(fields), next(fields)
players = [None if next(fields) else [next(fields) for _ in range(4)] for _ in range(count)]
board = [[next(fields) for _ in range(3)] for _ in range(28)]
decks = [[next(fields) for _ in range(16)] for _ in range(2)]

bits = []


def put(value, width):
    bits.extend(value >> i & 1 for i in reversed(range(width)))


put(count - 1, 3)
put(turn, 3)
for player in players:
    wallet = player[0] * 3 + player[1] if player else WALLETS - 1
    if wallet <= SPARE:
        put(wallet, WIDTH - 1)
    else:
        put(wallet + SPARE, WIDTH)
    if player:
        put(player[2] * 4 + player[3] + 1, 8)
for owner, mortgaged, level in board:
    put((owner + 1) * 16 + mortgaged * 8 + level, 8)
for card in decks[0] + decks[1]:
    put(card + 1, 5)

number = int("1" + "".join(map(str, bits)), 2)
sys.stdout.buffer.write(number.to_bytes((number.bit_length() + 7) // 8))
