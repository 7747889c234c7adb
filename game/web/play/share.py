"""A finished run as a download: its replay file, or a picture."""

from typing import Any

from game.arcade.play import challenge
from game.arcade.text import headline
from game.core.engine import Engine
from game.replay.file import dumps
from game.replay.model import Replay
from game.web import dom
from game.web.shell import files
from game.web.view import View

WIDTH, HEIGHT, MARGIN = 1200, 630, 56
STAGE_WIDTH = 480
TEXT_WIDTH = WIDTH - STAGE_WIDTH - 2 * MARGIN
MOST_STATS, STAT_PITCH, STAT_WIDTH = 6, 205, 180


def save_file(replay: Replay) -> None:
    files.save_json(f"stackade-{replay.game}-{replay.score}.json", dumps(replay))


def picture_name(engine: Engine) -> str:
    return f"stackade-{engine.name}-{engine.score}.png"


def save_picture(view: View[Any], *, record: bool) -> None:
    name = picture_name(view.engine)
    dom.when(
        draw_picture(view, record=record),
        lambda blob: files.save(name, blob),
        lambda _: view.app.notices.tell("This browser could not make the picture."),
    )


def draw_picture(view: View[Any], *, record: bool) -> dom.Js:
    """Returns a promise of a PNG."""
    engine, summary = view.engine, view.summary()
    canvas = dom.window.OffscreenCanvas.new(WIDTH, HEIGHT)
    context = canvas.getContext("2d")

    def write(
        text: str, x: int, y: int, size: int, colour: str, weight: int = 600, room: int = TEXT_WIDTH
    ) -> None:
        context.font = f"{weight} {size}px {dom.token('--font')}"
        context.fillStyle = dom.token(colour)
        context.fillText(text, x, y, room)

    context.fillStyle = dom.token("--surface")
    context.fillRect(0, 0, WIDTH, HEIGHT)
    write(challenge.title(engine), MARGIN, 100, 40, "--ink")
    write(summary.title + (" · New best" if record else ""), MARGIN, 148, 28, "--ink-soft", 400)
    write(summary.figure or headline(engine), MARGIN, 290, 128, "--accent", 800)
    for index, (label, value) in enumerate(summary.stats[:MOST_STATS]):
        x, y = MARGIN + index % 3 * STAT_PITCH, 360 + index // 3 * 88
        write(label, x, y, 20, "--ink-soft", 400, STAT_WIDTH)
        write(value, x, y + 38, 32, "--ink", room=STAT_WIDTH)
    write("Stackade", MARGIN, HEIGHT - 48, 28, "--ink-soft", 700)

    context.translate(WIDTH - STAGE_WIDTH, 0)
    context.beginPath()
    context.rect(0, 0, STAGE_WIDTH, HEIGHT)
    context.clip()
    context.fillStyle = dom.token("--stage")
    context.fill()
    view.paint(context, STAGE_WIDTH, HEIGHT)
    return canvas.convertToBlob()
