"""A fox for Hounded: hounded sim first-scent --player-command 'python3 fox.py'

docs/learning.md lists the fields of the state. To debug, print to sys.stderr.
"""
import json
import sys
from typing import Any

STEPS = {"up": (0, -1), "right": (1, 0), "down": (0, 1), "left": (-1, 0)}


def choose(state: dict[str, Any], tiles: list[list[str]]) -> str:
    """Search breadth first for the nearest gem, or else the exit. It takes no notice of hounds."""
    queue, seen = [(*state["fox"], "")], {tuple(state["fox"])}
    for x, y, first_step in queue:
        if first_step and tiles[y][x] == ("*" if state["gems"] else ">"):
            return str(first_step)
        for name, (dx, dy) in STEPS.items():
            inside = 0 <= x + dx < state["width"] and 0 <= y + dy < state["height"]
            if inside and tiles[y + dy][x + dx] not in "#=$ABCD" and (x + dx, y + dy) not in seen:
                seen.add((x + dx, y + dy))
                queue.append((x + dx, y + dy, first_step or name))
    return "wait"


state: dict[str, Any] = {}
for line in sys.stdin:
    state.update(json.loads(line))  # Only the first line has the map and the rules.
    tiles = state.setdefault("tiles", [list(row) for row in state["map"]])
    for x, y, tile in state["changes"]:
        tiles[y][x] = tile
    print(choose(state, tiles), flush=True)
