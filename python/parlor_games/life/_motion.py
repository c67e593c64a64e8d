"""Finds the period, displacement and apgcode of a pattern, and remembers them for its shape."""

from collections.abc import Callable
from typing import TypeVar

from .. import _native
from .._call import NO_OPTIONS, file
from .._errors import RequestError
from ._types import IdentityReport

Answer = TypeVar("Answer")

_MOST_SHAPES = 1 << 16


def _remembered(find: Callable[[_native.Pattern], Answer]) -> Callable[[_native.Pattern], Answer]:
    known: dict[int, Answer] = {}

    def look_up(pattern: _native.Pattern) -> Answer:
        key = pattern.behaviour_key()
        if (answer := known.get(key)) is None:
            if len(known) >= _MOST_SHAPES:
                known.clear()
            answer = known[key] = find(pattern)
        return answer

    return look_up


@_remembered
def motion(pattern: _native.Pattern) -> tuple[int, tuple[int, int]]:
    """Return the period and displacement of a periodic pattern. Raise `RequestError` for any other pattern."""
    if short := pattern.short_motion():
        return short
    if pattern.is_empty():
        return 1, (0, 0)
    found = _identify(pattern)
    if found.kind not in ("still_life", "oscillator", "spaceship") or found.period is None:
        raise RequestError(f"the pattern is not known to be periodic; life.identify gives its kind as {found.kind!r}")
    dx, dy = found.displacement or (0, 0)
    return found.period, (dx, dy)


def period(pattern: _native.Pattern) -> int:
    """Return the period of a periodic pattern, or of one that grows as a gun does."""
    try:
        return motion(pattern)[0]
    except RequestError:
        if growth := _identify(pattern).period:
            return growth
        raise


@_remembered
def apgcode(pattern: _native.Pattern) -> str:
    """Return the apgcode of a periodic pattern."""
    if pattern.is_empty():
        return "xs0_0"
    if pattern.short_motion() and (code := pattern.short_apgcode()):
        return code
    motion(pattern)
    if code := _identify(pattern).apgcode:
        return code
    raise RequestError("the pattern has no apgcode, because it is too large or its rule has none")


def _identify(pattern: _native.Pattern) -> IdentityReport:
    return IdentityReport._parse(_native.life("identify", [file("pattern", pattern.save())], NO_OPTIONS))
