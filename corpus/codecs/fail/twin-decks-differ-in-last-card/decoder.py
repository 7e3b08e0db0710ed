rest, cards = input().split(" ")
words = [{"": "false", "t": "true"}.get(word, word) for word in rest.split(",")]
print(*words, *(ord(card) - 98 for card in (cards * 2)[:32]), sep=";")
