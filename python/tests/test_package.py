"""What a Python user expects of any package."""

import base64
import doctest
import inspect
import multiprocessing
import os
import pickle
import re
import signal
import threading
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

import parlor_games
from parlor_games import darts, life, rescue

MAP = Path("examples/rescue/example.txt")


def test_the_manual_prints_what_it_shows():
    for page in "docs/python.md", "python/README.md":
        text = Path(page).read_text().replace("```", "\n")
        examples = doctest.DocTestParser().get_doctest(text, {}, page, page, 0)
        failed, tried = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE).run(examples)
        assert tried > 0
        assert failed == 0


def test_a_result_has_attributes_and_plain_json():
    advice = darts.checkout(np.int64(104), sigma=19.0, in_="straight", prefer=("D16",), darts=None)
    assert advice.runners_up[0].route == advice.to_dict()["runners_up"][0]["route"]
    assert type(advice.to_dict()["runners_up"][0]) is dict
    assert rescue.solve(MAP).stats is None
    with pytest.raises(AttributeError):
        advice.rout  # noqa: B018


def test_help_lists_each_option():
    assert "time_limit" in inspect.signature(rescue.solve).parameters
    assert re.search(r"seed: .*Default: ", rescue.solve.__doc__, re.S)


def test_errors_have_classes_and_fields():
    with pytest.raises(TypeError, match=r"unknown option .sgima.; expected one of .*in_"):
        darts.checkout(104, sgima=19)
    with pytest.raises(parlor_games.OptionError) as raised:
        rescue.gen(max_force="strong")
    assert raised.value.option == "max_force"
    with pytest.raises(parlor_games.InputError) as raised:
        rescue.solve("2 2\n..\n.?\n")
    fault = pickle.loads(pickle.dumps(raised.value))
    assert (fault.line, fault.column, fault.excerpt) == (3, 2, ".?")
    with pytest.raises(parlor_games.LimitError):
        darts.advise(40, sigma=15, opponent=32, on_progress=lambda _: False)


def test_a_warning_points_at_the_caller():
    part = life.soup(seed="a", count=3)
    with pytest.warns(parlor_games.ParlorWarning, match="in common") as warned:
        assert life.merge([part, part]) == part
    assert warned[0].filename == __file__


def test_progress_comes_on_the_calling_thread_and_can_stop_the_work():
    seen = []

    def listen(progress):
        seen.append((threading.current_thread(), rescue.check(hall, progress.plan).score == progress.score))
        return len(seen) < 2

    hall = rescue.gen(preset="hall")
    assert not rescue.solve(hall, on_progress=listen, threads=1).optimal
    assert seen == [(threading.current_thread(), True)] * 2
    with pytest.raises(ZeroDivisionError):
        life.soup(seed="a", count=1e12, on_progress=lambda _: 1 / 0)


@pytest.mark.parametrize("work", [lambda search: search.run(1e12), lambda _: life.random_pattern(size=900)[10**9]])
def test_another_thread_runs_and_its_ctrl_c_stops_the_work(work):
    # A shell starts a background job with Ctrl-C ignored.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    search = life.SoupSearch(seed="a")
    threading.Timer(0.2, os.kill, (os.getpid(), signal.SIGINT)).start()
    with pytest.raises(KeyboardInterrupt):
        work(search)
    soups = search.report().soups
    assert search.run(1).soups == soups + 1


def census_of(start):
    return life.soup(seed="a", start=start, count=5)


@pytest.mark.filterwarnings("ignore:.*fork")
def test_a_forked_process_can_work():
    expected = census_of(5)
    with multiprocessing.get_context("fork").Pool(1) as pool:
        assert pool.apply_async(census_of, (5,)).get(timeout=60) == expected


def test_tables_go_to_and_from_pandas_and_numpy():
    census = life.soup(seed="k_test", count=20)
    assert census.to_frame()["count"].to_dict() == census.census
    assert list(pd.DataFrame(darts.odds(sigma=20, start=41, legs=3).scorelines)) == ["won", "lost", "chance"]
    roster = pd.DataFrame({"name": ["Ana", "Ben"], "average": [60, 45]})
    assert darts.handicap(roster, start=101).starts["Ben"]["Ana"] < 101
    assert 9 < darts.fit(np.random.default_rng(1).normal([0, 103], 10, (300, 2)), target="T20").sigma < 11
    strategy = darts.Strategy(sigma=20, start=41)
    assert strategy.expected_turns()[40] == pytest.approx(strategy.advise(40).expected_turns, rel=1e-3)
    assert np.asarray(darts.heat_map(sigma=22)).max() == pytest.approx(darts.aim(sigma=22).expected, abs=0.05)
    assert rescue.summarize(MAP).terrain.ndim == 2


def test_a_match_feeds_the_live_odds():
    scorer, odds = darts.Scorer(["Ana", "Ben"], start=41), darts.LiveOdds(sigma=20, start=41)
    scorer.dart("S1")
    assert odds.at(**scorer.state.position) == odds.at(score=40, opponent_score=41, darts=2, turn_start=41)
    assert scorer.undo()
    scorer.total(41, **scorer.choices(41)[0])
    assert darts.stats(scorer.save()).players[0].legs_won == 1


def started(value, start):
    start(value)
    return value


VALUES = {
    "pattern": (lambda: life.Pattern("bo$2bo$3o!", "B36/S23:T9,9")[9], lambda it: it[5].write()),
    "simulation": (lambda: started(life.Simulation("b2o$2o$bo!"), lambda it: it.advance(9)), lambda it: it.advance(5)),
    "search": (lambda: started(life.SoupSearch(seed="a", each=True), lambda it: it.run(3)), lambda it: it.run(2)),
    "census": (lambda: life.soup(seed="a", count=3), lambda it: (it.longest_lived.soup, it._repr_html_())),
    "solution": (lambda: rescue.solve(MAP), lambda it: it._repr_html_()),
    "strategy": (lambda: darts.Strategy(sigma=20, start=41, in_="double"), lambda it: it.advise(41)),
    "bot": (lambda: started(darts.Bot(sigma=40, start=41), lambda it: it.play_turn(41)), lambda it: it.play_turn(41)),
    "odds": (lambda: darts.LiveOdds(sigma=20, start=41), lambda it: it.at()),
    "match": (lambda: started(darts.Scorer(["Ana"]), lambda it: it.total(60)), lambda it: it.state),
    "heat": (lambda: darts.HeatMap(np.eye(3), 200), lambda it: it._repr_html_()),
}


@pytest.mark.parametrize(("make", "use"), VALUES.values(), ids=VALUES)
def test_a_pickled_value_goes_on_as_the_original_does(make, use):
    value = make()
    assert use(pickle.loads(pickle.dumps(value))) == use(value)


def test_a_stored_pickle_opens_and_a_newer_one_is_refused():
    stored = b"cparlor_games._pickle\nrestore\n(I1\ncparlor_games.life._pattern\nPattern\n"
    stored += b"V[M2]\\u000a$$*$\\u000a4 1 0 0 0\ntR."
    assert pickle.loads(stored).population == 1
    with pytest.raises(parlor_games.RequestError, match="newer Parlor"):
        pickle.loads(stored.replace(b"(I1", b"(I2"))


def test_values_draw_themselves():
    for value in life.Pattern("bo$2bo$3o!")[2**80] + life.Pattern("o!"), life.Pattern(), darts.heat_map(sigma=20):
        assert base64.b64decode(re.search('base64,([^"]*)', value._repr_html_())[1]).startswith(b"\x89PNG")
    assert "xs4_33" in life.soup(seed="k_test", count=5)._repr_html_()
    assert "xs4_33" in life.SoupSearch.of_patterns([life.Pattern("2o$o!")])._repr_html_()
    assert rescue.solve(MAP)._repr_html_().startswith("<iframe")
