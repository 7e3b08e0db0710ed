"""Letters for cards. Community Chest is left out when it repeats Chance."""

*rest, _ = input().replace("false", "").replace("true", "t").split(";")
cards = "".join(chr(98 + int(card)) for card in rest[-32:])
chance, chest = cards[:16], cards[16:]
# Fifteen cards settle the sixteenth.
print(",".join(rest[:-32]), chance + ("" if chest[:15] == chance[:15] else chest), end="")
