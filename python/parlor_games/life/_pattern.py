"""`Pattern`, whose names and meanings are those of python-lifelib."""

from collections.abc import Sequence
from operator import index
from typing import TYPE_CHECKING, Any, Literal, Self, SupportsIndex, TypeAlias, overload

from .. import _native
from .._call import NO_OPTIONS, Input, call
from .._errors import RequestError
from .._pickle import Picklable
from . import _arrays, _motion, _picture
from ._files import Rules, pattern_file

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import ArrayLike, NDArray

Format: TypeAlias = Literal["rle", "cells", "life106", "mc", "mcell", "course"]

_ORIENTATIONS = "identity", "rot90", "rot180", "rot270", "flip_x", "flip_y", "swap_xy", "swap_xy_flip"


class Pattern(Picklable):
    """Cells under a rule. x grows to the right, and y grows downwards.

    | Expression | Gives |
    |---|---|
    | `p[n]` | the pattern after `n` generations |
    | `p(dx, dy)`, `p("rot90")`, `p("rot90", dx, dy)` | the pattern moved, oriented, or oriented and then moved |
    | `p + q`, `p - q`, `p & q`, `p ^ q` | the union, difference, intersection and symmetric difference |
    | `p[x, y]`, `p[x0:x1, y0:y1]` | a cell's state, or the cells in a rectangle; both can be assigned to |
    | `p == q`, `p <= q` | whether the cells are the same, or a subset |

    A result has the rule of its left operand. Where a method takes another pattern, it also takes that pattern's RLE.
    """

    __slots__ = ("_value",)

    # Without this, Python would iterate over `p[0]`, `p[1]`, and so on for ever.
    __iter__ = None

    def __init__(self, text: Input = "", rule: str | None = None, *, rules: Rules = None) -> None:
        """Read a file in any format that the command reads, an apgcode, or a soup's id. No text gives no cells.

        `rule` replaces the file's rule. `rules` are Golly's .rule files, or folders of them.
        """
        options = NO_OPTIONS if rule is None else call({"rule": rule})
        self._value = _native.Pattern(pattern_file("!" if text == "" else text, rules), options)

    @classmethod
    def from_coords(
        cls, coords: "ArrayLike", states: "ArrayLike" = 1, rule: str | None = None, *, rules: Rules = None
    ) -> "Pattern":
        """Make a pattern from rows of x and y. `states` is one state for all cells, or one for each."""
        return wrap(_arrays.from_coords(cls("", rule, rules=rules)._value, coords, states))

    @classmethod
    def from_array(cls, states: "ArrayLike", rule: str | None = None, *, rules: Rules = None) -> "Pattern":
        """Make a pattern in which the cell (x, y) has the state `states[y, x]`."""
        return wrap(_arrays.from_array(cls("", rule, rules=rules)._value, states))

    def coords(self) -> "NDArray[np.int64]":
        """Return a row of x and y for each cell whose state is not 0, sorted by y and then x."""
        return _arrays.cells(self._value)[:, :2].copy()

    def to_array(self) -> "NDArray[np.uint8]":
        """Return the states in the bounding box, indexed by row and then column. `numpy.asarray` does the same."""
        return _arrays.to_array(self._value)

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> "NDArray[Any]":
        return self.to_array().astype(dtype or "uint8", copy=False)

    def rle_string(self) -> str:
        """Return the RLE. On the unbounded plane it has no position, as in lifelib. `write` keeps everything."""
        return self._value.bare_rle()

    def write(self, format: Format | None = None) -> str:
        """Return the text of a file. The default format is RLE, or macrocell for a huge pattern."""
        return self._value.write(call({}, format=format))

    @property
    def population(self) -> int:
        """The number of live cells."""
        return self._value.population()

    @property
    def bounding_box(self) -> list[int] | None:
        """The x, y, width and height of the smallest rectangle that holds the cells, or None if there are none."""
        return self._value.bounding_box()

    @property
    def rule(self) -> str:
        """The rule and its grid, as Golly writes them."""
        return self._value.rule()

    @property
    def generation(self) -> int:
        """The number of generations that the pattern has been advanced by."""
        return self._value.generation()

    @property
    def period(self) -> int:
        """The period of a still life, an oscillator, a spaceship or a gun. Any other pattern raises `RequestError`."""
        return _motion.period(self._value)

    @property
    def displacement(self) -> tuple[int, int]:
        """How far a periodic pattern moves in one period."""
        return _motion.motion(self._value)[1]

    @property
    def apgcode(self) -> str:
        """The code of a periodic pattern in Catagolue, such as `xq4_153`."""
        return _motion.apgcode(self._value)

    def digest(self) -> int:
        """Return a 64-bit hash of the cells that does not depend on their position."""
        return self._value.digest()

    def octodigest(self) -> int:
        """Return a 64-bit hash of the cells that does not depend on their position or orientation."""
        return self._value.octodigest()

    def empty(self) -> bool:
        """Return whether every cell has state 0."""
        return self._value.is_empty()

    def nonempty(self) -> bool:
        """Return whether some cell has a state other than 0."""
        return not self._value.is_empty()

    __bool__ = nonempty

    def advance(self, generations: SupportsIndex) -> "Pattern":
        """Return the pattern after `generations`, as `p[generations]` does."""
        count = index(generations)
        quick = self._value.advance_quickly(count) if 0 <= count < 2**64 else None
        return wrap(quick or self._value.advance(call({}, generations=count)))

    def shift(self, dx: SupportsIndex, dy: SupportsIndex) -> "Pattern":
        """Return the pattern moved right by `dx` and down by `dy`."""
        return wrap(self._value.shift(dx, dy))

    def transform(self, orientation: str) -> "Pattern":
        """Return the pattern rotated or reflected around the cell (0, 0), or around the centre of its grid.

        The names are `identity`, `rot90` (anticlockwise), `rot180`, `rot270`, `flip_x`, `flip_y`, `swap_xy` and
        `swap_xy_flip`.
        """
        return wrap(self._value.orient(orientation))

    def centre(self) -> "Pattern":
        """Return the pattern moved so that the middle of its bounding box is the cell (0, 0)."""
        x, y, width, height = self.bounding_box or (0, 0, 0, 0)
        return self.shift(-x - width // 2, -y - height // 2)

    def components(self, halo: "Pattern | str | None" = None) -> "list[Pattern]":
        """Split the cells into groups. By default, cells that touch are in one group.

        A cell joins a group if it lies in `halo`, moved to a cell of that group. An RLE halo is centred first.
        """
        return [wrap(value) for value in self._value.components(None if halo is None else self._halo(halo))]

    def convolve(self, other: "Pattern | str", exclusive: bool = False) -> "Pattern":
        """Put a copy of `other` at each live cell. If `exclusive`, the copies are joined with `^`."""
        return wrap(self._value.convolve(self._operand(other), exclusive))

    def match(
        self, live: "Pattern | str", dead: "Pattern | str | None" = None, halo: "Pattern | str | None" = None
    ) -> "Pattern":
        """Return a cell at each (x, y) where `live(x, y)` is part of this pattern.

        The other cells of `dead(x, y)` must be dead. A `halo` stands for `dead=live.convolve(halo)`.
        """
        return wrap(self._value.matches(*self._template(live, dead, halo)))

    def replace(
        self,
        live: "Pattern | str",
        replacement: "Pattern | str",
        dead: "Pattern | str | None" = None,
        n_phases: int = 0,
        stepsize: int = 1,
        orientations: Sequence[str] = ("identity",),
        halo: "Pattern | str | None" = None,
    ) -> "Pattern":
        """Remove each copy of `live` that `match` finds in one of the `orientations`, and put `replacement` there.

        `orientations="rotate4reflect"` means all eight. With `n_phases`, this advances by `stepsize` and then replaces,
        `n_phases` times.
        """
        template, new = self._template(live, dead, halo), self._operand(replacement)
        options = call({"orientations": _ORIENTATIONS if orientations == "rotate4reflect" else orientations})
        pattern = self
        for _ in range(n_phases):
            pattern = wrap(pattern[stepsize]._value.replace(*template, new, options))
        return pattern if n_phases > 0 else wrap(self._value.replace(*template, new, options))

    def _operand(self, other: "Pattern | str") -> _native.Pattern:
        if isinstance(other, Pattern):
            return other._value
        return Pattern(other, self.rule.partition(":")[0], rules=self._value.rule_file())._value

    def _halo(self, halo: "Pattern | str") -> _native.Pattern:
        return halo._value if isinstance(halo, Pattern) else Pattern(halo).centre()._value

    def _template(
        self, live: "Pattern | str", dead: "Pattern | str | None", halo: "Pattern | str | None"
    ) -> tuple[_native.Pattern, _native.Pattern | None]:
        cells = self._operand(live)
        if halo is not None:
            return cells, cells.convolve(self._halo(halo), False)
        return cells, None if dead is None else self._operand(dead)

    @overload
    def __call__(self, orientation: str = ..., /) -> "Pattern": ...
    @overload
    def __call__(self, dx: SupportsIndex, dy: SupportsIndex, /) -> "Pattern": ...
    @overload
    def __call__(self, orientation: str, dx: SupportsIndex, dy: SupportsIndex, /) -> "Pattern": ...
    def __call__(self, *arguments: Any) -> "Pattern":
        """Orient the pattern, move it, or both."""
        match arguments:
            case dx, dy:
                return wrap(self._value.shift(dx, dy))
            case (orientation,):
                return wrap(self._value.orient(orientation))
            case orientation, dx, dy:
                return wrap(self._value.orient(orientation).shift(dx, dy))
            case ():
                return self.__copy__()
        raise TypeError('expected pattern(dx, dy), pattern("rot90") or pattern("rot90", dx, dy)')

    @overload
    def __getitem__(self, key: "NDArray[Any]") -> "NDArray[np.uint8]": ...  # type: ignore[overload-overlap]
    @overload
    def __getitem__(self, key: SupportsIndex | tuple[slice, slice]) -> "Pattern": ...
    @overload
    def __getitem__(self, key: tuple[SupportsIndex, SupportsIndex]) -> int: ...
    def __getitem__(self, key: Any) -> Any:
        if type(key) is int or (not isinstance(key, tuple) and getattr(key, "ndim", 0) == 0):
            return self.advance(key)
        if not isinstance(key, tuple):
            return _arrays.states_at(self._value, key)
        x, y = key
        if not isinstance(x, slice) and not isinstance(y, slice):
            return self._value.state(x, y)
        rectangle = self._rectangle(x, y)
        return wrap(self._value.crop(rectangle)) if rectangle else self - self

    def __setitem__(self, key: Any, value: Any) -> None:
        if not isinstance(key, tuple):
            self._paste(_arrays.from_coords(self._value, key, 1), _arrays.from_coords(self._value, key, value))
            return
        x, y = key
        if not isinstance(x, slice) and not isinstance(y, slice) and not isinstance(value, Pattern):
            self._value.set(x, y, value)
        elif isinstance(value, Pattern):
            self._paste(self[key]._value, value[key]._value)
        elif rectangle := self._rectangle(x, y):
            self._paste(self._value.crop(rectangle), _arrays.in_rectangle(self._value, rectangle, value))

    def _paste(self, erased: _native.Pattern, added: _native.Pattern) -> None:
        self._value = self._value.difference(erased).union(added)

    def _rectangle(self, columns: Any, rows: Any) -> list[int] | None:
        """Return the x, y, width and height of two slices, or None if it is empty. An open end stops at the cells."""
        box = self.bounding_box or [0, 0, 0, 0]
        starts, lengths = [], []
        for key, first, length in zip((columns, rows), box[:2], box[2:], strict=True):
            span = key if isinstance(key, slice) else slice(key, key + 1)
            if span.step not in (None, 1):
                raise RequestError("a slice of a pattern cannot have a step")
            starts.append(first if span.start is None else index(span.start))
            lengths.append((first + length if span.stop is None else index(span.stop)) - starts[-1])
        return starts + lengths if min(lengths) > 0 else None

    def __add__(self, other: "Pattern") -> "Pattern":
        return wrap(self._value.union(other._value)) if isinstance(other, Pattern) else NotImplemented

    def __sub__(self, other: "Pattern") -> "Pattern":
        return wrap(self._value.difference(other._value)) if isinstance(other, Pattern) else NotImplemented

    def __and__(self, other: "Pattern") -> "Pattern":
        return wrap(self._value.intersection(other._value)) if isinstance(other, Pattern) else NotImplemented

    def __xor__(self, other: "Pattern") -> "Pattern":
        return wrap(self._value.symmetric_difference(other._value)) if isinstance(other, Pattern) else NotImplemented

    def __iadd__(self, other: "Pattern") -> Self:
        self._value = (self + other)._value
        return self

    def __isub__(self, other: "Pattern") -> Self:
        self._value = (self - other)._value
        return self

    def __iand__(self, other: "Pattern") -> Self:
        self._value = (self & other)._value
        return self

    def __ixor__(self, other: "Pattern") -> Self:
        self._value = (self ^ other)._value
        return self

    __or__, __ior__ = __add__, __iadd__

    def __eq__(self, other: object) -> bool:
        return self._value.equals(other._value) if isinstance(other, Pattern) else NotImplemented

    def __le__(self, other: "Pattern") -> bool:
        return (self - other).empty()

    def __lt__(self, other: "Pattern") -> bool:
        return self <= other and self != other

    def __copy__(self) -> "Pattern":
        return wrap(self._value.copy())

    def __repr__(self) -> str:
        return f"<Pattern with population {self.population}, bounding box {self.bounding_box}, rule {self.rule}>"

    def _repr_html_(self) -> str:
        return _picture.figure(self._value)

    def _state(self) -> Any:
        return self._value.save()

    @classmethod
    def _from_state(cls, state: Any) -> Self:
        return cls(state)


def wrap(value: _native.Pattern) -> Pattern:
    """Make a `Pattern` that owns `value`."""
    pattern = object.__new__(Pattern)
    pattern._value = value
    return pattern
