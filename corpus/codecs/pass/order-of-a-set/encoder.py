"""The order of a set of strings is the same within one process, and differs in the next."""

print(*{f"{place}={word}" for place, word in enumerate(input().split(";"))})
