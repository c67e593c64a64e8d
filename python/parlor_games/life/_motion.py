"""Finds the period, displacement and apgcode of a pattern, and remembers them for its shape."""

from typing import NamedTuple

from .. import _native
from .._call import NO_OPTIONS, file
from .._errors import RequestError
from ._types import IdentityReport


class Motion(NamedTuple):
    """How a periodic pattern repeats."""

    period: int
    displacement: tuple[int, int]
    apgcode: str | None


_MOST_SHAPES = 1 << 16
_known: dict[int, Motion] = {}


def periodic(pattern: _native.Pattern) -> Motion:
    """Return the motion of a still life, an oscillator or a spaceship. Raise `RequestError` for any other pattern."""
    key = pattern.behaviour_key()
    if not (motion := _known.get(key)):
        if len(_known) >= _MOST_SHAPES:
            _known.clear()
        motion = _known[key] = _find(pattern)
    return motion


def period(pattern: _native.Pattern) -> int:
    """Return the period of a periodic pattern, or of one that grows as a gun does."""
    try:
        return periodic(pattern).period
    except RequestError:
        if growth := _identify(pattern).period:
            return growth
        raise


def _identify(pattern: _native.Pattern) -> IdentityReport:
    return IdentityReport._parse(_native.life("identify", [file("pattern", pattern.save())], NO_OPTIONS))


def _find(pattern: _native.Pattern) -> Motion:
    if pattern.is_empty():
        return Motion(1, (0, 0), "xs0_0")
    found = _identify(pattern)
    if found.kind not in ("still_life", "oscillator", "spaceship") or found.period is None:
        raise RequestError(f"the pattern is not known to be periodic; life.identify gives its kind as {found.kind!r}")
    dx, dy = found.displacement or (0, 0)
    return Motion(found.period, (dx, dy), found.apgcode)
