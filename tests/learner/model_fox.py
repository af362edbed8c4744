"""A model answer to the homework in docs/learning.md: a fox that looks ahead.

It imagines every enemy as a hound that runs straight for it, and goes for the nearest gem after
which it can still keep away from them for a while.
"""
import heapq
import itertools
import json
import sys
from functools import lru_cache
from typing import Any, Iterator, NamedTuple

Cell = tuple[int, int]
STEPS = {"up": (0, -1), "right": (1, 0), "down": (0, 1), "left": (-1, 0)}
COSTS = {",": 2, "~": 4}
ESCAPE_STEPS = 30
MOST_FUTURES = 3000


class Hound(NamedTuple):
    at: Cell
    ready_in: float
    step_ticks: float


class World(NamedTuple):
    fox: Cell
    hounds: tuple[Hound, ...]
    bales: frozenset[Cell]


state: dict[str, Any] = {}
tiles: dict[Cell, str] = {}


def cost(cell: Cell) -> int:
    return COSTS.get(tiles[cell], 1)


def neighbours(cell: Cell) -> Iterator[tuple[str, Cell]]:
    for name, (dx, dy) in STEPS.items():
        beside = (cell[0] + dx, cell[1] + dy)
        if tiles.get(beside, "#") not in "#=ABCD":
            yield name, beside


@lru_cache(maxsize=None)
def first_steps(start: Cell, bales: frozenset[Cell]) -> dict[Cell, Cell]:
    """For each cell, a hound's first step toward it. Ties are broken as docs/rules.md says."""
    costs: dict[Cell, int] = {}
    firsts = {start: start}
    queue = [(0, start)]
    while queue:
        so_far, cell = heapq.heappop(queue)
        if cell in costs:
            continue
        costs[cell] = so_far
        around = [beside for _, beside in neighbours(cell) if beside not in bales]
        if cell != start:
            parent = next(back for back in around if costs.get(back) == so_far - cost(cell))
            firsts[cell] = cell if parent == start else firsts[parent]
        for beside in around:
            heapq.heappush(queue, (so_far + cost(beside), beside))
    return firsts


def chase(hound: Hound, fox: Cell, bales: frozenset[Cell], ticks: float) -> Hound:
    at, ready_in = hound.at, hound.ready_in
    while ready_in < ticks and at != fox:
        at = first_steps(at, bales).get(fox, at)
        ready_in += cost(at) * hound.step_ticks
    return Hound(at, ready_in - ticks, hound.step_ticks)


def futures(world: World) -> Iterator[tuple[str, World]]:
    """Each step that the fox would survive."""
    for name, fox in neighbours(world.fox):
        bales = world.bales
        if fox in bales:
            beyond = (2 * fox[0] - world.fox[0], 2 * fox[1] - world.fox[1])
            taken = beyond in bales or any(hound.at == beyond for hound in world.hounds)
            if taken or tiles.get(beyond) not in (".", "$"):
                continue
            bales = bales - {fox} | {beyond}
        ticks = cost(fox) * state["step_ticks"] + 0.01
        hounds = tuple(chase(hound, fox, bales, ticks) for hound in world.hounds)
        if all(hound.at != fox for hound in hounds):
            yield name, World(fox, hounds, bales)


def outline(world: World) -> tuple[Any, ...]:
    return (world.fox, world.bales, *(hound.at for hound in world.hounds))


def endurance(world: World, most: int, seen: set[Any]) -> int:
    """For how many more steps, up to `most`, the fox can keep away."""
    best = 0
    if most and (most, outline(world)) not in seen:
        seen.add((most, outline(world)))
        for _, after in futures(world):
            best = max(best, 1 + endurance(after, most - 1, seen))
            if best == most:
                break
    return best


def choose(now: World) -> str:
    prizes = {(x, y) for x, y in state["gems"] or state["exits"]}
    order = itertools.count()
    queue = [(0, next(order), "", now)]
    seen = set()
    while queue and len(seen) < MOST_FUTURES:
        so_far, _, first, world = heapq.heappop(queue)
        if first and world.fox in prizes:
            if not state["gems"] or endurance(world, ESCAPE_STEPS, set()) == ESCAPE_STEPS:
                return first
        for name, after in futures(world):
            if outline(after) not in seen:
                seen.add(outline(after))
                heapq.heappush(queue, (so_far + cost(after.fox), next(order), first or name, after))
    escapes = {name: endurance(after, ESCAPE_STEPS, set()) for name, after in futures(now)}
    return max(escapes, key=lambda name: escapes[name], default="wait")


for line in sys.stdin:
    state.update(json.loads(line))
    if not tiles:
        tiles = {(x, y): tile for y, row in enumerate(state["map"]) for x, tile in enumerate(row)}
    for x, y, tile in state["changes"]:
        if (tile in "#=ABCD") != (tiles[x, y] in "#=ABCD"):
            first_steps.cache_clear()
        tiles[x, y] = tile
    pack = [enemy for enemy in state["enemies"] if enemy["dangerous"]]
    print(choose(World(
        (state["fox"][0], state["fox"][1]),
        tuple(Hound((e["at"][0], e["at"][1]), e["ready_in"], e["step_ticks"]) for e in pack),
        frozenset(cell for cell, tile in tiles.items() if tile == "$"),
    )), flush=True)
