"""Write the board as a full table or as a list of what is owned, whichever is shorter."""

fields = input().split(";")[:-1]
players = int(fields[0])
head = f"{players - 1:03b}{int(fields[1]):03b}"
at = 2
for _ in range(players):
    if fields[at] == "true":
        head += "1"
        at += 1
    else:
        money, cards, position, jail = map(int, fields[at + 1 : at + 5])
        head += f"0{money:016b}{cards:02b}{position if jail < 0 else 40 + jail:06b}"
        at += 5

dense = "0"
owned = []
for index in range(28):
    owner = int(fields[at])
    status = 6 if fields[at + 1] == "true" else int(fields[at + 2])
    at += 3
    dense += f"{owner + 1:04b}{status:03b}"
    if owner >= 0:
        # Most deeds are bare, and then one bit says so.
        owned.append(f"{index:05b}{owner:03b}" + (f"1{status:03b}" if status else "0"))
sparse = f"1{len(owned):05b}" + "".join(owned)

tail = ""
for deck in (fields[-32:-16], fields[-16:]):
    tail += "1" if deck[15] == "-1" else "0"
    for card in deck[:15]:
        tail += f"{int(card):04b}"

print(head + min(dense, sparse, key=len) + tail)
