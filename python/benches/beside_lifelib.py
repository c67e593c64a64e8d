"""Times `Pattern` beside python-lifelib. Use a release build, on an idle machine."""

import time
import timeit
from collections.abc import Callable
from typing import Any

import lifelib

from parlor_games.life import Pattern

Make = Callable[[str], Any]

CALLS = (
    "make('bo$2bo$3o!')", "glider[4]", "glider[100]", "r[1024]", "glider(20, 3)", "glider('rot90')", "glider + block",
    "glider - block", "glider & block", "glider ^ block", "glider == block", "glider.population", "glider.bounding_box",
    "glider.period", "glider.displacement", "glider.apgcode", "glider.coords()", "glider.rle_string()",
    "pair.components()", "pair.match(block)", "pair.match(block, dead)", "pair.replace(block, glider)",
    "glider.convolve(block)", "glider.digest()", "glider.octodigest()", "glider[1, 0]", "pair[0:9, 0:9]",
)  # fmt: skip


def collide(make: Make, generations: int) -> tuple[float, int]:
    """Put a block at 10,000 places near an R-pentomino, and run each. Return the CPU time and the population."""
    r, block, start = make("b2o$2o$bo!"), make("2o$2o!"), time.process_time()
    total = sum((r + block(x, y))[generations].population for x in range(-50, 50) for y in range(-50, 50))
    return time.process_time() - start, total


def microseconds(make: Make, call: str) -> float:
    """Return the least CPU time for `call`, which is repeated on the same patterns."""
    glider, block = make("bo$2bo$3o!"), make("2o$2o!")
    names = {"make": make, "glider": glider, "block": block, "r": make("b2o$2o$bo!"), "pair": glider + block(7, -3)}
    names["dead"] = make("4o$4o$4o$4o!")(-1, -1)
    return min(timeit.repeat(call, timer=time.process_time, number=500, repeat=7, globals=names)) / 500 * 1e6


def main() -> None:
    """Print a table of the times."""
    theirs = lifelib.load_rules("b3s23").lifetree(n_layers=1).pattern
    print("| Work | Parlor | lifelib | Speed-up |\n|---|---|---|---|")
    for generations in 64, 1024:
        (ours, total), (peer, expected) = collide(Pattern, generations), collide(theirs, generations)
        assert total == expected
        print(f"| 10,000 collisions, {generations:,} generations | {ours:.2f} s | {peer:.2f} s | {peer / ours:.1f} |")
    for call in CALLS:
        ours, peer = microseconds(Pattern, call), microseconds(theirs, call)
        print(f"| `{call}` | {ours:.1f} µs | {peer:.1f} µs | {peer / ours:.1f} |")


if __name__ == "__main__":
    main()
