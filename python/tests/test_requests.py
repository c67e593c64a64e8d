"""Sends the requests in tests/requests to the command and to the package, and expects the same outcome."""

import inspect
import json
import re
from pathlib import Path

import pytest
from conftest import ROOT

import parlor_games


def spelled(value):
    return ",".join(map(spelled, value)) if isinstance(value, list) else str(value)


def cases():
    for path in sorted(ROOT.glob("tests/requests/*.json")):
        for name, operation in json.loads(path.read_text()).items():
            for number, request in enumerate(operation["requests"]):
                yield pytest.param(path.stem, name, operation.get("flags"), request, id=f"{path.stem}-{name}-{number}")


@pytest.mark.filterwarnings("ignore::parlor_games.ParlorWarning")
@pytest.mark.parametrize(("game", "name", "flags", "row"), list(cases()))
def test_the_command_has_the_same_outcome(parlor, game, name, flags, row):
    options = row.get("options", {})
    words, values, stdin = [], [], ""
    for value in row.get("arguments", []):
        if isinstance(value, dict):
            word, value = "-", (stdin := value["text"])
        elif isinstance(value, str):
            word = value = Path("examples", game, value)
        else:
            word = value
        words.append(str(word))
        values.append(value)
    for option, value in options.items():
        words.append("--" + option.replace("_", "-") + ("" if value is True else f"={spelled(value)}"))
    printed = parlor(game, name, *words, *(["--json"] if flags is None else flags), stdin=stdin)
    function = getattr(getattr(parlor_games, game), name)

    if "error" not in row:
        answer = function(*values, **options)
        assert (answer.to_dict() == json.loads(printed.stdout)) if flags is None else (answer == printed.stdout)
        return
    assert printed.returncode == 2
    cause, line, column = re.search(r"^error: (.*)(?:\n *--> .*:(\d+):(\d+))?", printed.stderr, re.M).groups()
    message = re.sub(r"--([a-z-]+)", lambda flag: re.sub("^in$", "in_", flag[1].replace("-", "_")), cause)
    with pytest.raises(parlor_games.RequestError, match=f"(?i){row['error']}") as raised:
        function(*values, **options)
    assert str(raised.value).lower().endswith((f"line {line}, column {column}: " if line else "") + message.lower())


@pytest.mark.parametrize("game", ["rescue", "darts", "life"])
def test_each_command_has_a_function_and_each_keyword_is_an_option(parlor, game):
    commands = set(re.findall(r"^  ([a-z]+)  ", parlor(game, "--help").stdout, re.M))
    module = getattr(parlor_games, game)
    only_in_the_command = {"help", "kit", "rank", "watch"} | ({"grade"} if game == "life" else set())
    assert commands - set(module.__all__) <= only_in_the_command
    for name in commands - only_in_the_command:
        parameters = inspect.signature(getattr(module, name)).parameters.values()
        keywords = {it.name for it in parameters if it.kind == it.KEYWORD_ONLY} - {"on_progress", "threads"}
        flags = re.findall(r"--([a-z-]+)", parlor(game, name, "--help").stdout)
        assert {keyword.rstrip("_").replace("_", "-") for keyword in keywords} <= set(flags), name
