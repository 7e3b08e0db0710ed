import itertools
from pathlib import Path

state = input()
for number in itertools.count():
    Path(f"{number}.log").write_text(state * 1000)
