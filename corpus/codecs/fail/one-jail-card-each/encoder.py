"""Fixed-width bit fields. A held card is written as card 0, which the deck then lacks."""

words = input().split(";")[::-1]
seats = int(words.pop())
bits = f"{seats - 1:03b}{int(words.pop()):03b}"
for _ in range(seats):
    if words.pop() == "true":
        bits += "1"
        continue
    money, cards, position, jail = (int(words.pop()) for _ in range(4))
    bits += f"0{money:016b}{cards > 0:b}{position:06b}{jail + 1:02b}"
for _ in range(28):
    bits += f"{int(words.pop()) + 1:04b}{words.pop() == 'true':b}{int(words.pop()):03b}"
for _ in range(2):
    deck = [int(words.pop()) for _ in range(16)]
    bits += f"{deck[-1] < 0:b}" + "".join(f"{max(card, 0):04b}" for card in deck)
print(bits)
