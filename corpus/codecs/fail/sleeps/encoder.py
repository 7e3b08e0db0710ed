import time

state = input()
time.sleep(3600)
print(state)
