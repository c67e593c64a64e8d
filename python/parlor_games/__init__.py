"""Exact answers to three games: zombie rescue, darts and the Game of Life.

Each game is a module: `parlor_games.rescue`, `parlor_games.darts` and `parlor_games.life`. Each has a function for
each command of the `parlor` program. The command's flags are keyword arguments, and the result is a `Report` that
equals the command's JSON.
"""

from . import darts, life, rescue
from ._call import Input
from ._errors import InputError, LimitError, OptionError, ParlorError, ParlorWarning, RequestError, UnknownOptionError
from ._native import VERSION as _VERSION
from ._report import Report

__version__ = _VERSION

__all__ = [
    "Input",
    "InputError",
    "LimitError",
    "OptionError",
    "ParlorError",
    "ParlorWarning",
    "Report",
    "RequestError",
    "UnknownOptionError",
    "darts",
    "life",
    "rescue",
]
