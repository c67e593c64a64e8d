"""A function for each `parlor darts` command."""

import json
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, Unpack

from .. import _native
from .._call import Input, OnProgress, call, documented, file
from .._errors import RequestError
from .._report import Report
from . import _types as t
from ._heat import HeatMap

if TYPE_CHECKING:
    from numpy.typing import NDArray


class Chart(Report):
    """A checkout chart. Each key is a score, as a string, and its value lists the darts that finish that score."""


@documented
def checkout(score: int, **options: Unpack[t.CheckoutOptions]) -> t.CheckoutReport:
    """Find the best darts to finish `score`, or else to prepare the next turn. The default spread (σ) is 15 mm."""
    return t.CheckoutReport._parse(_native.darts("checkout", [], call(options, score=score)))


@documented
def chart(**options: Unpack[t.ChartOptions]) -> Chart:
    """Make the checkout chart. The default spread of throws (σ) is 15 mm."""
    return Chart._parse(_native.darts("chart", [], call(options)))


@documented
def grade(chart: Input, **options: Unpack[t.GradeOptions]) -> t.GradeReport:
    """Check a checkout chart in CSV, text, JSON or source code. The default spread of throws (σ) is 15 mm."""
    return t.GradeReport._parse(_native.darts("grade", [file("chart", chart)], call(options)))


@documented
def count(score: int | None = None, **options: Unpack[t.CountOptions]) -> t.CountReport:
    """Count the checkouts (ways to finish) of `score`, or else of all scores."""
    return t.CountReport._parse(_native.darts("count", [], call(options, score=score)))


@documented
def list_checkouts(score: int, **options: Unpack[t.ListOptions]) -> t.ListReport:
    """List the checkouts of `score`, if there are at most a million."""
    return t.ListReport._parse(_native.darts("list", [], call(options, score=score)))


@documented
def skill(**options: Unpack[t.ConversionOptions]) -> t.SkillReport:
    """Convert between σ, averages and the share of doubles. With `doubles`, also say what to practise."""
    return t.SkillReport._parse(_native.darts("skill", [], call(options)))


@documented
def fit(darts: "Input | NDArray[Any]", **options: Unpack[t.FitOptions]) -> t.FitReport:
    """Estimate σ, the spread of a player's throws, from a list, an app's export or a table of counts.

    A NumPy array has a row of x and y for each dart, in millimetres from the centre.
    """
    return t.FitReport._parse(_native.darts("fit", [file("darts", _as_file(darts))], call(options)))


def _as_file(darts: Any) -> Any:
    if not hasattr(darts, "__array_interface__"):
        return darts
    if darts.shape[1:] != (2,):
        raise RequestError(f"expected a row of x and y for each dart, but the array has the shape {darts.shape}")
    return "x,y\n" + "".join(f"{x:f},{y:f}\n" for x, y in darts)


@documented
def stats(log: Input, **options: Unpack[t.LogOptions]) -> t.StatsReport:
    """Compute each player's statistics from a log of legs, such as matches that a `Scorer` saved."""
    return t.StatsReport._parse(_native.darts("stats", [file("log", log)], call(options)))


@documented
def aim(**options: Unpack[t.AimOptions]) -> t.AimReport:
    """Find the point to aim at that gives the highest average score."""
    return t.AimReport._parse(_native.darts("aim", [], call(options)))


@documented
def heat_map(**options: Unpack[t.AimOptions]) -> HeatMap:
    """For each point that the player could aim at, compute the average score of one dart."""
    return HeatMap._from_native(*_native.darts_heat_map(call(options)))


@documented
def advise(
    score: int, *, on_progress: OnProgress[float] = None, threads: int | None = None, **options: Unpack[t.AdviseOptions]
) -> t.AdviceReport:
    """Say where to aim the next dart, to finish soonest or to beat an opponent.

    For repeated calls, a `Strategy` is faster. With an opponent, `on_progress` gets the fraction of the work done.
    """
    return t.AdviceReport._parse(_native.darts("advise", [], call(options, on_progress, threads, score=score)))


@documented
def odds(**options: Unpack[t.OddsOptions]) -> t.OddsReport:
    """Find your chance to win a leg or a match. For repeated calls during a match, `LiveOdds` is faster."""
    return t.OddsReport._parse(_native.darts("odds", [], call(options)))


@documented
def handicap(roster: Input, **options: Unpack[t.HandicapOptions]) -> t.HandicapReport:
    """Find fair starts for each pair in `roster`, which has the columns `name`, `average` and perhaps `doubles`."""
    return t.HandicapReport._parse(_native.darts("handicap", [file("roster", roster)], call(options)))


@documented
def score_leg(darts: Iterable[str], **options: Unpack[t.LegOptions]) -> t.Leg:
    """Score a leg from its darts, such as `["T20", "S5", "miss"]`. The players take turns."""
    return t.Leg._parse(_native.darts("score_leg", [], call(options, darts=darts)))


@documented
def card(**options: Unpack[t.RouteOptions]) -> str:
    """Make one HTML page that gives a player advice during a game. On paper, it is a checkout chart."""
    return str(json.loads(_native.darts("card", [], call(options))))


@documented
def board(**options: Unpack[t.BoardOptions]) -> str:
    """Draw the board as SVG, in millimetres. Each area has its name, such as `T20`, in `data-bed`."""
    return str(json.loads(_native.darts("board", [], call(options))))
