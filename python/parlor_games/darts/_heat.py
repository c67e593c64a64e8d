"""Heat maps, as NumPy arrays and as pictures."""

import json
import re
from typing import TYPE_CHECKING, Any, Self

from .. import _native
from .._call import NO_OPTIONS
from .._errors import RequestError
from .._notebook import png_url
from .._pickle import Picklable

if TYPE_CHECKING:
    from numpy.typing import ArrayLike, NDArray


class HeatMap(Picklable):
    """A value for each aim on a square around the board. A notebook draws it, with the best aims brightest.

    Attributes:
        values: A square array. Row 0 is at the top, and column 0 is at the left. `numpy.asarray` gives it too.
        radius: The distance from the centre to an edge of the square, in millimetres.
        higher_is_better: False if the values are expected turns.
    """

    def __init__(self, values: "ArrayLike", radius: float, higher_is_better: bool = True) -> None:
        import numpy as np

        self.values: NDArray[np.float64] = np.asarray(values, np.float64)
        self.radius, self.higher_is_better = radius, higher_is_better
        if self.values.ndim != 2 or self.values.shape[0] != self.values.shape[1]:
            raise RequestError(f"expected a square array, but it has the shape {self.values.shape}")

    @classmethod
    def _from_native(cls, values: list[float], radius: float, higher_is_better: bool) -> Self:
        import numpy as np

        return cls(np.reshape(values, (round(len(values) ** 0.5), -1)), radius, higher_is_better)

    @property
    def extent(self) -> tuple[float, float, float, float]:
        """The left, right, bottom and top in millimetres, for Matplotlib's `imshow`."""
        return -self.radius, self.radius, -self.radius, self.radius

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> "NDArray[Any]":
        return self.values.astype(dtype or self.values.dtype, copy=bool(copy))

    def __repr__(self) -> str:
        return f"<HeatMap of values from {self.values.min():.2f} to {self.values.max():.2f}>"

    def _repr_html_(self) -> str:
        least, most, radius = self.values.min(), self.values.max(), self.radius
        shares = (self.values - least) / (most - least or 1)
        levels = (255 * (shares if self.higher_is_better else 1 - shares)).round().astype("uint8")
        url = png_url(levels.tobytes(), len(levels), _native.heat_colours())
        board = json.loads(_native.darts("board", [], NO_OPTIONS))
        wires = "".join(re.findall(r'<\w+ class="(?:dark|light).*/>', board))
        numbers = "".join(re.findall("<text.*</text>", board))
        worst, best = (least, most) if self.higher_is_better else (most, least)
        return (
            f'<figure><svg viewBox="{-radius} {-radius} {2 * radius} {2 * radius}" width="460" role="img">'
            f'<image x="{-radius}" y="{-radius}" width="{2 * radius}" height="{2 * radius}" href="{url}"/>'
            f'<g fill="none" stroke="#fff" stroke-width="0.3">{wires}</g>'
            f'<g fill="#fff" font-size="14" text-anchor="middle" dominant-baseline="central">{numbers}</g></svg>'
            f"<figcaption>From {worst:.2f} (darkest) to {best:.2f} (brightest)</figcaption></figure>"
        )

    def _state(self) -> Any:
        return self.values, self.radius, self.higher_is_better

    @classmethod
    def _from_state(cls, state: Any) -> Self:
        return cls(*state)
