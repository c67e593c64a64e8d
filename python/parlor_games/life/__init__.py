"""The Game of Life and other cellular automata: combine, run, identify and search for patterns."""

from ._census import Census, SoupSearch, merge, soup
from ._dask import soup_on_cluster
from ._operations import Simulation, chain, check, course, gen, identify, random_pattern, run
from ._pattern import Pattern
from ._types import ChainReport, CheckReport, CourseTest, IdentityReport, RunReport, Steps

__all__ = [
    "Census",
    "ChainReport",
    "CheckReport",
    "CourseTest",
    "IdentityReport",
    "Pattern",
    "RunReport",
    "Simulation",
    "SoupSearch",
    "Steps",
    "chain",
    "check",
    "course",
    "gen",
    "identify",
    "merge",
    "random_pattern",
    "run",
    "soup",
    "soup_on_cluster",
]
