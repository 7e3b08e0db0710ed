print("".join(chr(int(bits, 2)) for bits in input().split()))
