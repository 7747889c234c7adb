import pytest

from game.arcade.saving.profile import Profile
from tests.arcade.fakes import FakeClock


class FakeShelf(dict):
    """localStorage, with a quota in characters."""

    quota = 5_000_000

    @property
    def used(self):
        return sum(len(key) + len(text) for key, text in self.items())

    def set(self, key, text):
        freed = len(key) + len(self[key]) if key in self else 0
        if self.used - freed + len(key) + len(text) > self.quota:
            return False
        self[key] = text
        return True

    def remove(self, key):
        self.pop(key, None)

    def keys(self):
        return list(self)


@pytest.fixture
def shelf():
    return FakeShelf()


@pytest.fixture
def told():
    return []


@pytest.fixture
def tab(shelf, told):
    """Opens another tab on the same storage."""
    return lambda build="one", on=shelf: Profile(on, build, told.append)


@pytest.fixture
def clock():
    return FakeClock()


@pytest.fixture
def device(clock, tab, told):
    return clock.device(tab(), told.append)
