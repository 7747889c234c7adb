"""Every screen and dialog, at six sizes: accessible, within the viewport and big enough."""

import pytest
from playwright.sync_api import expect

from e2e.playing import GAMES, frame, go, lose, press, route, score_once
from e2e.support import PHONE, assert_accessible

FAULTS = """(playing) => {
    const main = document.getElementById("main"), faults = [];
    const shown = (part) => part.checkVisibility({ visibilityProperty: true });
    if (main.scrollWidth > main.clientWidth) faults.push("scrolls sideways");
    if (playing && main.scrollHeight > main.clientHeight) faults.push("scrolls");
    const top = document.querySelector("dialog[open]") ?? document.body;
    for (const control of top.querySelectorAll("button, a.button, .segments > *")) {
        if (!shown(control)) continue;
        const box = control.getBoundingClientRect(), name = control.ariaLabel ?? control.innerText;
        if (Math.min(control.offsetWidth, control.offsetHeight) < 44) faults.push(`small: ${name}`);
        const scrolls = !playing || control.closest(".card, dialog");
        if (box.left < 0 || box.right > innerWidth || (!scrolls && box.bottom > innerHeight))
            faults.push(`clipped: ${name}`);
        const above = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
        if (control.tabIndex >= 0 && !control.closest(".card") && above?.closest(".overlay"))
            faults.push(`under the overlay: ${name}`);
    }
    const boss = document.body.hasAttribute("data-boss");
    if (!boss && !shown(document.getElementById("offline-ready"))) faults.push("no offline badge");
    return faults;
}"""


def dialog(page, button):
    page.get_by_role("button", name=button).click()
    page.wait_for_selector("dialog[open]")
    yield button, False
    page.get_by_role("button", name="Close").click()


def tour(page):
    """Yields each place's name, and whether it is a game that must not scroll."""
    yield "home", False
    for game in GAMES:
        go(page, route(game))
        page.wait_for_selector(f".{game}")
        if game != "tower":
            yield f"{game} start", True
        score_once(page, game)
        yield f"{game} play", True
        press(page, "KeyP")
        yield f"{game} pause", True
        press(page, "KeyP")
        lose(page)
        yield f"{game} results", True
    for button in ("History", "Settings", "Help"):
        yield from dialog(page, button)
    link = page.get_by_test_id("share-link").input_value().partition("#replay")[2]
    page.clock.resume()  # The review and the lab work in timed slices.
    for fragment, mark, playing in (
        ("replay" + link, "[data-testid=viewer]", True),
        ("race" + link, "[data-testid=rival]", True),
        ("review" + link, "[data-testid=mistake]", False),
        ("lab", "[data-verdict=solved]", False),
        ("about", "[data-testid=claim]", False),
        ("coach", "[data-testid=take-over]", True),
        ("practice", "[data-testid=hint]", True),
    ):
        go(page, fragment)
        page.wait_for_selector(mark)
        yield fragment.partition("=")[0], playing
    yield from dialog(page, "Position")
    go(page, "replay=broken")
    yield "refusal", True
    page.get_by_role("button", name="Boss screen").click()
    yield "boss", False


@pytest.mark.parametrize(
    ("setup", "sizes"),
    [
        (PHONE | {"color_scheme": "light"}, [(360, 640), (844, 390), (820, 1180), (390, 844)]),
        # Half the window's size is what a zoom of 200% leaves.
        ({"color_scheme": "dark", "reduced_motion": "reduce"}, [(640, 360), (1280, 720)]),
    ],
    ids=["touch", "desktop"],
)
def test_every_screen(visit, setup, sizes):
    """One tour serves all of a device's sizes. Axe, which is slow, sees only the last."""
    page = visit(clock=True, **setup)
    page.evaluate("document.getElementById('offline-ready').hidden = false")
    faults = {}
    for name, playing in tour(page):
        frame(page)
        for width, height in sizes:
            page.set_viewport_size({"width": width, "height": height})
            if found := page.evaluate(FAULTS, playing):
                faults[f"{name} at {width}x{height}"] = found
        assert_accessible(page)
    assert faults == {}


def test_the_keys_are_on_show_and_follow_a_rebinding(visit):
    page = visit(clock=True, forced_colors="active")
    legend = page.locator("[data-testid=legend]:visible")
    for game in GAMES:
        go(page, route(game))
        page.wait_for_selector(f".{game}")
        for width, height in ((640, 360), (700, 900), (1280, 720)):
            page.set_viewport_size({"width": width, "height": height})
            expect(legend.get_by_text("Space")).to_be_in_viewport(ratio=1)
    page.get_by_role("button", name="Settings").click()
    page.get_by_title("Hold: key 1").click()
    page.keyboard.press("KeyV")
    page.get_by_role("button", name="Close").click()
    expect(legend).to_contain_text("HoldV")
