"""The replay viewer. It has its own view and its own engine, and never touches saved data."""

from typing import TYPE_CHECKING, Any, ClassVar

from game.arcade.replay.viewer import Viewer
from game.arcade.routes import Route
from game.arcade.text import clock
from game.web import dom, parts
from game.web.replay.base import WatchedScreen
from game.web.tasks import Slicer

if TYPE_CHECKING:
    from game.web.app import App


class ReplayScreen(WatchedScreen):
    help = "replay/help"
    bar_template = "replay/bar"
    keys: ClassVar = {
        **WatchedScreen.keys,
        "ArrowLeft": ("step", "-1"),
        "ArrowRight": ("step", "1"),
    }
    viewer: Viewer

    def __init__(self, app: "App", game: str | None = None) -> None:
        super().__init__(app, game)
        self.title = "Replay"
        self._surveyor = Slicer()
        self._thaws_playing = False

    def open(self, route: Route) -> None:
        assert route.replay
        self.viewer = Viewer(route.replay)
        self.show(self.viewer.playback.engine)
        self.bar["race"].attr("href", f"#race={route.packed}")
        self.bar["pages"].fill(*parts.replay_links(self.view.pages, route.packed))
        self.bar["verdict"].attr("data-false", False)
        self.bar["scrub"].attr("disabled", True)
        self._surveyor.start(
            self.viewer.playback.survey(),
            self._surveyed,
            lambda done: self.bar["verdict"].text(f"Checking this run… {done:.0%}"),
        )
        if self.view.unavailable:
            self.app.notices.tell(self.view.unavailable)
        self.viewer.play(dom.stamp())

    def _surveyed(self, _: None) -> None:
        verdict, honest = self.viewer.verdict()
        self.bar["verdict"].text(verdict)
        self.bar["verdict"].attr("data-false", not honest)
        self.bar["scrub"].attr("disabled", False)
        self.bar["scrub"].attr("max", self.viewer.playback.end)
        self.app.wake()

    def frame(self, stamp: float) -> bool:
        viewer, bar = self.viewer, self.bar
        self.react(viewer.tick(stamp))
        playback = viewer.playback
        if playback.engine is not self.view.engine:
            self.show(playback.engine)
        position = f"{clock(playback.time, 1)} / {clock(playback.end, 1)}"
        bar["time"].text(position)
        bar["scrub"].attr("aria-valuetext", position)
        bar["scrub"].element.value = playback.time
        self.show_transport(viewer.playing, viewer.speed)
        return self.draw(playback.time, stamp) or viewer.playing

    def do_play(self, _value: str, stamp: float) -> None:
        self.viewer.pause() if self.viewer.playing else self.viewer.play(stamp)
        self.app.wake()

    def do_step(self, direction: str, _stamp: float) -> None:
        self.react(self.viewer.step(int(direction)))
        self.app.wake()

    def do_speed(self, change: str, stamp: float) -> None:
        self.viewer.change_speed(change, stamp)
        self.app.wake()

    def do_scrub(self, time: str, stamp: float) -> None:
        self.viewer.seek(int(time), stamp)
        self.app.wake()

    def suspend(self, stamp: float) -> None:
        self.viewer.pause()
        self.app.wake()

    def freeze(self, stamp: float) -> None:
        self._thaws_playing = self.viewer.playing
        self.viewer.pause()

    def thaw(self, stamp: float) -> None:
        if self._thaws_playing:
            self.viewer.play(stamp)

    def close(self) -> None:
        self._surveyor.cancel()

    def snapshot(self) -> dict[str, Any]:
        return self.viewer.playback.engine.snapshot()


SCREEN = ReplayScreen
