"""The exceptions, warnings and notes. The native module raises and sends them."""

import inspect
import logging
import warnings


class ParlorError(Exception):
    """The base of all of Parlor's exceptions."""

    def __str__(self) -> str:
        return str(self.args[0])


class RequestError(ParlorError, ValueError):
    """The request cannot be answered as it is. The command exits with 2 for these."""


class OptionError(RequestError):
    """An option is missing, has a bad value, or cannot be used with another. `option` is its name."""

    def __init__(self, message: str, option: str) -> None:
        super().__init__(message, option)
        self.option = option


class UnknownOptionError(RequestError, TypeError):
    """A keyword argument is not an option of the function."""


class InputError(RequestError):
    """A file has a fault.

    Attributes:
        line: The line number, counted from 1.
        column: The column, counted in characters from 1.
        excerpt: The text of the line, or the part of it around the fault.
        help: Advice on how to fix the fault.
        option: The name of an option that can fix the fault.
    """

    def __init__(
        self, message: str, line: int, column: int, excerpt: str, help: str | None, option: str | None
    ) -> None:
        super().__init__(message, line, column, excerpt, help, option)
        self.line, self.column, self.excerpt, self.help, self.option = line, column, excerpt, help, option
        if excerpt:
            self.add_note(f"{line} | {excerpt}")
        if help:
            self.add_note(f"help: {help}")


class LimitError(ParlorError):
    """The work was stopped, or reached a time or memory limit, before there was an answer."""


class ParlorWarning(UserWarning):
    """Something to know about an answer, such as a line of a file that was skipped."""


def warn(message: str) -> None:
    """Issue a warning that points at the caller's own code."""
    frame, level = inspect.currentframe(), 1
    while frame and frame.f_globals.get("__name__", "").startswith("parlor_games."):
        frame, level = frame.f_back, level + 1
    warnings.warn(message, ParlorWarning, stacklevel=level)


def note(message: str) -> None:
    """Log news that is not a problem, such as a rare find."""
    logging.getLogger("parlor_games").info(message)
