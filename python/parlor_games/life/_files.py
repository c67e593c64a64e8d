"""Reads a pattern's file together with its rule files."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, TypeAlias

from .._call import Input, file

if TYPE_CHECKING:
    from .._native import File

Rules: TypeAlias = Input | Sequence[Input] | None


def pattern_file(pattern: Input, rules: Rules) -> "File":
    """Read `pattern`, the rule files beside it, and `rules`."""
    if rules is None and type(pattern) is str:
        return file("pattern", pattern)
    given: list[Input] = [Path(pattern).parent] if isinstance(pattern, os.PathLike) else []
    if isinstance(rules, Sequence) and not isinstance(rules, str | bytes):
        given += rules
    elif rules is not None:
        given.append(rules)
    return file("pattern", pattern, (file("rule file", found)[1] for item in given for found in _files_in(item)))


def _files_in(item: Input) -> Sequence[Input]:
    return sorted(Path(item).glob("*.rule")) if isinstance(item, os.PathLike) and Path(item).is_dir() else [item]
