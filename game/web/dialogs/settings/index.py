"""A row of buttons at the top of a long dialog, each of which goes to a group further down."""

from game.web import dom

FEWEST_GROUPS = 4


class Index:
    def __init__(self, body: dom.Node) -> None:
        self.root = dom.make("nav", class_="group-index", aria_label="Groups")
        self._body = body

    def fill(self) -> None:
        """The first group needs no button: it lies just below."""
        names = list(self._headings())
        self.root.show(len(names) >= FEWEST_GROUPS)
        self.root.fill(*(_button(name) for name in names[1:]))

    def go(self, name: str) -> None:
        if heading := self._headings().get(name):  # A pad may have been unplugged.
            heading.tabIndex = -1
            heading.focus()
            heading.parentElement.scrollIntoView()

    def _headings(self) -> dict[str, dom.Js]:
        """Where each player has a group, as in "Keys: Player 1", the first stands for all."""
        headings: dict[str, dom.Js] = {}
        for heading in self._body.element.querySelectorAll(".group h3"):
            headings.setdefault(heading.textContent.partition(":")[0], heading)
        return headings


def _button(name: str) -> dom.Node:
    return dom.make("button", name, class_="button", data_do="group", data_value=name)
