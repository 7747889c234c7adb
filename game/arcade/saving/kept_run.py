"""What becomes of one run: it is saved while it lasts, may set a best, and ends in the history."""

from collections.abc import Callable

from game.arcade.play.session import Phase, Session
from game.arcade.saving.profile import Profile
from game.arcade.saving.records import Record
from game.arcade.saving.unfinished import Slot
from game.core.engine import Engine


class KeptRun:
    def __init__(
        self, profile: Profile, session: Session, now: Callable[[], int], slot: Slot | None = None
    ) -> None:
        """`now` gives the date, in milliseconds since 1970."""
        engine = session.engine
        self.session = session
        self.best = profile.records.best(engine.name, engine.category)
        self.had_best = self.best is not None
        """Whether there was a best to beat."""
        holds_best = self.best is not None and self.best.result == engine.result
        self.is_record = bool(holds_best and slot and slot.head and slot.head.record)
        self._profile = profile
        self._now = now
        self._slot = slot or profile.unfinished.new_slot()
        self._offered = engine.result

    @staticmethod
    def resume(
        profile: Profile, now: Callable[[], int], like: Engine, *, any_mode: bool, any_seed: bool
    ) -> "KeptRun | None":
        """Take up the latest saved run that could stand in for the new run `like`."""
        for slot in profile.unfinished.slots(like.name):
            if (
                slot.head
                and (any_mode or slot.head.category == (like.category or ""))
                and (any_seed or slot.head.seed == like.seed)
                and (saved := slot.load())
            ):
                replay, engine = saved
                if not any_mode and like.category is None and engine.options != like.options:
                    continue  # Without a category, only the options tell two runs apart.
                return KeptRun(profile, Session(engine, replay.inputs), now, slot)
        return None

    def note_result(self) -> bool:
        """Save the best if the run has just improved on it, and say whether it has."""
        engine = self.session.engine
        if engine.result == self._offered:
            return False
        self._offered = engine.result
        record = Record.of(engine, self._now())
        if record and record.beats(self.best):
            self.best = record
            self.is_record = True
            self.refresh_best()
            return self.is_record
        return False

    def refresh_best(self) -> None:
        """Settle with the store, where another tab may have put a higher or a lower best."""
        engine, records = self.session.engine, self._profile.records
        if self.best:
            records.offer(self.best)
        self.best = records.best(engine.name, engine.category)
        self.is_record &= self.best is not None and self.best.result == engine.result

    def save(self, stamp: float) -> None:
        session = self.session
        if session.phase in (Phase.PLAYING, Phase.PAUSED) and self._has_begun():
            is_new = self._slot.head is None
            self._slot.save(
                session.replay(stamp), session.engine, self._now(), record=self.is_record
            )
            if is_new:
                self._profile.unfinished.trim(session.engine.name)

    def finish(self, stamp: float) -> str:
        """Move the run to the history, and return its packed replay."""
        from game.replay.link import pack  # Not needed before the first frame.

        link = pack(self.session.replay(stamp))
        self._slot.discard()
        if run := Record.of(self.session.engine, self._now(), link):
            self._profile.records.add(run)
        return link

    def abandon(self, stamp: float) -> None:
        """Give the run up. If it holds the best it stays, so that the best can be watched."""
        if self.is_record and not self.session.engine.over:
            self.finish(stamp)
        self._slot.discard()

    def _has_begun(self) -> bool:
        """A game that moves at once has not begun until the player does something."""
        session = self.session
        return not session.pause_is_rule or any(action != "pause" for _, action in session.inputs)
