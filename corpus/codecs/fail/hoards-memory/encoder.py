copies = [input()]
while True:
    copies.append(copies[0] * 10_000)
