"""Runs the same random scripts on `Pattern` and on python-lifelib."""

import random

import pytest

from parlor_games.life import Pattern

lifelib = pytest.importorskip("lifelib")

OBJECTS = "bo$2bo$3o!", "2o$2o!", "3o!", "b2o$2o$bo!", "bo$3bo$2o2b3o!", "b2o$o2bo$b2o!", "bo2bo$o$o3bo$4o!", "o!"
ORIENTATIONS = "identity", "rot90", "rot180", "rot270", "flip_x", "flip_y", "swap_xy", "swap_xy_flip", "rcw", "flip"
HALOS = "3o$3o$3o!", "b3o$5o$5o$5o$b3o!", "bo$3o$bo!", "2o$2o!"

# `a` and `b` are earlier results. `small` and `other` are objects.
STEPS = (
    "a[n]", "a(x, y)", "a(way)", "a(way, x, y)", "a + b", "a | b(x, y)", "a - b", "a & b", "a ^ b(1, 0)", "a.centre()",
    "a + small(way, x, y)", "(a + small(x, y))[n]", "a[x - 30 : x + n, y - 40 : y]", "a[:x, y:]", "a.convolve(small)",
    "a.convolve(small(way), exclusive=True)", "a.match(small)", "a.match(small, other(-1, 0))",
    "a.match(small(way), halo=halo)", "a.replace(small, other)", "a.replace(small, other, other(way))",
    "a.replace(small, other, halo='3o$3o$3o!', orientations='rotate4reflect', n_phases=n % 3)",
    "(a.components() or [a])[0]", "(a.components(halo) or [a])[-1]",
)  # fmt: skip


@pytest.fixture(scope="module")
def theirs():
    return lifelib.load_rules("b3s23").lifetree(n_layers=1).pattern


def cells(pattern):
    return sorted(map(tuple, pattern.coords().tolist()))


def play(make, seed):
    """Yield what can be seen after each step of a random script."""
    chance = random.Random(seed)
    made = [make(rle)(chance.randint(-9, 9), 0)[chance.randint(0, 60)] for rle in OBJECTS]
    for _ in range(40):
        step, (a, b) = chance.choice(STEPS), chance.choices(made[-8:], k=2)
        small, other = (make(rle) for rle in chance.choices(OBJECTS, k=2))
        x, y, n = chance.randint(-40, 40), chance.randint(-40, 40), chance.randint(0, 200)
        names = {"way": chance.choice(ORIENTATIONS), "halo": chance.choice(HALOS)}
        result = eval(step, {"a": a, "b": b, "small": small, "other": other, "x": x, "y": y, "n": n, **names})
        yield step, cells(result), result.population, result.bounding_box, result == a, result <= a
        yield (
            step,
            cells(make(result.rle_string())),
            result.digest() == a.digest(),
            result.octodigest() == a.octodigest(),
        )
        if 0 < result.population < 500:
            made.append(result)


@pytest.mark.parametrize("seed", range(25))
def test_random_scripts_give_the_same_cells(theirs, seed):
    for ours, expected in zip(play(Pattern, seed), play(theirs, seed), strict=True):
        assert ours == expected


@pytest.mark.parametrize("text", ["", "2o$2o!", "3o!", "bo$2bo$3o!", "bo2bo$o$o3bo$4o!", "xp15_4r4z4r4", "2o3b3o$2o!"])
def test_periodic_patterns_have_the_same_motion(theirs, text):
    for way in ORIENTATIONS:
        ours, expected = Pattern(text)(way)[3], theirs(text)(way)[3]
        assert cells(ours) == cells(expected)
        assert (ours.period, ours.displacement, ours.apgcode) == (
            expected.period,
            expected.displacement,
            expected.apgcode,
        )
