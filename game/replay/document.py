"""Read JSON that anyone may have written, at bounded cost, failing only with BadData."""

import json
from typing import Any

from game.core.errors import BadData, brief
from game.replay.limits import MAX_INPUTS, MAX_NESTING

FORMAT = 1
_SPARE_VALUES = 50_000
_TOO_DEEP = f"it is nested more than {MAX_NESTING} deep"
_KINDS = {
    int: "a whole number",
    str: "text",
    bool: "true or false",
    list: "a list",
    dict: "an object",
}


class NewerFormat(BadData):
    """The data may be sound, but only a later release can tell."""


def read(text: str) -> dict[str, Any]:
    """Parse a JSON object whose `format` is ours."""
    # Parsed values take far more memory than their text, so count them before making them.
    if (
        text.count("[") > MAX_INPUTS + _SPARE_VALUES
        or text.count(",") > 2 * MAX_INPUTS + _SPARE_VALUES
        or text.count(":") > 4 * _SPARE_VALUES
    ):
        raise BadData(f"it holds too many values; the limit is {MAX_INPUTS:,} inputs")
    try:
        fields = json.loads(text)
    except RecursionError:
        raise BadData(_TOO_DEEP) from None
    except json.JSONDecodeError as error:
        raise BadData(f"it is cut off or is not JSON ({error})") from None
    except ValueError:
        raise BadData("it holds a number with too many digits") from None
    version = field(fields, "format", int)
    if version > FORMAT:
        raise NewerFormat(f"format {brief(version)} is from a newer release; this reads {FORMAT}")
    if version != FORMAT:
        raise BadData(f"unknown format {brief(version)}")
    # Inputs are many, and their reader checks the exact shape of each.
    _check_nesting([value for name, value in fields.items() if name != "inputs"])
    return dict(fields)


def field(fields: object, name: str, kind: type) -> Any:
    """The value under `name`, which must be exactly of this kind: true is not a number."""
    if not isinstance(fields, dict):
        raise BadData(f"expected a JSON object with {name!r}, not {brief(fields)}")
    if name not in fields:
        raise BadData(f"{name!r} is missing")
    if type(fields[name]) is not kind:
        raise BadData(f"{name!r} must be {_KINDS[kind]}, not {brief(fields[name])}")
    return fields[name]


def _check_nesting(values: list[Any]) -> None:
    for _ in range(MAX_NESTING - 1):
        values = [
            inner
            for value in values
            if isinstance(value, list | dict)
            for inner in (value.values() if isinstance(value, dict) else value)
        ]
    if any(isinstance(value, list | dict) for value in values):
        raise BadData(_TOO_DEEP)
