"""A whole Sea Battle bot: it hunts at random, and finishes a wounded ship."""
import random
import sys

FIELD = {(col, row) for col in range(10) for row in range(10)}
SIDES = [(-1, 0), (1, 0), (0, -1), (0, 1)]
CORNERS = [(-1, -1), (-1, 1), (1, -1), (1, 1)]


def near(cells, steps):
    return {(col + right, row + down) for col, row in cells for right, down in steps}


for line in sys.stdin:
    word, *rest = line.split() or [""]
    if word == "seabattle":
        print("ready Sparrow", flush=True)
    elif word == "new":
        unknown, wounds = set(FIELD), set()
    elif word == "place":
        print("A1-D1 F1-H1 A3-C3 E3-F3 H3-I3 A5-B5 J1 D7 F9 I6", flush=True)
    elif word == "shoot":
        shot = random.choice(sorted(near(wounds, SIDES) & unknown or unknown))
        unknown.remove(shot)
        print("ABCDEFGHIJ"[shot[0]] + str(shot[1] + 1), flush=True)
    elif word == "result" and rest != ["miss"]:
        wounds.add(shot)
        unknown -= near(wounds, CORNERS)
        if rest == ["killed"]:
            unknown -= near(wounds, SIDES)
            wounds = set()
    elif word == "quit":
        break
