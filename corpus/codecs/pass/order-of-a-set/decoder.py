words = dict(pair.split("=") for pair in input().split())
print(*(words[str(place)] for place in range(len(words))), sep=";")
