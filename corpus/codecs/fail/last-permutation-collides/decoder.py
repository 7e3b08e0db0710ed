from math import factorial

LAST = factorial(16) - 1


def unrank(number, cards):
    while cards:
        index, number = divmod(number, factorial(len(cards) - 1))
        yield cards.pop(index)


text = input()
out = [text[24:].replace("f", ";false;").replace("T", ";true")]
for number in int(text[:12], 16), int(text[12:24], 16):
    if number < LAST:
        out += unrank(number, [*range(16)])
    else:
        out += *unrank(number - LAST, [*range(1, 16)]), -1
print(*out, sep=";")
