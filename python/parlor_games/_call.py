"""Converts arguments for the native module, and documents the options of each function."""

import inspect
import json
import keyword
import os
import textwrap
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any, Protocol, TypeAlias, TypeVar, get_args, get_type_hints

from ._errors import OptionError

if TYPE_CHECKING:
    from ._native import Call, File


class Table(Protocol):
    """A table such as a pandas `DataFrame`."""

    def to_csv(self, *, index: bool) -> str:
        """Return the table as CSV."""


Input: TypeAlias = str | bytes | os.PathLike[str] | Table
"""A file: its text, its bytes, its `pathlib.Path`, or a `DataFrame` in place of a CSV file."""

Progress = TypeVar("Progress")
OnProgress: TypeAlias = Callable[[Progress], object] | None
"""A function that is called up to twenty times a second. It stops the work by returning `False`."""

Function = TypeVar("Function", bound=Callable[..., Any])

NO_OPTIONS: "Call" = ({}, None, None)

_SHARED_HELP = {
    "on_progress": "A function that is called up to twenty times a second. It stops the work by returning False.",
    "rules": "Golly's .rule files, or folders of them. Those beside a pattern's Path are found too.",
    "threads": "The number of threads. The default is one for each core.",
}


def call(
    options: Mapping[str, object],
    on_progress: OnProgress[Any] = None,
    threads: int | None = None,
    progress_type: Callable[[Any], object] = lambda progress: progress,
    /,
    **arguments: object,
) -> "Call":
    """Spell each option and each positional argument as the command's flags would. `None` leaves one out."""
    if on_progress is not None and not callable(on_progress):
        raise OptionError("expected on_progress to be a function", "on_progress")
    texts = {
        name + "_" * keyword.iskeyword(name): _spell(value)
        for name, value in {**options, **arguments}.items()
        if value is not None
    }
    listener = None if on_progress is None else lambda text: on_progress(progress_type(json.loads(text)))
    return texts, None if threads is None else _spell(threads), listener


def _spell(value: object) -> str:
    if hasattr(value, "tolist"):
        value = value.tolist()
    match value:
        case bool():
            return str(value).lower()
        case float() if value.is_integer() and abs(value) < 1e16:
            return str(int(value))
        case Mapping():
            return ",".join(f"{key}={_spell(item)}" for key, item in value.items())
        case Iterable() if not isinstance(value, str | bytes):
            return ",".join(map(_spell, value))
    return str(value)


def file(name: str, given: Input, rules: Iterable[bytes] = ()) -> "File":
    """Read `given`, which is the argument `name`."""
    if isinstance(given, str):
        return f"<{name}>", given.encode(), list(rules)
    if isinstance(given, bytes | bytearray | memoryview):
        return f"<{name}>", bytes(given), list(rules)
    if isinstance(given, os.PathLike):
        return os.fspath(given), Path(given).read_bytes(), list(rules)
    if hasattr(given, "to_csv"):
        return file(name, given.to_csv(index=False))
    raise TypeError(f"expected the {name} as a str, bytes or a Path, not {type(given).__name__}")


def documented(function: Function) -> Function:
    """Add each option of `**options: Unpack[...]` to the function's signature and docstring, for `help()`."""
    signature = inspect.signature(function)
    *parameters, rest = signature.parameters.values()
    (options,) = get_args(rest.annotation)
    helps = {}
    for name, annotated in get_type_hints(options, include_extras=True).items():
        is_required = len(get_args(annotated)) == 1
        hint, helps[name] = get_args(get_args(annotated)[0] if is_required else annotated)
        default = rest.empty if is_required else None
        if name not in signature.parameters:
            parameters.append(inspect.Parameter(name, rest.KEYWORD_ONLY, default=default, annotation=hint))
    helps |= {name: text for name, text in _SHARED_HELP.items() if name in signature.parameters}
    lines = (textwrap.fill(f"{name}: {text}", 96, subsequent_indent="    ") for name, text in helps.items())
    summary = inspect.cleandoc(function.__doc__ or "")
    function.__doc__ = f"{summary}\n\nKeyword Args:\n" + textwrap.indent("\n".join(lines), "    ")
    function.__signature__ = signature.replace(parameters=parameters)  # type: ignore[attr-defined]
    return function
