"""What a player is told about a bad link or file has no parser's text and no Python in it."""

import re

import pytest

from game import BadData
from game.arcade.saving import backup
from tests.arcade.test_solo import opened

JARGON = re.compile(r"Expecting|char \d|column \d|''|\b(None|True|False|\w*Error)\b|\d\.0\b|\^|b'")


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "it is empty"),
        (b"Dear Stackade", "see line 1"),
        (b"\x89PNG\r\n\x1a\n", "see line 1"),
        (b'{\n"format": 1,\n"game": ', "cut off"),
        (b"[]", "does not come from Stackade"),
        (b"null", "does not come from Stackade"),
        (b'{"name": "another program"}', "does not come from Stackade"),
        (b'{"format": null}', "not null"),
        (b'{"format": true}', "not true"),
        (b'{"format": ""}', "not (blank)"),
    ],
)
def test_a_bad_file(data, cause):
    with pytest.raises(BadData) as refusal:
        backup.open_file(data)
    assert cause in str(refusal.value)
    assert not JARGON.search(str(refusal.value))


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("mode=", "unknown mode (blank)"),
        ("mode=true", "unknown mode true"),
        ("seed=x", "the seed must be a whole number"),
        ("mode=marathon&level=", "from 1 to 15, not (blank)"),
        ("mode=custom&goal=1001", "from 0 to 1000, not 1001"),
        ("mode=custom&hold=0", "true or false, not 0"),
        ("mode=sprint&goal=7", "one of 20, 40, 100"),
    ],
)
def test_a_bad_link_still_opens_the_game(device, told, options, cause):
    assert opened(device, f"blockfall?{options}").engine.options["mode"] == "classic"
    (message,) = told
    assert cause in message
    assert not JARGON.search(message)
