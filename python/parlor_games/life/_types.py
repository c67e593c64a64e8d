"""Generated from `crates/report` by `python/generate`. Do not edit."""

# ruff: noqa
# fmt: off

from __future__ import annotations

from collections.abc import Sequence
from typing import Annotated, Literal, Required, TypeAlias, TypedDict

from .._report import Report


class SoupOptions(TypedDict, total=False):
    seed: Annotated[str | None, "Any text. A soup's name is this text followed by the soup's number. Without it, a random seed is chosen."]
    rule: Annotated[str | None, "The rule, such as B36/S23, B2-a/S12 or tlife. Without it, the rule is B3/S23."]
    symmetry: Annotated[str | None, "The symmetry of the soups, by its name in Catagolue: `C1` (the default, with no symmetry), `C2_1 C2_2 C2_4 C4_1 C4_4 D2_+1 D2_+2 D2_x D4_+1 D4_+2 D4_+4 D4_x1 D4_x4 D8_1 D8_4`, or the shapes `8x32 4x64 2x128 1x256`."]
    start: Annotated[float | int | str | None, "The number of the first soup. Without it, the search starts at 0."]
    each: Annotated[bool | None, "Also list the objects that each soup leaves."]
    count: Annotated[float | int | str | None, "How many soups to search, such as 1000 or 1e6. Without it, 10000 are searched, or as many as the time limit allows if there is one."]
    time_limit: Annotated[float | None, "Stop after this many seconds, and report the census so far."]


class SoupSearchOptions(TypedDict, total=False):
    seed: Annotated[str | None, "Any text. A soup's name is this text followed by the soup's number. Without it, a random seed is chosen."]
    rule: Annotated[str | None, "The rule, such as B36/S23, B2-a/S12 or tlife. Without it, the rule is B3/S23."]
    symmetry: Annotated[str | None, "The symmetry of the soups, by its name in Catagolue: `C1` (the default, with no symmetry), `C2_1 C2_2 C2_4 C4_1 C4_4 D2_+1 D2_+2 D2_x D4_+1 D4_+2 D4_+4 D4_x1 D4_x4 D8_1 D8_4`, or the shapes `8x32 4x64 2x128 1x256`."]
    start: Annotated[float | int | str | None, "The number of the first soup. Without it, the search starts at 0."]
    each: Annotated[bool | None, "Also list the objects that each soup leaves."]


class CourseOptions(TypedDict, total=False):
    component: Annotated[Literal["all", "largest"] | None, "Which components (connected groups of live cells) may hold the chain. Default: all."]
    time_limit: Annotated[float | None, "Give up after this many seconds, with an error that says what is unfinished."]


class GenOptions(TypedDict, total=False):
    seed: Annotated[float | int | str | None, "The seed for the random grids. Default: 1."]
    component: Annotated[Literal["all", "largest"] | None, "Which components (connected groups of live cells) may hold the chain. Default: all."]


class IdentifyOptions(TypedDict, total=False):
    rule: Annotated[str | None, "Use this rule instead of the file's, such as B36/S23, 345/2/4, Seeds or the name of a .rule file. Add :P80,25 for a bounded plane, :T80,25 for a torus, or any other of Golly's grids."]
    generations: Annotated[float | int | str | None, "Run up to this many generations, however long that takes. Without it, the limit is 1e6 generations or a few seconds of work."]
    period: Annotated[float | int | str | None, "Only check whether the pattern repeats after this many generations. This uses HashLife, so it suits huge patterns and long periods."]
    time_limit: Annotated[float | None, "Give up after this many seconds."]


class RandomOptions(TypedDict, total=False):
    size: Required[Annotated[float, "The number of cells along each side."]]
    seed: Annotated[float | int | str | None, "The seed for the random cells. Default: 1."]


class RunOptions(TypedDict, total=False):
    generations: Annotated[float | int | str | None, "How many generations to advance, such as 1000, 1e9 or 2^40. Default: 0."]
    time_limit: Annotated[float | None, "Stop after this many seconds, and report the generation reached."]
    rule: Annotated[str | None, "Use this rule instead of the file's, such as B36/S23, 345/2/4, Seeds or the name of a .rule file. Add :P80,25 for a bounded plane, :T80,25 for a torus, or any other of Golly's grids."]
    engine: Annotated[Literal["auto", "dense", "tiles", "hashlife"] | None, "The algorithm that advances the pattern. They all give the same cells. Default: auto."]
    memory: Annotated[float | str | None, "The most memory for the tiles and hashlife engines, in MiB or with a unit, such as 512M or 8G. Default: 1024."]


class AdvanceOptions(TypedDict, total=False):
    time_limit: Annotated[float | None, "Stop after this many seconds, at the generation reached."]


class SimulationOptions(TypedDict, total=False):
    rule: Annotated[str | None, "Use this rule instead of the file's, such as B36/S23, 345/2/4, Seeds or the name of a .rule file. Add :P80,25 for a bounded plane, :T80,25 for a torus, or any other of Golly's grids."]
    engine: Annotated[Literal["auto", "dense", "tiles", "hashlife"] | None, "The algorithm that advances the pattern. They all give the same cells. Default: auto."]
    memory: Annotated[float | str | None, "The most memory for the tiles and hashlife engines, in MiB or with a unit, such as 512M or 8G. Default: 1024."]


IdentityLimit: TypeAlias = Literal["generations", "work", "size", "stopped"]


PatternKind: TypeAlias = Literal["still_life", "oscillator", "spaceship", "dies", "settles", "grows", "does_not_repeat", "undecided"]


SoupNumber: TypeAlias = int | str


class BoundsReport(Report):

    left: str
    top: str
    right: str
    bottom: str
    width: str
    height: str


class CensusReport(Report):
    """The objects found by running random patterns (soups). A soup's name is `seed`, then its number."""

    version: int
    """The version of this format."""
    seed: str | None
    """None for a list of patterns, and after a merge of several seeds."""
    rule: str | None
    """The rule, as Golly writes it. None for a list of patterns that have several rules."""
    symmetry: str | None
    """The symmetry of the soups, as Catagolue names it. None for a list of patterns."""
    soups: int
    """How many different soups, or how many patterns, were searched."""
    ranges: list[SoupRange] | None
    """Which soups were searched. There are several ranges only after a merge."""
    complete: bool
    """Whether the search finished all the soups that were requested."""
    explosive: bool
    """Whether so many soups explode that the search is slow and its counts are partial."""
    census: dict[str, int]
    """The count of each object, kind of growth and class of soups, by code. Commonest first."""
    names: dict[str, str]
    """The common names of the well-known codes."""
    details: dict[str, CodeDetails]
    """What each code stands for."""
    samples: dict[str, list[SoupNumber]]
    """For each code, the first ten soups that produced it."""
    longest_lived: LongLivedSoup | None
    """The soup that took the most generations to become periodic or to die, if any soup did."""
    longest_dying: LongLivedSoup | None
    """Of the soups that died, the one that lived longest."""
    largest: LargestSoup | None
    """The soup that left the most cells."""
    grows: UnsettledReport
    """The soups whose population keeps growing. `census` has the codes of their growth."""
    explodes: UnsettledReport
    """The soups that became larger than the limits on size."""
    undecided: UnsettledReport
    """The other soups that had not settled when a limit was reached."""
    each: list[dict[str, int]] | None
    """With the option `each`: the count of each code in each soup, in the order of the soups."""
    unsettled: dict[str, str] | None
    """With the option `each`: maps the number of each soup that did not settle to the reason, which is `grows`, `explodes` or `undecided`."""


class ChainReport(Report):
    """The longest path that visits every cell of one connected group of live cells exactly once."""

    length: int
    """The number of steps, or -1 if there is no chain."""
    cells: list[list[int]]
    """The row and column of each cell, in order."""


class CheckReport(Report):
    """The result of checking a student's output. If the output is wrong, it has the first mistake."""

    right: bool
    """Whether the output has exactly the same bytes as the answer."""
    line: int | None
    """The number of the output's first wrong line."""
    difference: str | None
    """What differs."""
    excerpt: str | None
    """The differing part of the correct answer and of the output, shown side by side."""
    cause: str | None
    """The likely mistake in the program, if a known mistake gives this output."""


class CodeDetails(Report):

    kind: Literal["still_life", "oscillator", "spaceship", "growth", "soup"]
    """`soup` is a class of whole soups, such as `methuselah_25k`."""
    period: int | None
    speed: str | None
    """A spaceship's speed, such as `c/4 diagonal`."""
    example: str | None
    """The first sample as a pattern: a soup's id, or the RLE of a pattern from a list."""


class CourseTest(Report):
    """One test of the course."""

    name: str
    """A file name that says what the test checks."""
    input: str
    """The `.in` file."""
    answer: str
    """The `.ref` file."""


class DifferenceReport(Report):
    """An output's first difference from the answer. Every key is None if the output is right."""

    line: int | None
    """The number of the output's first wrong line."""
    difference: str | None
    """What differs."""
    excerpt: str | None
    """The differing part of the correct answer and of the output, shown side by side."""
    cause: str | None
    """The likely mistake in the program, if a known mistake gives this output."""


class Extent(Report):
    """A rectangle of cells. Its numbers are decimal strings, since they may be of any size."""

    left: str
    top: str
    width: str
    height: str


class IdentityAsh(Report):
    """The separate objects of a pattern that settles or repeats. The keys are None for other patterns, and for a huge one."""

    ash: dict[str, int] | None
    """The count of each object, by apgcode."""
    names: dict[str, str] | None
    """The common names of the well-known objects in `ash`, by apgcode."""
    objects: list[PlacedObject] | None
    """Each object of `ash`, in reading order. The places are those in generation `lifespan`, or in generation 0 if the pattern repeats."""


class IdentityReport(Report):
    """How a pattern behaves. Keys that do not apply are None. The input pattern is generation 0."""

    kind: PatternKind
    period: int | None
    """The pattern's period. For a growing pattern other than a gun, the period of the changes in its population."""
    displacement: list[int] | None
    """How many cells the pattern moves to the right and down in one period."""
    speed: str | None
    """A spaceship's speed, such as `c/4 diagonal`."""
    direction: str | None
    """A spaceship's direction, such as `south-east`. North is up."""
    apgcode: str | None
    """The pattern's code in Catagolue, the online list of Life objects. None for a huge pattern, and in a family of rules that has no codes."""
    name: str | None
    """The pattern's common name, if it is well known."""
    settles_at: int | None
    """The first generation from which the population repeats."""
    lifespan: int | None
    """The first generation from which the pattern is empty, or consists only of its final objects."""
    ash: dict[str, int] | None
    """The count of each object, by apgcode."""
    names: dict[str, str] | None
    """The common names of the well-known objects in `ash`, by apgcode."""
    objects: list[PlacedObject] | None
    """Each object of `ash`, in reading order. The places are those in generation `lifespan`, or in generation 0 if the pattern repeats."""
    heat: float | None
    """The average number of cells that change in a generation."""
    volatility: float | None
    """Of the cells that are ever alive, the fraction that change. None for a spaceship."""
    strict_volatility: float | None
    """Like `volatility`, but counts only the cells that have the pattern's full period."""
    mod: int | None
    """The fewest generations after which the pattern returns in any orientation."""
    symmetry: str | None
    """Catagolue's name for the pattern's symmetry, such as `C1` or `D4_+2`."""
    min_population: int | None
    """The lowest population of any phase."""
    max_population: int | None
    """The highest population of any phase."""
    bounding_box: list[int] | None
    """The width and height of the box that holds every phase. A spaceship's box moves with it."""
    min_rule: str | None
    """The isotropic rule with the fewest transitions in which the pattern evolves in the same way."""
    max_rule: str | None
    """The isotropic rule with the most transitions in which the pattern evolves in the same way."""
    gain: float | None
    """The number of live cells that a growing pattern gains in each period, on average."""
    proven: bool | None
    """Whether the pattern is proven to grow for ever. If false, the growth was only observed."""
    generation: int | None
    """For a pattern that grows, does not repeat or is undecided, the last generation computed."""
    limit: IdentityLimit | None
    """For an undecided pattern, the limit that was reached."""
    rule: str
    """The rule, as Golly writes it."""


class IdentityStatistics(Report):
    """The statistics of a still life, an oscillator or a spaceship. They are None for other patterns, and for a huge one."""

    heat: float | None
    """The average number of cells that change in a generation."""
    volatility: float | None
    """Of the cells that are ever alive, the fraction that change. None for a spaceship."""
    strict_volatility: float | None
    """Like `volatility`, but counts only the cells that have the pattern's full period."""
    mod: int | None
    """The fewest generations after which the pattern returns in any orientation."""
    symmetry: str | None
    """Catagolue's name for the pattern's symmetry, such as `C1` or `D4_+2`."""
    min_population: int | None
    """The lowest population of any phase."""
    max_population: int | None
    """The highest population of any phase."""
    bounding_box: list[int] | None
    """The width and height of the box that holds every phase. A spaceship's box moves with it."""
    min_rule: str | None
    """The isotropic rule with the fewest transitions in which the pattern evolves in the same way."""
    max_rule: str | None
    """The isotropic rule with the most transitions in which the pattern evolves in the same way."""


class LargestSoup(Report):

    soup: SoupNumber
    population: int
    """The cells in all the objects that the soup leaves."""
    rle: str
    """The soup as a pattern file."""


class LongLivedSoup(Report):

    soup: SoupNumber
    settles_at: int
    """The first generation from which the soup's population is periodic."""
    rle: str
    """The soup as a pattern file."""


class PlacedObject(Report):
    """One still life, oscillator or spaceship in a pattern."""

    apgcode: str
    left: str
    """The left column of the object's bounding box, as a decimal string, since it may be huge."""
    top: str
    """The top row of the object's bounding box, as a decimal string."""
    period: int
    displacement: list[int]
    """How many cells the object moves to the right and down in one period."""
    direction: str | None
    """A spaceship's direction, such as `south-east`. North is up."""


class RunReport(Report):
    """The final state of a run. Numbers are decimal strings, because they may be too large for JSON."""

    generation: str
    population: str
    bounds: BoundsReport | None
    """The smallest rectangle that holds the live cells, or None if no cell is alive."""
    rule: str
    """The rule and its grid, as Golly writes them."""
    complete: bool
    """Whether the run reached the generation that was asked for."""


class SoupRange(Report):
    """The soups of `seed` with the `count` numbers from `start`."""

    seed: str
    start: int
    count: int


class Steps(Report):
    """A task's progress. The unit depends on the task: generations, tree nodes, or cells of a path."""

    done: int
    total: int


class UnsettledReport(Report):

    count: int
    samples: list[SoupNumber]
    """The first ten soups in this group."""
    example: str | None
    """The first of them as a pattern: a soup's id, or the RLE of a pattern from a list."""
