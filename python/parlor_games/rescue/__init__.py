"""Zombie rescue: solve, judge, generate and replay maps."""

import json
from typing import TYPE_CHECKING, Unpack

from .. import _native
from .._call import NO_OPTIONS, Input, OnProgress, call, documented, file
from .._notebook import frame
from ._types import GenOptions, MapReport, ReplayOptions, SolutionReport, SolveOptions, SolveProgress, VerdictReport

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

__all__ = ["MapSummary", "Solution", "SolveProgress", "VerdictReport", "check", "gen", "replay", "solve", "summarize"]


class Solution(SolutionReport):
    """The best plan that was found. A notebook shows it as a replay."""

    _map: bytes

    def _repr_html_(self) -> str | None:
        return None if self.plan is None else frame(replay(self._map, self.plan))


class MapSummary(MapReport):
    """A map's size, and where things are on it."""

    _terrain: bytes

    @property
    def terrain(self) -> "NDArray[np.uint8]":
        """By row and column: 0 for floor, 1 for a wall, 2 for a zombie, and 3 for a zombie that no weapon hurts."""
        import numpy as np

        return np.frombuffer(self._terrain, np.uint8).reshape(self.rows, self.columns)


@documented
def solve(
    map: Input,
    *,
    on_progress: OnProgress[SolveProgress] = None,
    threads: int | None = None,
    **options: Unpack[SolveOptions],
) -> Solution:
    """Search for the cheapest plan, and for a lower bound on the score. If it is stopped, return the best so far."""
    read = file("map", map)
    solution = Solution._parse(_native.rescue("solve", [read], call(options, on_progress, threads, SolveProgress)))
    solution._map = read[1]
    return solution


def check(map: Input, plan: Input) -> VerdictReport:
    """Judge a plan. Give its score, or its first bad line and the reason."""
    return VerdictReport._parse(_native.rescue("check", [file("map", map), file("plan", plan)], NO_OPTIONS))


@documented
def replay(map: Input, plan: Input, **options: Unpack[ReplayOptions]) -> str:
    """Make one HTML file that plays a plan. An invalid plan is shown up to its bad line."""
    return str(json.loads(_native.rescue("replay", [file("map", map), file("plan", plan)], call(options))))


@documented
def gen(**options: Unpack[GenOptions]) -> str:
    """Make a random map in which Carl can be reached. The same options give the same map as the command."""
    return str(json.loads(_native.rescue("gen", [], call(options))))


def summarize(map: Input) -> MapSummary:
    """Give a map's size, and its cells as a NumPy array."""
    text, terrain = _native.rescue_terrain(file("map", map), NO_OPTIONS)
    summary = MapSummary._parse(text)
    summary._terrain = terrain
    return summary
