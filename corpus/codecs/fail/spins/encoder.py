state = input()
while state:
    state = state.strip()
