import random

print(input(), random.getrandbits(32))
