"""A function for each `parlor life` command about one pattern or about the course, and `Simulation`."""

import json
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, Self, Unpack

from .. import _native
from .._call import NO_OPTIONS, Input, OnProgress, call, documented, file
from .._pickle import Picklable
from . import _types as t
from ._files import Rules, pattern_file
from ._pattern import Pattern, wrap

if TYPE_CHECKING:
    from .._native import File


def _read(pattern: Pattern | Input, rules: Rules) -> "File":
    return pattern_file(pattern._value.save() if isinstance(pattern, Pattern) else pattern, rules)


@documented
def run(
    pattern: Pattern | Input,
    *,
    rules: Rules = None,
    on_progress: OnProgress[int] = None,
    threads: int | None = None,
    **options: Unpack[t.RunOptions],
) -> t.RunReport:
    """Advance a pattern, and report its final state. `on_progress` gets the generation reached.

    To get the cells, use `pattern[generations]` or a `Simulation`.
    """
    return t.RunReport._parse(_native.life("run", [_read(pattern, rules)], call(options, on_progress, threads, int)))


@documented
def identify(
    pattern: Pattern | Input,
    *,
    rules: Rules = None,
    on_progress: OnProgress[int] = None,
    threads: int | None = None,
    **options: Unpack[t.IdentifyOptions],
) -> t.IdentityReport:
    """Say whether a pattern is a still life, an oscillator or a spaceship, or whether it dies, settles or grows.

    `on_progress` gets the generation reached.
    """
    files = [_read(pattern, rules)]
    return t.IdentityReport._parse(_native.life("identify", files, call(options, on_progress, threads)))


@documented
def chain(
    pattern: Pattern | Input,
    *,
    rules: Rules = None,
    on_progress: OnProgress[t.Steps] = None,
    **options: Unpack[t.CourseOptions],
) -> t.ChainReport:
    """Find the longest path that visits each cell of a connected group once."""
    files = [_read(pattern, rules)]
    return t.ChainReport._parse(_native.life("chain", files, call(options, on_progress, None, t.Steps)))


@documented
def course(input: Input, *, on_progress: OnProgress[t.Steps] = None, **options: Unpack[t.CourseOptions]) -> str:
    """Solve one of the course's five tasks, and return its output."""
    return str(json.loads(_native.life("course", [file("input", input)], call(options, on_progress, None, t.Steps))))


@documented
def check(
    input: Input, output: Input, *, on_progress: OnProgress[t.Steps] = None, **options: Unpack[t.CourseOptions]
) -> t.CheckReport:
    """Check a program's `output` for the course task in `input`. Report the first mistake and its likely cause."""
    files = [file("input", input), file("output", output)]
    return t.CheckReport._parse(_native.life("check", files, call(options, on_progress, None, t.Steps)))


@documented
def gen(**options: Unpack[t.GenOptions]) -> list[t.CourseTest]:
    """Make tests for the course's five tasks."""
    return [t.CourseTest(test) for test in json.loads(_native.life("gen", [], call(options)))]


@documented
def random_pattern(**options: Unpack[t.RandomOptions]) -> Pattern:
    """Make a square in which each cell is alive with probability one half."""
    return Pattern(json.loads(_native.life("random_pattern", [], call(options))))


class Simulation(Picklable):
    """A running pattern. Its engine keeps its results between calls, so advancing again is fast.

    A pickle holds the current generation, so a loaded simulation cannot go back before that.
    """

    @documented
    def __init__(
        self, pattern: Pattern | Input, *, rules: Rules = None, **options: Unpack[t.SimulationOptions]
    ) -> None:
        """Start at the pattern's own generation."""
        self._call = call(options)
        self._simulation = _native.Simulation(_read(pattern, rules), self._call)

    @documented
    def advance(
        self,
        generations: int | str,
        *,
        on_progress: OnProgress[int] = None,
        threads: int | None = None,
        **options: Unpack[t.AdvanceOptions],
    ) -> t.RunReport:
        """Advance by `generations`. If it is stopped, the simulation stays at the generation reached."""
        request = call(options, on_progress, threads, int, generations=generations)
        return t.RunReport._parse(self._simulation.advance(True, request))

    @documented
    def advance_to(
        self,
        generation: int | str,
        *,
        on_progress: OnProgress[int] = None,
        threads: int | None = None,
        **options: Unpack[t.AdvanceOptions],
    ) -> t.RunReport:
        """Go to `generation`. To go back, it runs again from the start or from the last edit."""
        request = call(options, on_progress, threads, int, generations=generation)
        return t.RunReport._parse(self._simulation.advance(False, request))

    def set(self, cells: Iterable[tuple[int, int]], state: int = 1) -> None:
        """Give `state` to each (x, y) in `cells`."""
        self._simulation.set([(x, y) for x, y in cells], call({}, state=state))

    @property
    def pattern(self) -> Pattern:
        """A copy of the current pattern."""
        return wrap(self._simulation.pattern(NO_OPTIONS))

    def report(self) -> t.RunReport:
        """Return the current generation, population and bounds."""
        return t.RunReport._parse(self._simulation.report(NO_OPTIONS))

    def _repr_html_(self) -> str:
        return self.pattern._repr_html_()

    def _state(self) -> Any:
        return self.pattern, {name: text for name, text in self._call[0].items() if name != "rule"}

    @classmethod
    def _from_state(cls, state: Any) -> Self:
        pattern, options = state
        return cls(pattern, **options)
