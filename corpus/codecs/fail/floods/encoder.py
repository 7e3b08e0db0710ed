state = input()
while True:
    print(state)
