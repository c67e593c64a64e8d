"""Generated from `crates/report` by `python/generate`. Do not edit."""

# ruff: noqa
# fmt: off

from __future__ import annotations

from collections.abc import Sequence
from typing import Annotated, Literal, Required, TypeAlias, TypedDict

from .._report import Report


class GenOptions(TypedDict, total=False):
    preset: Annotated[Literal["tiny", "small", "corridor", "maze", "hall", "final", "city"] | None, "The family of maps to start from. Default: small."]
    seed: Annotated[float | int | str | None, "The random seed, which picks one map of the family. Default: 1."]
    rows: Annotated[float | None, "The height, including the outer walls."]
    columns: Annotated[float | None, "The width, including the outer walls."]
    layout: Annotated[Literal["open", "maze"] | None, "Whether the building is one open hall or a maze."]
    loops: Annotated[float | None, "Make a maze, and remove this share (0 to 1) of the walls between its rooms."]
    pillars: Annotated[float | None, "Make an open hall, with pillars on this share (0 to 1) of its cells."]
    zombies: Annotated[float | None, "The number of zombies."]
    density: Annotated[float | None, "The share (0 to 1) of the floor that zombies stand on."]
    weaknesses: Annotated[float | Sequence[float] | None, "How many weaknesses each zombie has: a number such as 3, or a range such as 1-4."]
    max_impact: Annotated[float | None, "The highest impact of a weakness."]
    weapons: Annotated[float | None, "The number of weapons."]
    max_force: Annotated[float | None, "The highest force of a weapon."]


class ReplayOptions(TypedDict, total=False):
    title: Annotated[str | None, "The heading. Without it, the heading is the map's file name, or \"Rescue\"."]


class SolveOptions(TypedDict, total=False):
    time_limit: Annotated[float | None, "Search for at most this many seconds, instead of doing a fixed amount of work."]
    effort: Annotated[float | None, "Do at most this multiple of the default amount of work. Default: 1."]
    seed: Annotated[float | int | str | None, "The seed for the search's random choices. Default: 0."]
    stats: Annotated[bool | None, "Also report how much work each method did, and what it gained."]


class MapReport(Report):
    """A map's size, and where things are on it."""

    rows: int
    columns: int
    zombies: int
    weapons: int
    rick: list[int]
    """Rick's row and column, counted from 0."""
    carl: list[int]
    """Carl's row and column, counted from 0."""


class MethodReport(Report):
    """The work that one of the solver's algorithms did, and how much it improved the result."""

    method: str
    """The method's name."""
    work: int
    """The work that the method did, as a count of basic operations."""
    span: int
    """The part of `work` that cannot run in parallel."""
    score_gain: int
    """How much the method lowered the best score."""
    bound_gain: int
    """How much the method raised the lower bound."""


class ScoreReport(Report):
    """A plan's score and its parts. All fields are None if there is no valid plan."""

    score: int | None
    """The total. A lower score is better."""
    steps: int | None
    """The steps that Rick takes."""
    swaps: int | None
    """The number of times that Rick swaps his weapon."""
    shots: int | None
    """The number of shots that Rick fires."""


class SolutionReport(Report):
    """The best plan that was found. If Carl cannot be reached, the plan and its numbers are None."""

    score: int | None
    """The total. A lower score is better."""
    steps: int | None
    """The steps that Rick takes."""
    swaps: int | None
    """The number of times that Rick swaps his weapon."""
    shots: int | None
    """The number of shots that Rick fires."""
    lower_bound: int | None
    """No plan scores less than this."""
    optimal: bool
    """Whether it is proven that no plan has a lower score."""
    tie_breaks_proven: bool
    """Whether the plan is also proven to win the contest's tie-breaks between equal scores."""
    plan: str | None
    """The plan, in the contest's format."""
    stats: list[MethodReport] | None
    """Statistics for each of the solver's algorithms. Present only with the option `stats`."""


class SolveProgress(Report):
    """The state of a running search."""

    score: int
    """The score of the best plan so far."""
    lower_bound: int
    """No plan scores less than this."""
    effort_used: float
    """The fraction of the work limit or time limit that has been used, from 0 to 1."""
    plan: str | None
    """The best plan so far. None if it is too long, or is unchanged since the last progress report."""


class VerdictReport(Report):
    """The result of judging a plan: its score, or else its first invalid line and the reason."""

    valid: bool
    """Whether the plan follows every rule and ends at Carl."""
    score: int | None
    """The total. A lower score is better."""
    steps: int | None
    """The steps that Rick takes."""
    swaps: int | None
    """The number of times that Rick swaps his weapon."""
    shots: int | None
    """The number of shots that Rick fires."""
    line: int | None
    """The first bad line."""
    column: int | None
    """The column of the fault in that line."""
    reason: str | None
    """What is wrong with that line."""
