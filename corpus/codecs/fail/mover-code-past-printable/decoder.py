take = (ord(character) - 32 for character in input()).__next__
turn, mover = divmod(take(), 12)
out = [take(), turn]
for seat in range(out[0]):
    position = take()
    if position == 94:
        out.append("true")
        continue
    money = take() * 9025 + take() * 95 + take()
    jail, cards = divmod(mover if seat == turn else take(), 3)
    out += "false", money, cards, position, jail - 1
for _ in range(28):
    owner, status = divmod(take(), 7)
    out += owner - 1, "true" if status == 6 else "false", status % 6
print(*out, *(take() - 1 for _ in range(32)), sep=";")
