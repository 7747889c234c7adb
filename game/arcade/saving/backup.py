"""A whole profile as one file. An import is checked first, and only ever adds.

The packed replays in it are not unpacked until they are opened: a few kilobytes of one can hold
hours of play, so only this keeps the cost of an import in step with the size of its file.
"""

import json
from typing import Any, NamedTuple

from game.arcade.saving import items
from game.arcade.saving.profile import Profile
from game.arcade.saving.records import Record
from game.arcade.saving.store import ASIDE
from game.arcade.saving.unfinished import KEPT_PER_GAME, Head
from game.arcade.settings import KEY as SETTING
from game.arcade.text import counted
from game.core.errors import BadData, brief
from game.registry import GAMES
from game.replay import document
from game.replay.document import field
from game.replay.file import decode, is_link
from game.replay.link import pack, unpack
from game.replay.model import Replay, checked

KIND = "stackade-backup"
MAX_ITEMS = 25_000
"""More than a browser's storage can hold."""
_PARTS = {"settings": dict, "bests": list, "runs": list, "unfinished": dict, "set_aside": dict}


class Backup(NamedTuple):
    settings: dict[str, bool | int | str]
    bests: list[Record]
    runs: list[Record]
    unfinished: dict[str, list[Head]]
    """By game."""
    set_aside: dict[str, str]
    items: dict[str, items.Item]


def export(profile: Profile) -> str:
    store = profile.store
    settings = {key.removeprefix(SETTING): store.read(key, _scalar) for key in store.keys(SETTING)}
    unfinished = {
        game: [
            slot.head._replace(chunks=0, tail=pack(run[0]))._asdict()
            for slot in profile.unfinished.slots(game)
            if (run := slot.load()) and slot.head
        ]
        for game in GAMES
    }
    fields = {
        "format": document.FORMAT,
        "kind": KIND,
        "settings": {name: value for name, value in settings.items() if value is not None},
        "bests": [best._asdict() for best in profile.records.bests()],
        "runs": [run._asdict() for run in profile.records.runs()],
        "unfinished": unfinished,
        "items": {name: item._asdict() for name, item in items.exported(store).items()},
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
    """Add what the profile lacks, and return how many things that was. All its own things stay."""
    store, records, added = profile.store, profile.records, 0

    def comparable(record: Record) -> bool:
        """A score that passes for a time would beat the best by being lower."""
        best = records.best(record.game, record.category)
        return best is None or best.timed == record.timed

    with store.sparing():  # In the order in which they would be missed, should room run out.
        added += sum(map(records.offer, filter(comparable, backup.bests)))
        for name, value in backup.settings.items():
            if store.text(SETTING + name) is None:
                store.write(SETTING + name, value)
                added += 1
        added += sum(items.merge(store, *named) for named in backup.items.items())
        for game, heads in backup.unfinished.items():
            latest = sorted(heads, key=lambda head: head.at)[-KEPT_PER_GAME:]
            added += sum(profile.unfinished.adopt(game, head) for head in latest)
        added += sum(map(records.keep, filter(comparable, backup.runs)))
        for key, text in backup.set_aside.items():
            store.keep_aside(key.rpartition(":")[0], text)
    profile.settings.refresh()
    return added


def outcome(profile: Profile, added: int) -> str:
    """What to tell the player after `merge`."""
    imported = f"Imported {counted(added, 'new items')}."
    if profile.store.all_saved:
        return f"{imported} Nothing here was lost."
    return f"{imported} Storage is full or blocked, so some will last only for this visit."


def _scalar(value: Any) -> bool | int | str:
    if not isinstance(value, bool | int | str):
        raise BadData(f"{brief(value)} cannot be a setting")
    return value


def _checked(fields: dict[str, Any]) -> Backup:
    settings, bests, runs, unfinished, aside = (field(fields, *part) for part in _PARTS.items())
    saved = field({"items": {}} | fields, "items", dict)
    if sum(map(len, (settings, bests, runs, aside, saved))) > MAX_ITEMS:
        raise BadData(f"it holds more than {MAX_ITEMS:,} items")
    for game in unfinished.keys() - GAMES.keys():
        raise BadData(f"unknown game {brief(game)}")
    return Backup(
        settings={name: _scalar(value) for name, value in settings.items()},
        bests=[Record.parse(best) for best in bests],
        runs=[Record.parse(run) for run in runs],
        unfinished={
            game: [Head.parse(head) for head in field(unfinished, game, list)]
            for game in unfinished
        },
        set_aside={key: field(aside, key, str) for key in aside},
        items={name: items.Item.parse(item) for name, item in saved.items()},
    )
