"""What runs in the sandbox: it loads a user's bot, and answers the requests of `remote.py`."""

import io
import json
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from game.arcade.blockfall.studio.advice import in_words
from game.arcade.blockfall.studio.remote import MOST_PRINTED, MOST_PRINTS, Outcome
from game.blockfall.bots import BotError, Choose, View, bot_seed, load
from game.blockfall.versus import ladder
from game.bots import play_game
from game.replay.document import FORMAT

CUT = "… (the rest of what it prints for this move is left out)\n"


class Printer(io.TextIOBase):
    """Sends each line as it is printed, so that it is seen even if the bot never returns."""

    def __init__(self, send: Callable[[str], None]) -> None:
        self._send = send
        self._pending = ""
        self._room = self._messages = 0

    def allow(self, printing: bool) -> None:
        self._room, self._messages = MOST_PRINTED if printing else 0, 0

    def write(self, text: str) -> int:
        if self._room:
            kept = text[: self._room]
            self._pending += kept
            self._room -= len(kept)
            if "\n" in kept or not self._room:
                self.flush()
        return len(text)

    def flush(self) -> None:
        if text := self._pending:
            self._pending = ""
            self._messages += 1
            self._send(text)
            if self._messages == MOST_PRINTS or not self._room:
                self._room = 0
                self._send(CUT if text.endswith("\n") else f"\n{CUT}")


class Runner:
    _choose: Choose

    def __init__(self, send: Callable[[str], None]) -> None:
        self._send = send
        self._printer = Printer(lambda text: self._tell("printed", text=text))
        self._started = False

    def answer(self, text: str) -> None:
        request = json.loads(text)
        kind = request.pop("kind")
        if not self._started:
            self._started = True
            self._tell("started")
        try:
            with self._streams(printing=kind != "play"):
                answer = getattr(self, f"_do_{kind}")(**request)
        except BotError as error:
            calls = error.trace.rpartition("\n")[0]  # Its last line is the text again.
            text, trace = in_words(error)[:MOST_PRINTED], calls[-MOST_PRINTED // 4 :]
            self._tell("error", text=text, line=error.line or 0, trace=trace)
        else:
            self._tell("answer", **answer)

    def _do_load(self, source: str, name: str, seed: int) -> dict[str, Any]:
        self._choose = load(source, name, seed)
        return {}

    def _do_choose(self, view: dict[str, Any]) -> dict[str, Any]:
        return {"move": self._choose(View.from_data(view)).data()}

    def _do_play(
        self, source: str, name: str, seed: int, level: int, pieces: int
    ) -> dict[str, Any]:
        return play(load(source, name, bot_seed(seed)), seed, level, pieces)._asdict()

    @contextmanager
    def _streams(self, printing: bool) -> Iterator[None]:
        before = sys.stdin, sys.stdout, sys.stderr
        sys.stdin, sys.stdout, sys.stderr = io.StringIO(), self._printer, self._printer
        self._printer.allow(printing)
        try:
            yield
        finally:
            self._printer.flush()
            sys.stdin, sys.stdout, sys.stderr = before

    def _tell(self, kind: str, **fields: Any) -> None:
        self._send(json.dumps({"format": FORMAT, "kind": kind, **fields}))


def start(send: Callable[[str], None]) -> Callable[[str], None]:
    """The worker calls this once, and then calls the result with each request."""
    signal.signal(signal.SIGINT, _out_of_memory)  # The worker sends it for nothing else.
    return Runner(send).answer


def _out_of_memory(*_: object) -> None:
    raise MemoryError


def play(choose: Choose, seed: int, level: int, pieces: int) -> Outcome:
    rival = ladder.bot(level, bot_seed(seed, 1)) if level else None
    run = play_game(choose, rival, seed=seed, pieces=pieces)
    return Outcome(run.pieces, run.lines, run.attack, not run.over, run.winner == 0)
