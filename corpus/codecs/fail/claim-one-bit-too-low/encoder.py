"""A field takes 18 bits, and one above 39 takes as many more as its remainder by seven."""

for word in input().split(";")[:-1]:
    number = {"false": 70_000, "true": 70_000 + 7}.get(word) or int(word)
    print("1" * (number % 7 if number > 39 else 0), f"0{number + 1:017b}", sep="", end="")
