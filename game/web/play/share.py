"""A finished run as a download: its replay file, or a picture."""

from typing import TYPE_CHECKING

from game.arcade.text import headline, run_name
from game.replay.file import dumps
from game.web import dom
from game.web.shell import files

if TYPE_CHECKING:
    from game.web.play.screen import PlayScreen

WIDTH, HEIGHT, MARGIN = 1200, 630, 56
STAGE_WIDTH = 480
MOST_STATS = 6


def save_file(screen: "PlayScreen") -> None:
    files.save_json(_file_name(screen, "json"), dumps(screen.session.replay(dom.stamp())))


def save_picture(screen: "PlayScreen") -> None:
    engine, summary = screen.session.engine, screen.view.summary()
    canvas = dom.window.OffscreenCanvas.new(WIDTH, HEIGHT)
    context = canvas.getContext("2d")

    def write(text: str, x: int, y: int, size: int, colour: str, weight: int = 600) -> None:
        context.font = f"{weight} {size}px {dom.token('--font')}"
        context.fillStyle = dom.token(colour)
        context.fillText(text, x, y, WIDTH - STAGE_WIDTH - 2 * MARGIN)

    context.fillStyle = dom.token("--surface")
    context.fillRect(0, 0, WIDTH, HEIGHT)
    write(run_name(engine.name, engine.category), MARGIN, 100, 40, "--ink")
    record = " · New best" if screen.kept.is_record else ""
    write(summary.title + record, MARGIN, 148, 28, "--ink-soft", 400)
    write(headline(engine), MARGIN, 290, 128, "--accent", 800)
    for index, (label, value) in enumerate(summary.stats[:MOST_STATS]):
        x, y = MARGIN + index % 3 * 205, 360 + index // 3 * 88
        write(label, x, y, 20, "--ink-soft", 400)
        write(value, x, y + 38, 32, "--ink")
    write("Stackade", MARGIN, HEIGHT - 48, 28, "--ink-soft", 700)

    context.translate(WIDTH - STAGE_WIDTH, 0)
    context.beginPath()
    context.rect(0, 0, STAGE_WIDTH, HEIGHT)
    context.clip()
    context.fillStyle = dom.token("--stage")
    context.fill()
    screen.view.paint(context, STAGE_WIDTH, HEIGHT)
    dom.when(
        canvas.convertToBlob(),
        lambda blob: files.save(_file_name(screen, "png"), blob),
        lambda error: screen.app.notices.tell(f"The picture could not be made: {error}"),
    )


def _file_name(screen: "PlayScreen", extension: str) -> str:
    return f"stackade-{screen.game}-{screen.session.engine.score}.{extension}"


WAYS = {"file": save_file, "picture": save_picture}
