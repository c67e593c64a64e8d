"""Searches random patterns (soups), and counts the objects that remain."""

import json
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, Self, Unpack

from .. import _native
from .._call import NO_OPTIONS, Input, OnProgress, call, documented, file
from .._errors import RequestError
from .._notebook import frame
from .._pickle import Picklable
from . import _types as t
from ._pattern import Pattern

if TYPE_CHECKING:
    import pandas as pd


class Census(t.CensusReport):
    """The objects that a search found. Its JSON text is the form in which the command saves a search."""

    def to_frame(self) -> "pd.DataFrame":
        """Return a pandas table with a row for each code, the commonest first."""
        import pandas as pd

        rows = [
            {"count": count, "name": self.names.get(code), **self.details[code]} for code, count in self.census.items()
        ]
        return pd.DataFrame(rows, index=pd.Index(list(self.census), name="code"))

    def _repr_html_(self) -> str | None:
        # The pictures for a list of patterns need the list, so only its `SoupSearch` can draw them.
        return None if self.symmetry is None else SoupSearch.restore(self)._repr_html_()


def _saved(census: Census | Input) -> Input:
    return json.dumps(census) if isinstance(census, Census) else census


@documented
def soup(
    *, on_progress: OnProgress[int] = None, threads: int | None = None, **options: Unpack[t.SoupOptions]
) -> Census:
    """Run soups, and count the objects that remain. If it is stopped, return the counts so far.

    `on_progress` gets the number of soups searched.
    """
    return Census._parse(_native.life("soup", [], call(options, on_progress, threads)))


def merge(
    censuses: Iterable[Census | Input], *, on_progress: OnProgress[int] = None, threads: int | None = None
) -> Census:
    """Add up censuses, saved searches and apgsearch's hauls. A soup that is in several of them counts once."""
    if isinstance(censuses, str | bytes | Census):
        raise TypeError("expected a list of censuses")
    files = [file(f"census {number}", _saved(census)) for number, census in enumerate(censuses, 1)]
    return Census._parse(_native.life("merge", files, call({}, on_progress, threads)))


class SoupSearch(Picklable):
    """A search of soups. Each `run` adds to its counts, and after Ctrl-C it keeps the soups that were finished."""

    @documented
    def __init__(self, **options: Unpack[t.SoupSearchOptions]) -> None:
        """Make a search with no soups yet."""
        self._search = _native.SoupSearch(call(options))

    @classmethod
    def restore(cls, census: Census | Input) -> Self:
        """Continue a search from its census, or from a file that the command saved."""
        search = cls.__new__(cls)
        search._search = _native.SoupSearch.restore(file("census", _saved(census)))
        return search

    @classmethod
    @documented
    def of_patterns(
        cls,
        patterns: list[Pattern] | Input,
        *,
        on_progress: OnProgress[int] = None,
        threads: int | None = None,
        **options: Unpack[t.SoupOptions],
    ) -> Self:
        """Take a census of a list of patterns, or of a file of them. This search cannot be run further."""
        text = "".join(pattern.rle_string() for pattern in patterns) if isinstance(patterns, list) else patterns
        search = cls.__new__(cls)
        search._search = _native.SoupSearch.of_patterns(file("list", text), call(options, on_progress, threads))
        return search

    def run(
        self,
        count: float | None = None,
        *,
        time_limit: float | None = None,
        on_progress: OnProgress[int] = None,
        threads: int | None = None,
    ) -> Census:
        """Search the next `count` soups, or for `time_limit` seconds. Return the census of all the soups so far."""
        self._search.run(call({}, on_progress, threads, count=count, time_limit=time_limit))
        return self.report()

    def report(self) -> Census:
        """Return the census so far."""
        return Census._parse(self._search.report(NO_OPTIONS))

    def page(self) -> str:
        """Return the census as one HTML file, with a picture of each object."""
        return self._search.page(NO_OPTIONS)

    def haul(self) -> str:
        """Return the census as a haul, the file that apgsearch writes."""
        return self._search.haul(NO_OPTIONS)

    def _repr_html_(self) -> str:
        return frame(self.page())

    def _state(self) -> Any:
        census = self.report()
        if census.symmetry is None:
            raise RequestError("a search of a list of patterns cannot be pickled, but its report() can")
        return census

    @classmethod
    def _from_state(cls, state: Any) -> Self:
        return cls.restore(state)
