"""Converts between patterns and NumPy arrays. NumPy is imported on first use, because that takes a while."""

from typing import TYPE_CHECKING, Any

from .._errors import RequestError
from .._native import Pattern

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

_MOST_ELEMENTS = 1 << 32


def cells(pattern: Pattern) -> "NDArray[np.int64]":
    """Return a row of x, y and state for each cell."""
    import numpy as np

    return np.frombuffer(pattern.cells(), np.int64).reshape(-1, 3)


def to_array(pattern: Pattern) -> "NDArray[np.uint8]":
    """Return the states in the bounding box."""
    import numpy as np

    left, top, width, height = pattern.bounding_box() or (0, 0, 0, 0)
    if width * height > _MOST_ELEMENTS:
        raise RequestError(f"the pattern is {width} by {height}, too large for an array; crop it with p[x0:x1, y0:y1]")
    states, (x, y, state) = np.zeros((height, width), np.uint8), cells(pattern).T
    states[y - top, x - left] = state
    return states


def states_at(pattern: Pattern, coords: Any) -> "NDArray[np.uint8]":
    """Return the state at each row of x and y."""
    import numpy as np

    return np.array([pattern.state(x, y) for x, y in _coords(coords).tolist()], np.uint8)


def from_coords(like: Pattern, coords: Any, states: Any) -> Pattern:
    """Return a pattern with these cells, and the rule of `like`."""
    import numpy as np

    places = _coords(coords)
    return like.with_cells(np.column_stack([places, np.broadcast_to(_integers(states), len(places))]))


def from_array(like: Pattern, states: Any, left: int = 0, top: int = 0) -> Pattern:
    """Return a pattern in which `states[0, 0]` is the cell (`left`, `top`), with the rule of `like`."""
    import numpy as np

    grid = _integers(states)
    if grid.ndim != 2:
        raise RequestError(f"expected an array of rows and columns, but it has the shape {grid.shape}")
    y, x = grid.nonzero()
    return from_coords(like, np.column_stack([x + left, y + top]), grid[y, x])


def in_rectangle(like: Pattern, rectangle: list[int], states: Any) -> Pattern:
    """Return a pattern that fills `rectangle` with one state, or with an array of them."""
    if isinstance(states, int):
        return like.filled(rectangle, states)
    import numpy as np

    left, top, width, height = rectangle
    return from_array(like, np.broadcast_to(states, (height, width)), left, top)


def _coords(coords: Any) -> "NDArray[np.int64]":
    places = _integers(coords)
    if places.size and places.shape[1:] != (2,):
        raise RequestError(f"expected a row of x and y for each cell, but the array has the shape {places.shape}")
    return places.reshape(-1, 2)


def _integers(values: Any) -> "NDArray[np.int64]":
    import numpy as np

    given = np.asarray(values)
    integers = given.astype(np.int64)
    if not np.array_equal(integers, given):
        raise RequestError("expected whole numbers that fit in 64 bits")
    return integers
