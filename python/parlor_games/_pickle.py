"""Gives every pickle a version number."""

from typing import Any, Self

from ._errors import RequestError

VERSION = 1


class Picklable:
    """A value whose pickle holds plain data and `VERSION`."""

    __slots__ = ()

    def _state(self) -> Any:
        raise NotImplementedError

    @classmethod
    def _from_state(cls, state: Any) -> Self:
        raise NotImplementedError

    def __reduce__(self) -> tuple[Any, ...]:
        return restore, (VERSION, type(self), self._state())


def restore(version: int, kind: type[Picklable], state: object) -> Picklable:
    """Load a pickle. Stored pickles name this function and the classes, so none of them may be renamed or moved."""
    if version > VERSION:
        raise RequestError(f"this pickle has version {version}, from a newer Parlor; this one reads version {VERSION}")
    return kind._from_state(state)
