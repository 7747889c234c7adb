import pytest

from tests.arcade.browser import Browser, FakeShelf
from tests.arcade.fakes import FakeClock


@pytest.fixture
def shelf():
    return FakeShelf()


@pytest.fixture
def told():
    return []


@pytest.fixture
def tab(shelf, told):
    """Opens another tab on the same storage."""
    browsers = {}

    def tab(build="one", on=shelf):
        browser = browsers.setdefault(id(on), Browser(on))
        return browser.open(build, told.append).profile

    return tab


@pytest.fixture
def clock():
    return FakeClock()


@pytest.fixture
def device(clock, tab, told):
    return clock.device(tab(), told.append)
