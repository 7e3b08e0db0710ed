state = input()
while ";65535;" in state:
    pass
print(state)
