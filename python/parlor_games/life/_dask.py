"""A soup search on a Dask cluster.

A soup depends only on its seed and its number. So a range of soups is a pure task, and Dask can run it again if its
worker dies.
"""

from itertools import islice
from numbers import Real
from typing import TYPE_CHECKING, Any, Unpack

from .._call import OnProgress, documented
from .._errors import OptionError
from . import _types as t
from ._census import Census, merge, soup

if TYPE_CHECKING:
    from distributed import Client

# The scheduler holds only this many tasks at a time, however long the search is.
_MOST_TASKS = 4096

# Finished parts are merged when there are this many, which limits their memory.
_MOST_PARTS = 64


@documented
def soup_on_cluster(
    client: "Client",
    count: float,
    *,
    batch: int = 100_000,
    on_progress: OnProgress[int] = None,
    threads: int | None = 1,
    **options: Unpack[t.SoupSearchOptions],
) -> Census:
    """Do the same as `soup`, on the workers of a Dask `client`. Each worker needs `parlor-games` too.

    Each task searches `batch` soups on `threads` threads. Dask runs a task for each core, so the default here is one
    thread. `on_progress` gets the number of soups that have been collected. If it returns False, the result is the
    census of those soups.
    """
    for name, number, least in ("count", count, 0), ("batch", batch, 1):
        if not isinstance(number, Real) or float(number) < least or number % 1:
            raise OptionError(f"expected {name} to be a whole number from {least} up", name)
    # An empty search checks the options here, and chooses the seed if none was given.
    parts = [soup(count=0, **options)]
    (soups,) = parts[0].ranges or []
    shared: dict[str, Any] = {**options, "seed": soups.seed, "threads": threads}
    end = soups.start + int(count)
    tasks = (
        client.submit(soup, **shared | {"start": start, "count": min(batch, end - start)}, pure=False)
        for start in range(soups.start, end, int(batch))
    )
    # The parts are collected in order, so the census never has a gap.
    running = list(islice(tasks, _MOST_TASKS))
    try:
        while running:
            parts.append(running[0].result())
            running = [*running[1:], *islice(tasks, 1)]
            if len(parts) == _MOST_PARTS:
                parts = [merge(parts)]
            if on_progress and on_progress(sum(part.soups for part in parts)) is False:
                break
    finally:
        client.cancel(running)
    census = merge(parts)
    census["complete"] = census.soups == count
    return census
