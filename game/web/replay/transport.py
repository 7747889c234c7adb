"""The bar under a stage that is only watched, with play and speed."""

from game.web import dom


class Transport(dom.Fragment):
    def __init__(self, template: str, stage: dom.Node) -> None:
        super().__init__(template)
        stage.element.append(self.element)

    def draw(self, playing: bool, speed: float) -> None:
        self["play"].attr("data-paused", not playing)
        self["play"].attr("aria-label", "Pause" if playing else "Play")
        self["speed"].text(f"{speed:g}\N{MULTIPLICATION SIGN}")
