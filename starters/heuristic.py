"""A heuristic for Hounded. Try it with:

    hounded path first-scent --heuristic-command 'python3 heuristic.py'

Each line of input asks about one target; docs/learning.md lists its fields.
To debug, print to sys.stderr.
"""
import json
import sys
from typing import Any


def estimate(x: int, y: int, question: dict[str, Any]) -> float:
    """Guess the cost from x,y to the target. This is the Manhattan distance."""
    target_x, target_y = question["target"]
    return float(abs(target_x - x) + abs(target_y - y))


for line in sys.stdin:
    asked = json.loads(line)
    rows, columns = range(asked["height"]), range(asked["width"])
    estimates = [estimate(x, y, asked) for y in rows for x in columns]
    print(json.dumps(estimates), flush=True)
