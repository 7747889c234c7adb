"""Storage and a backup that release 0.1 really wrote: see tests/data/README.md."""

import json

import pytest

from game.arcade.settings import SOUND
from game.replay.link import unpack
from game.replay.model import play
from tests.arcade.browser import Browser, FakeShelf, imported
from tests.arcade.saving.runs import DATA, history, in_play, links
from tests.arcade.saving.tabs import Page

FOLDER = DATA / "storage-0.1"
STORED = json.loads((FOLDER / "local-storage.json").read_text())
SNAPSHOTS = json.loads((FOLDER / "snapshots.json").read_text())
BACKUP = (FOLDER / "backup.json").read_bytes()
MARATHON = "blockfall?mode=marathon"


@pytest.fixture
def browser():
    return Browser(FakeShelf(STORED))


def assert_whole(profile):
    """Later releases may add to a snapshot."""
    finished = [unpack(link) for link in links(profile)]
    unfinished = [slot.replay() for slot in profile.unfinished.slots()]
    for name, replays in (("finished", finished), ("unfinished", unfinished)):
        for replay, expected in zip(reversed(replays), SNAPSHOTS[name], strict=True):
            assert expected.items() <= play(replay).snapshot().items()
    assert profile.settings[SOUND] is False
    scores = {end["game"]: end["score"] for end in SNAPSHOTS["finished"][:2]}
    assert {game: profile.records.best(game, "standard").result for game in scores} == scores
    assert profile.store.keys("aside:") == []


@pytest.mark.parametrize("writes", range(7))
def test_everything_survives_a_kill_at_any_point_of_the_move(browser, writes):
    dying = browser.open()
    dying.writes_left = writes
    dying.do(dying.profile.tidy)
    assert_whole(browser.open().profile)
    (after := browser.open().profile).tidy()
    assert_whole(after)
    assert not any(":run:" in key for key in browser.shelf)


def test_with_the_archive_blocked_nothing_moves(browser):
    browser.archive_blocked = True
    (profile := browser.open().profile).tidy()
    assert_whole(profile)
    assert browser.shelf == STORED


def test_its_backup_opens_whole_and_adds_nothing_to_its_own_storage(browser):
    imported(fresh := Browser().open().profile, BACKUP)
    assert_whole(fresh)
    assert imported(browser.open().profile, BACKUP) == 0


def test_its_runs_resume_and_move_out_of_its_reach_when_played(browser):
    page = Page(browser, MARATHON)
    assert (page.engine.pieces, page.tab.writes) == (2, 0)
    page.drop(1)
    page.close()
    assert Page(browser, MARATHON).engine.pieces == 3
    assert [key.split(":")[1] for key in browser.shelf].count("live") == 1
    assert Page(browser, "blockfall?mode=sprint").engine.pieces == 0  # The other is a daily.


@pytest.mark.parametrize("finished", [False, True])
def test_an_old_tab_that_saves_its_run_again_does_not_bring_it_back(browser, finished):
    """It finds its head gone, and writes the same run under a new id."""
    page = Page(browser, MARATHON)
    old_id = page.mark
    page.lose() if finished else page.drop(1)
    before = in_play(page.profile)
    for key, text in STORED.items():
        if old_id in key:
            browser.shelf[key.replace(old_id, "blockfall:1900000000000")] = text
    assert in_play(page.profile) != before
    page.profile.written_elsewhere("stackade:live:blockfall:1900000000000")
    assert in_play(page.profile) == before


def test_a_run_that_an_old_tab_finishes_later_is_filed_too():
    browser = Browser()
    (profile := browser.open().profile).tidy()
    key = next(key for key in STORED if ":run:" in key)
    browser.shelf[key] = STORED[key]
    profile.written_elsewhere(key)
    assert (len(history(profile)), browser.shelf) == (1, {})
