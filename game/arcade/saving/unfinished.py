"""Runs in progress, saved as they are played.

A save costs the same however long the run is. Under `live:<game>:<id>` is a head, rewritten each
time, with the latest inputs; full chunks of earlier ones are written once, under `part:`. Beside
them is a checkpoint of the engine, which only spares replaying them: without it nothing is lost.
"""

from typing import Any, NamedTuple

from game.arcade.saving.records import LAST_DATE_MS
from game.arcade.saving.store import Store
from game.core.engine import Engine
from game.core.errors import BadData
from game.replay.document import field
from game.replay.model import Input, Replay, checked, feed

CHUNK = 400
KEPT_PER_GAME = 16


class Head(NamedTuple):
    category: str
    seed: int
    at: int
    chunks: int
    tail: str
    record: bool
    """Whether the run has set the best. One that only equals it has not."""

    @staticmethod
    def parse(value: Any) -> "Head":
        kinds = (str, int, int, int, str, bool)
        head = Head(*(field(value, *pair) for pair in zip(Head._fields, kinds, strict=True)))
        if head.chunks < 0 or not 0 <= head.at <= LAST_DATE_MS:
            raise BadData("a saved run's length or date is out of range")
        return head


class Slot:
    """Where one tab saves one run.

    Another tab may open the same run. Whichever finds that the head is no longer its own moves to
    a new slot as soon as it has played on, so that neither overwrites the other.
    """

    def __init__(self, store: Store, build: str, name: str = "", head: Head | None = None) -> None:
        self.name = name
        self.head = head
        self._store = store
        self._build = build
        self._reached: tuple[int, int] | None = None

    def save(self, replay: Replay, engine: Engine, at: int, *, record: bool = False) -> None:
        from game.replay.link import pack  # Not needed before the first frame.

        def part(start: int) -> str:
            return pack(replay._replace(inputs=replay.inputs[start : start + CHUNK]))

        reached = len(replay.inputs), replay.end
        if not self._is_ours():
            if reached == self._reached and self._store.text(f"live:{self.name}") is not None:
                return  # A copy would add nothing, and would be reopened in place of the later run.
            self.name, self.head = _free_name(self._store, replay.game, at), None
        self._reached = reached
        written = self.head.chunks if self.head else 0
        chunks = len(replay.inputs) // CHUNK
        for index in range(written, chunks):
            self._store.write(self._part(index), part(index * CHUNK))
        if chunks > written:
            self._store.write(self._part("state"), self._checkpoint(engine, len(replay.inputs)))
        tail = part(chunks * CHUNK)
        self.head = Head(engine.category or "", replay.seed, at, chunks, tail, record)
        # The stored head must never count a chunk that is not stored.
        self._store.write(f"live:{self.name}", self.head._asdict(), after=self._part(""))

    def load(self) -> tuple[Replay, Engine] | None:
        """The run, and the engine at its end. One that cannot be read is set aside."""
        from game.replay.link import unpack

        if self.head is None:
            return None
        try:
            tail = unpack(self.head.tail)
            inputs: list[Input] = []
            for index in range(self.head.chunks):
                chunk = self._store.read(self._part(index), lambda text: unpack(_text(text)))
                if chunk is None:
                    raise BadData("part of the run is missing")
                inputs += chunk.inputs
            replay = checked(tail.fields() | {"inputs": [*inputs, *tail.inputs]})
            if not self.name.startswith(f"{replay.game}:"):
                raise BadData("the run is of another game")
        except BadData:
            for key in self._keys():
                self._store.set_aside(key)
            return None
        done, engine = self._restore(replay)
        feed(engine, replay.inputs[done:])
        engine.advance(replay.end)
        return replay, engine

    def discard(self) -> None:
        if self._is_ours():
            for key in self._keys():
                self._store.remove(key)
        self.head = None

    def _is_ours(self) -> bool:
        return bool(self.head) and self._store.read(f"live:{self.name}", Head.parse) == self.head

    def _part(self, index: int | str) -> str:
        return f"part:{self.name}:{index}"

    def _keys(self) -> list[str]:
        return [f"live:{self.name}", *self._store.keys(self._part(""))]

    def _checkpoint(self, engine: Engine, done: int) -> dict[str, Any]:
        from game.arcade.saving import checkpoint

        return {"build": self._build, "inputs": done, "engine": checkpoint.dump(engine)}

    def _restore(self, replay: Replay) -> tuple[int, Engine]:
        """The latest engine at hand, and how many inputs it has had."""

        def parse(value: Any) -> tuple[int, Engine] | None:
            from game.arcade.saving import checkpoint

            done = field(value, "inputs", int)
            if field(value, "build", str) != self._build or not 0 <= done <= len(replay.inputs):
                return None
            engine = checkpoint.load(field(value, "engine", str), replay.game)
            following = replay.inputs[done][0] if done < len(replay.inputs) else replay.end
            return (done, engine) if engine.time <= following else None

        return self._store.read(self._part("state"), parse) or (0, replay.start())


def _free_name(store: Store, game: str, at: int) -> str:
    name = f"{game}:{at}"
    while store.text(f"live:{name}") is not None:
        name += "+"
    return name


def _text(value: Any) -> str:
    if not isinstance(value, str):
        raise BadData("expected a packed replay")
    return value


class Unfinished:
    def __init__(self, store: Store, build: str) -> None:
        """`build` names this release's code: a checkpoint is only good for the one that made it."""
        self._store = store
        self._build = build

    def new_slot(self) -> Slot:
        return Slot(self._store, self._build)

    def slots(self, game: str) -> list[Slot]:
        """The game's saved runs, the latest first."""
        keys = self._store.keys(f"live:{game}:")
        heads = ((self._store.read(key, Head.parse), key.removeprefix("live:")) for key in keys)
        found = sorted(((head.at, name, head) for head, name in heads if head), reverse=True)
        return [Slot(self._store, self._build, name, head) for _, name, head in found]

    def adopt(self, game: str, head: Head) -> bool:
        """Keep a run that is all in its head's tail, unless it is here already, or further on."""
        for here in (slot.head for slot in self.slots(game)):
            same = here and (here.category, here.seed) == (head.category, head.seed)
            if here and same and here.at >= head.at:
                return False
        self._store.write(f"live:{_free_name(self._store, game, head.at)}", head._asdict())
        return True

    def trim(self, game: str) -> None:
        for slot in self.slots(game)[KEPT_PER_GAME:]:
            slot.discard()
