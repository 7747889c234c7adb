"""The replay itself. One that `checked` returns is legal: playing it cannot raise."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple, TypeAlias

from game.core.engine import Engine, Options
from game.core.errors import BadData, brief
from game.registry import engine_class
from game.replay.document import FORMAT, field
from game.replay.limits import MAX_DURATION_MS, MAX_INPUTS

Input: TypeAlias = tuple[int, str]
"""A game time and the action applied at it."""


class Replay(NamedTuple):
    game: str
    seed: int
    options: Options
    inputs: Sequence[Input]
    end: int
    score: int
    """A claim. Only playing the inputs gives the truth."""

    @staticmethod
    def of(engine: Engine, inputs: Sequence[Input]) -> "Replay":
        """The replay of the run that these inputs brought `engine` through."""
        options = {k: v for k, v in engine.options.items() if v != engine.defaults[k]}
        return Replay(engine.name, engine.seed, options, inputs, engine.time, engine.score)

    def start(self) -> Engine:
        """A new engine at time 0 of this run."""
        return engine_class(self.game)(self.seed, self.options)

    def fields(self) -> dict[str, Any]:
        return {"format": FORMAT, **self._asdict()}


def feed(engine: Engine, inputs: Iterable[Input]) -> None:
    advance, apply = engine.advance, engine.apply
    for time, action in inputs:
        advance(time)
        apply(action)


def play(replay: Replay) -> Engine:
    """Run the whole replay, and return the engine as it ends."""
    engine = replay.start()
    feed(engine, replay.inputs)
    engine.advance(replay.end)
    return engine


def checked(fields: dict[str, Any]) -> Replay:
    """Turn the fields of a file or link into a replay, or raise BadData naming the fault."""
    fields = {"seed": 0, "options": {}, **fields}
    replay = Replay(
        game=field(fields, "game", str),
        seed=field(fields, "seed", int),
        options=field(fields, "options", dict),
        inputs=field(fields, "inputs", list),
        end=field(fields, "end", int),
        score=field(fields, "score", int),
    )
    if len(replay.inputs) > MAX_INPUTS:
        raise BadData(f"it has more than {MAX_INPUTS:,} inputs")
    if not 0 <= replay.end <= MAX_DURATION_MS:
        raise BadData(f"'end' is {brief(replay.end)}; a run lasts 0 to {MAX_DURATION_MS:,} ms")
    try:
        engine = replay.start()
    except ValueError as error:
        raise BadData(str(error)) from None
    _check_inputs(fields["inputs"], engine, replay.end)
    return replay


def _check_inputs(inputs: list[Any], engine: Engine, end: int) -> None:
    """Check each input, and make it a tuple in place so that a long run is not held twice."""
    actions = {action: action for action in engine.actions}
    previous = 0
    for index, pair in enumerate(inputs):
        try:
            time, action = pair
        except (TypeError, ValueError):
            time = action = None
        if type(time) is not int or type(action) is not str:
            fault = f"must be [whole milliseconds, action], not {brief(pair)}"
        elif action not in actions:
            fault = f"has the unknown action {brief(action)} for {engine.name}"
        elif time < previous:
            fault = f"is out of order: its time {brief(time)} comes before {previous}"
        elif time > end:
            fault = f"is out of order: its time {brief(time)} comes after the end, {end}"
        else:
            inputs[index] = time, actions[action]
            previous = time
            continue
        raise BadData(f"input {index + 1} {fault}")
