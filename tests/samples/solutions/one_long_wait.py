"""A right solution, as a command: a table of best energies with one long wait."""

import string
import sys

POWERS = "0123456789" + string.ascii_lowercase + string.ascii_uppercase
NOBODY = -1

Cell = tuple[int, int]
# For each cell, the number of each cell in line with it, and what the jump costs.
Jumps = list[list[tuple[int, int]]]


def jumps_among(cells: list[Cell], longest: int) -> Jumps:
    numbers = {cell: number for number, cell in enumerate(cells)}
    jumps: Jumps = [[] for _ in cells]
    for (row, column), number in numbers.items():
        for down, right in (0, 1), (0, -1), (1, 0), (-1, 0):
            for length in range(1, longest + 1):
                landing = numbers.get((row + length * down, column + length * right))
                if landing is None:
                    break
                jumps[number].append((landing, length * length))
    return jumps


def longest_walk(steps: Jumps, start: int) -> int:
    walk = {start: 0}
    queue = [start]
    for cell in queue:
        for near, _ in steps[cell]:
            if near not in walk:
                walk[near] = walk[cell] + 1
                queue.append(near)
    return walk[queue[-1]]


def max_energy(rows: list[str], energy: int, seconds: int) -> int:
    cells = [(y, x) for y, row in enumerate(rows) for x, tile in enumerate(row) if tile != "#"]
    tiles = [rows[y][x] for y, x in cells]
    powers = [max(0, POWERS.find(tile)) for tile in tiles]
    start, target = tiles.index("*"), tiles.index("$")
    steps = jumps_among(cells, 1)
    # At worst a route walks one way to a weak charger, charges for the way back, and walks that.
    before, after = min(5 * longest_walk(steps, start), 3 * len(cells)), longest_walk(steps, target)
    long_wait = max(0, seconds - before - after)
    # With a second to spare, two jumps beat one of more than 11 cells.
    jumps = jumps_among(cells, 11 if long_wait else 24)

    def after_waiting(best: list[int], wait: int) -> list[int]:
        return [held if held == NOBODY else held + wait * power for held, power in zip(best, powers)]

    best = [energy if cell == start else NOBODY for cell in range(len(cells))]
    for second in range(seconds - long_wait):
        if second == before:
            best = after_waiting(best, long_wait)
        following = after_waiting(best, 1)
        for cell, ways in enumerate(jumps):
            most = following[cell]
            for near, cost in ways:
                if best[near] - cost > most:
                    most = best[near] - cost
            following[cell] = most
        best = following
    return best[target]


if __name__ == "__main__":
    _, *grid, start_energy, duration = sys.stdin.read().split()
    print(max_energy(grid, int(start_energy), int(duration)))
