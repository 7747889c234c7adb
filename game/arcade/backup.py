"""A whole profile as one file. An import is checked in full first, and only ever adds."""

import json
from typing import Any, NamedTuple

from game.arcade.profile import Profile
from game.arcade.records import Record
from game.arcade.settings import KEY as SETTING
from game.arcade.store import ASIDE
from game.core.errors import BadData, brief
from game.registry import GAMES
from game.replay import document
from game.replay.document import field
from game.replay.file import decode, is_link
from game.replay.link import pack, unpack
from game.replay.model import Replay, checked, play

KIND = "stackade-backup"


class Backup(NamedTuple):
    settings: dict[str, bool | int | str]
    bests: list[Record]
    runs: list[Record]
    unfinished: list[tuple[int, Replay]]
    set_aside: dict[str, str]


def export(profile: Profile) -> str:
    store = profile.store
    settings = {key.removeprefix(SETTING): store.read(key, _scalar) for key in store.keys(SETTING)}
    slots = (slot for game in GAMES for slot in profile.unfinished.slots(game))
    unfinished = [
        {"at": slot.head.at, "link": pack(run[0])}
        for slot in slots
        if (run := slot.load()) and slot.head
    ]
    fields = {
        "format": document.FORMAT,
        "kind": KIND,
        "settings": {name: value for name, value in settings.items() if value is not None},
        "bests": [best._asdict() for best in profile.records.bests()],
        "runs": [run._asdict() for run in profile.records.runs()],
        "unfinished": unfinished,
        "set_aside": {key.removeprefix(ASIDE): store.text(key) for key in store.keys(ASIDE)},
    }
    return json.dumps(fields, indent=1)


def open_file(data: bytes) -> Backup | Replay:
    """Read whichever of our two kinds of file this is."""
    text = decode(data)
    if is_link(text):
        return unpack(text)
    fields = document.read(text)
    return _checked(fields) if fields.get("kind") == KIND else checked(fields)


def merge(profile: Profile, backup: Backup) -> int:
    """Add what the profile lacks, and return how many things that was. Its own settings stay."""
    store, added = profile.store, 0
    for name, value in backup.settings.items():
        if store.text(SETTING + name) is None:
            store.write(SETTING + name, value)
            added += 1
    profile.settings.refresh()
    added += sum(map(profile.records.offer, backup.bests))
    added += sum(map(profile.records.keep, sorted(backup.runs, key=lambda run: run.at)))
    for at, replay in backup.unfinished:
        heads = (slot.head for slot in profile.unfinished.slots(replay.game))
        if not any(head and head.seed == replay.seed and head.at >= at for head in heads):
            profile.unfinished.new_slot().save(replay, play(replay), at)
            added += 1
    for key, text in backup.set_aside.items():
        store.keep_aside(key.rpartition(":")[0], text)
    return added


def _scalar(value: Any) -> bool | int | str:
    if not isinstance(value, bool | int | str):
        raise BadData(f"{brief(value)} cannot be a setting")
    return value


def _checked(fields: dict[str, Any]) -> Backup:
    aside = field(fields, "set_aside", dict)
    backup = Backup(
        settings={name: _scalar(value) for name, value in field(fields, "settings", dict).items()},
        bests=[Record.parse(best) for best in field(fields, "bests", list)],
        runs=[Record.parse(run) for run in field(fields, "runs", list)],
        unfinished=[
            (field(run, "at", int), unpack(field(run, "link", str)))
            for run in field(fields, "unfinished", list)
        ],
        set_aside={key: field(aside, key, str) for key in aside},
    )
    for run in backup.runs:
        if unpack(run.link).game != run.game:
            raise BadData("a run's replay is of another game")
    return backup
