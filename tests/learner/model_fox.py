"""A model answer to the homework in docs/learning.md: a fox that gets there first.

It keeps to cells that it can leave before any enemy could arrive, and goes for the nearest gem
from which it can run on in the same way.
"""
import heapq
import json
import math
import sys
from typing import Any, NamedTuple

Cell = tuple[int, int]
STEPS = {"up": (0, -1), "right": (1, 0), "down": (0, 1), "left": (-1, 0)}
COSTS = {",": 2, "~": 4}
ESCAPE_TICKS = 40


class Visit(NamedTuple):
    leaves: float
    arrives: float
    first_step: str


state: dict[str, Any] = {}
tiles: dict[Cell, str] = {}


def spread(start: Cell, ready: float, pace: float, danger: dict[Cell, float]) -> dict[Cell, Visit]:
    """Dijkstra's algorithm in ticks, over the cells that can be left before their danger comes."""
    visits: dict[Cell, Visit] = {}
    queue = [(Visit(ready, 0, ""), start)]
    while queue:
        visit, (x, y) = heapq.heappop(queue)
        if (x, y) in visits:
            continue
        visits[x, y] = visit
        for name, (dx, dy) in STEPS.items():
            beside = (x + dx, y + dy)
            tile = tiles.get(beside, "#")
            leaves = visit.leaves + COSTS.get(tile, 1) * pace
            if tile not in "#=$ABCD" and leaves <= danger.get(beside, math.inf):
                onward = Visit(leaves, visit.leaves, visit.first_step or name)
                heapq.heappush(queue, (onward, beside))
    return visits


def choose() -> str:
    danger: dict[Cell, float] = {}
    for enemy in state["enemies"]:
        if enemy["dangerous"]:
            x, y = enemy["at"]
            for cell, visit in spread((x, y), enemy["ready_in"], enemy["step_ticks"], {}).items():
                danger[cell] = min(danger.get(cell, math.inf), visit.arrives)

    x, y = state["fox"]
    safe = spread((x, y), 0, state["step_ticks"], danger)
    for cell, visit in safe.items():  # nearest first
        if visit.first_step and list(cell) in (state["gems"] or state["exits"]):
            onward = spread(cell, visit.leaves, state["step_ticks"], danger)
            if not state["gems"] or max(onward.values()).leaves >= visit.leaves + ESCAPE_TICKS:
                return visit.first_step
    return safe[max(safe, key=lambda cell: danger.get(cell, math.inf))].first_step or "wait"


for line in sys.stdin:
    state.update(json.loads(line))
    if not tiles:
        tiles = {(x, y): tile for y, row in enumerate(state["map"]) for x, tile in enumerate(row)}
    tiles.update({(x, y): tile for x, y, tile in state["changes"]})
    print(choose(), flush=True)
