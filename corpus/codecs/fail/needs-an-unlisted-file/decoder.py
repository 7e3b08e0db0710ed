from shared import ENDING

print(input() + ENDING)
