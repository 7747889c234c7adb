"""The studio, as a user works it."""

from playwright.sync_api import Page, expect

STEADY = "def choose(view):\n    return min(view.moves, key=lambda m: 4 * m.holes + m.bumpiness)\n"


class Studio:
    def __init__(self, page: Page) -> None:
        self.page = page
        self.code, self.output = self["code"], self["output"]
        expect(self.code).to_be_visible()

    def __getitem__(self, name: str):
        return self.page.get_by_test_id(f"studio-{name}")

    def run(self, source: str, until: str) -> None:
        self.code.fill(source)
        self["run"].click()
        self.says(until)

    def says(self, text: str) -> None:
        expect(self.output).to_contain_text(text, timeout=60_000)

    def flat_out(self) -> None:
        self.page.get_by_role("radio", name="Game").check()
        self["speed"].press("End")
