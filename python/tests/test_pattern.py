import copy
import json
import pickle
from pathlib import Path

import numpy as np
import pytest

from parlor_games import InputError, RequestError, life
from parlor_games.life import Pattern

GLIDER = "bo$2bo$3o!"


@pytest.mark.parametrize("rule", ["B3/S23", "B36/S23:T20,30", "345/2/4", "B03/S23", "R2,C2,S5-8,B6-7,NM"])
def test_advancing_agrees_with_the_command(parlor, rule):
    pattern = Pattern("b2o$2obo$b3o!", rule=rule)[7][30]
    printed = parlor("life", "run", "-g37", "--rule", rule, "--to=rle", stdin="b2o$2obo$b3o!")
    assert pattern.write("rle") == printed.stdout
    assert life.run(pattern[1]) == json.loads(parlor("life", "run", "-g1", "--json", stdin=printed.stdout).stdout)


def test_numbers_of_any_size_are_exact():
    far = Pattern(GLIDER)[2**102]
    assert far.bounding_box == [2**100, 2**100, 3, 3]
    assert (far + Pattern(GLIDER)).components() == [Pattern(GLIDER), far]
    solid = Pattern()
    solid[0 : 2**70, 0 : 2**70] = 1
    solid[5, 5] = 0
    assert solid("rot90").population == 2**140 - 1
    for too_large in solid.coords, solid.to_array, far.coords:
        with pytest.raises(RequestError):
            too_large()


def test_cells_go_to_and_from_numpy():
    states = np.array([[0, 1, 2], [3, 0, 0]])
    pattern = Pattern.from_array(states, rule="345/2/4")
    assert np.array_equal(pattern, states)
    assert pattern.coords().tolist() == [[1, 0], [2, 0], [0, 1]]
    assert Pattern.from_coords(pattern.coords(), pattern[pattern.coords()], pattern.rule) == pattern
    pattern[-1:1, 1:3] = [[2, 0], [0, 1]]
    pattern[np.array([[1, 0]])] = [0]
    assert pattern.to_array().tolist() == [[0, 0, 0, 2], [2, 0, 0, 0], [0, 1, 0, 0]]
    assert pattern[np.int64(1)] == pattern[1]
    assert Pattern().coords().shape == (0, 2)


def test_an_edit_changes_no_other_pattern():
    glider = Pattern(GLIDER)
    copies = glider(), glider[0], glider(0, 0), copy.copy(glider), glider + Pattern()
    alias = glider
    glider[9, 9] = 1
    glider += Pattern("o!")
    assert alias.population == 7
    assert [other.population for other in copies] == [5] * 5


@pytest.mark.parametrize(
    ("attempt", "error"),
    [
        (lambda p: p[-1], RequestError),
        (lambda p: p[1.5], TypeError),
        (lambda p: p(1.5, 0), TypeError),
        (lambda p: p("rot45"), RequestError),
        (lambda p: p + 1, TypeError),
        (lambda p: p[0:9:2, :], RequestError),
        (lambda p: p.match(""), RequestError),
        (lambda p: p.__setitem__((0, 0), 2), RequestError),
        (lambda p: p.__setitem__((0, 0), -1), RequestError),
        (lambda p: (p + p(1, 1)).apgcode, RequestError),
        (lambda _: Pattern.from_array([[0.5]]), RequestError),
        (lambda _: Pattern.from_array([[256]]), RequestError),
        (lambda _: Pattern("o!", "B3/S23:P5,5")(9, 9), RequestError),
        (list, TypeError),
    ],
)
def test_a_bad_call_is_refused_and_changes_nothing(attempt, error):
    glider = Pattern(GLIDER)
    with pytest.raises(error):
        attempt(glider)
    assert glider == Pattern(GLIDER)


def test_a_shape_has_its_own_motion_under_each_rule():
    assert (Pattern("3o!").period, Pattern("3o!", "B/S012").period) == (2, 1)
    assert Pattern(Path("examples/life/gun.rle")).period == 30


def test_a_rule_file_is_found_and_travels_with_the_pattern():
    path = Path("examples/life/fuse.rle")
    fuse = Pattern(path)
    assert Pattern(path.read_text(), rules=path.parent) == fuse
    assert pickle.loads(pickle.dumps(fuse))[3] == fuse[3] != fuse
    assert fuse.match("A!").population == (fuse.to_array() == 1).sum()
    with pytest.raises(InputError) as raised:
        Pattern(path.read_text())
    assert raised.value.option == "rules"


def test_a_simulation_goes_back_and_is_edited():
    simulation = life.Simulation(Pattern(GLIDER), engine="tiles")
    assert simulation.advance(40).generation == "40"
    assert simulation.advance_to(4) == simulation.report()
    simulation.set(np.array([[50, 0], [51, 0], [52, 0]]))
    simulation.advance(1)
    assert simulation.pattern == Pattern(GLIDER)[5] + Pattern("o$o$o!")(51, -1)
