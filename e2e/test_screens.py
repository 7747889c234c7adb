"""Every screen and dialog, at four sizes: accessible, within the viewport and big enough."""

import pytest

from e2e.playing import GAMES, frame, go, lose, press, route, score_once
from e2e.support import PHONE, PHONE_SIDEWAYS, assert_accessible

FAULTS = """(playing) => {
    const main = document.getElementById("main"), faults = [];
    if (main.scrollWidth > main.clientWidth) faults.push("scrolls sideways");
    if (playing && main.scrollHeight > main.clientHeight) faults.push("scrolls");
    const top = document.querySelector("dialog[open]") ?? document.body;
    for (const control of top.querySelectorAll("button, a.button, .segments > *")) {
        if (!control.checkVisibility({ visibilityProperty: true })) continue;
        const box = control.getBoundingClientRect(), name = control.ariaLabel ?? control.innerText;
        if (Math.min(control.offsetWidth, control.offsetHeight) < 44) faults.push(`small: ${name}`);
        const scrolls = !playing || control.closest(".card, dialog");
        if (box.left < 0 || box.right > innerWidth || (!scrolls && box.bottom > innerHeight))
            faults.push(`clipped: ${name}`);
    }
    return faults;
}"""


def tour(page):
    """Yields each place's name, and whether it is a game that must not scroll."""
    yield "home", False
    for game in GAMES:
        go(page, route(game))
        if game != "tower":
            yield f"{game} start", True
        score_once(page, game)
        yield f"{game} play", True
        press(page, "KeyP")
        yield f"{game} pause", True
        press(page, "KeyP")
        lose(page)
        yield f"{game} results", True
    for dialog in ("History", "Settings", "Help"):
        page.get_by_role("button", name=dialog).click()
        page.wait_for_selector("dialog[open]")
        yield dialog, False
        page.get_by_role("button", name="Close").click()
    link = page.get_by_test_id("share-link").input_value().partition("#replay")[2]
    for name, mark in (("replay", "viewer"), ("race", "rival")):
        go(page, name + link)
        page.get_by_test_id(mark).wait_for()
        yield name, True
    go(page, "replay=broken")
    yield "refusal", True
    press(page, "Escape", "Escape")
    yield "boss", False


@pytest.mark.parametrize(
    ("setup", "axe"),
    [
        (PHONE | {"color_scheme": "light"}, True),
        ({"viewport": {"width": 1280, "height": 720}, "color_scheme": "dark"}, True),
        (PHONE_SIDEWAYS | {"reduced_motion": "reduce"}, False),
        ({"viewport": {"width": 640, "height": 360}, "forced_colors": "active"}, False),
    ],
    ids=["phone", "desktop", "sideways", "zoomed to 200%"],
)
def test_every_screen(visit, setup, axe):
    page = visit(clock=True, **setup)
    faults = {}
    for name, playing in tour(page):
        frame(page)
        if axe:
            assert_accessible(page)
        if found := page.evaluate(FAULTS, playing):
            faults[name] = found
    assert faults == {}
