"""A challenge goes there and back, and a level is finished."""

from playwright.sync_api import expect

from e2e.layout import assert_fits
from e2e.playing import details, frame, go, lose, press, score_once
from e2e.support import PHONE, assert_accessible, snapshot, wait_until
from game import new_game
from game.tower.solver import solve

SHARE_SHEET = """
    navigator.canShare = () => true;
    navigator.share = async ({ text, files }) => {
        window.sent = [text, files[0].type, files[0].size];
    };
"""
NO_SHARE_SHEET = """
    delete Navigator.prototype.share;
    const writeText = async (text) => { window.sent = [text]; };
    Object.defineProperty(navigator, "clipboard", { value: { writeText } });
"""


def send(page, name, button):
    page.clock.fast_forward(3000)
    page.get_by_test_id("share-name").fill(name)
    page.get_by_role("button", name=button).click()
    return wait_until(page, "window.sent")


def test_a_challenge_goes_there_and_back_between_two_profiles(visit):
    ours = visit("stack", clock=True, script=SHARE_SHEET, **PHONE)
    score_once(ours, "stack")
    lose(ours)
    text, kind, size = send(ours, "<i>Player 1", "Share")
    assert text.startswith("Stack, 15 January: 1. Beat it")
    assert (kind, size > 5000) == ("image/png", True)

    details(ours)
    press(ours, "KeyR")
    expect(ours.get_by_test_id("details")).not_to_have_attribute("open", "")

    theirs = visit(text.partition("#")[2], clock=True, script=NO_SHARE_SHEET, **PHONE)
    expect(theirs.get_by_test_id("challenger")).to_have_text("<i>Player 1 challenges you")
    expect(theirs.get_by_test_id("to-beat")).to_have_text("1")
    assert_fits(theirs)
    assert_accessible(theirs)
    theirs.get_by_role("link", name="Play", exact=True).click()
    expect(theirs.get_by_test_id("rival")).to_be_visible()
    score_once(theirs, "stack")
    expect(theirs.get_by_test_id("ghost-tower").locator("path")).to_be_visible()
    theirs.clock.fast_forward(1200)
    press(theirs, "Space")
    lose(theirs)
    expect(theirs.get_by_test_id("overlay")).to_contain_text("You beat <i>Player 1's 1.")
    (reply,) = send(theirs, "", "Send it back")

    go(ours, reply.partition("#")[2])
    expect(ours.get_by_test_id("challenger")).to_have_text("A friend challenges you")
    expect(ours.get_by_test_id("to-beat")).to_have_text("2")
    go(ours, "stack?seed=1")
    frame(ours)
    expect(ours.get_by_test_id("best-line")).to_have_attribute("data-best", "1")


def test_a_level_is_finished_with_real_keys_and_earns_its_stars(visit):
    page = visit("tower?level=11", clock=True)
    expect(page.get_by_test_id("allowance")).to_have_text("3 steps")
    keys = {"drop": "Space", "pause": "KeyP", "step_left": "ArrowLeft", "step_right": "ArrowRight"}
    for time, action in solve(new_game("tower", level=11), 28):
        page.clock.fast_forward(time - snapshot(page)["time"])
        page.keyboard.press(keys[action])
        if snapshot(page)["over"]:
            break
    expect(page.get_by_test_id("overlay").get_by_role("img", name="3 stars")).to_be_visible()
    assert_fits(page, playing=True)
    page.get_by_role("link", name="Next level").click()
    page.get_by_role("link", name="Level 12").click()
    expect(page.get_by_test_id("stars")).to_have_text("3 of 96 stars")
    expect(page.get_by_test_id("level").nth(10)).to_have_attribute("data-stars", "3")
    assert_fits(page)
    assert_accessible(page)
