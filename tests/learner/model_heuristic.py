"""A model answer to the homework in docs/learning.md: the cost if all the map were bare floor."""
import json
import math
import sys
from typing import Any

Cell = list[int]


def distance(start: Cell, end: Cell, moves: int) -> float:
    across, down = abs(end[0] - start[0]), abs(end[1] - start[1])
    if moves == 4:
        return across + down
    return max(across, down) + (math.sqrt(2) - 1) * min(across, down)


def shortcuts(question: dict[str, Any]) -> list[tuple[Cell, float]]:
    """The target and each portal, with the least that it could cost to go on from there."""
    portals = [pair[::way] for pair in question["portals"] for way in (1, -1)]
    known: list[tuple[Cell, float]] = [(question["target"], 0)]
    for _ in portals:
        known = known[:1] + [
            (end, 1 + estimate(twin, known, question["moves"])) for end, twin in portals
        ]
    return known


def estimate(cell: Cell, known: list[tuple[Cell, float]], moves: int) -> float:
    return min(distance(cell, place, moves) + onward for place, onward in known)


for line in sys.stdin:
    asked = json.loads(line)
    ways = shortcuts(asked)
    cells = [[x, y] for y in range(asked["height"]) for x in range(asked["width"])]
    print(json.dumps([estimate(cell, ways, asked["moves"]) for cell in cells]), flush=True)
