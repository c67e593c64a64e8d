"""The base of every result."""

import json
import re
from collections.abc import Callable, Mapping
from functools import cache
from typing import TYPE_CHECKING, Any, Self, get_args, get_origin, get_type_hints

from ._pickle import Picklable

Convert = Callable[[Any], Any]


class Report(Picklable, dict[str, Any]):
    """A result. It is a `dict` that equals the command's JSON, and each key is also an attribute.

    A list of reports is a table: pass it to `pandas.DataFrame`.
    """

    def __init__(self, data: Mapping[str, Any]) -> None:
        fields = _fields(type(self))
        for key, value in data.items():
            # A few reports are also options, and JavaScript spells the keys of those in camel case.
            name = key if key in fields else re.sub("[A-Z]", lambda capital: f"_{capital[0].lower()}", key)
            convert = fields.get(name)
            self[name] = convert(value) if convert else value

    @classmethod
    def _parse(cls, text: str) -> Self:
        return cls(json.loads(text))

    def to_dict(self) -> dict[str, Any]:
        """Return a copy that is made only of plain dicts, lists, strings and numbers."""
        copy: dict[str, Any] = json.loads(json.dumps(self))
        return copy

    if not TYPE_CHECKING:

        def __getattr__(self, name: str) -> Any:
            if name in _fields(type(self)):
                return self.get(name)
            raise AttributeError(f"{type(self).__name__!r} object has no attribute {name!r}", name=name, obj=self)

    def __dir__(self) -> list[str]:
        return [*super().__dir__(), *_fields(type(self))]

    def __repr__(self) -> str:
        fields = ", ".join(f"{name}={value!r}" for name, value in self.items())
        return f"{type(self).__name__}({fields})"

    def _state(self) -> Any:
        return self.to_dict(), vars(self)

    @classmethod
    def _from_state(cls, state: Any) -> Self:
        data, attributes = state
        report = cls(data)
        vars(report).update(attributes)
        return report


@cache
def _fields(report: type) -> dict[str, Convert | None]:
    return {name: _converter(hint) for name, hint in get_type_hints(report).items() if not name.startswith("_")}


def _converter(hint: Any) -> Convert | None:
    """Return the function that gives JSON the type `hint`, or `None` if the JSON has no reports in it."""
    kind = get_origin(hint)
    if kind is None:
        return hint if isinstance(hint, type) and issubclass(hint, Report) else None
    inner = next(filter(None, map(_converter, get_args(hint))), None)
    if inner is None:
        return None
    if kind is list:
        return lambda items: [inner(item) for item in items]
    if kind is dict:
        return lambda items: {key: inner(item) for key, item in items.items()}
    return lambda optional: None if optional is None else inner(optional)
