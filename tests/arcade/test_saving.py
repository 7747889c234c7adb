import base64
import itertools
import json
import pickle
import zlib
from contextlib import suppress

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from game import BadData, new_game
from game.arcade.play.session import Session
from game.arcade.saving import backup, checkpoint
from game.arcade.saving.kept_run import KeptRun
from game.arcade.saving.records import RECENT_RUNS, Record
from game.arcade.saving.unfinished import CHUNK, KEPT_PER_GAME
from game.arcade.settings import SOUND, THEME, VOLUME
from game.replay.link import pack, unpack
from game.replay.model import Replay
from tests.strategies import json_values, mutations

BEST = "stackade:best:tower:standard"
dates = itertools.count(1_800_000_000_000).__next__


def run(result, at, timed=False, category="standard"):
    link = pack(Replay("tower", at, {}, [], 0, 0))
    return Record("tower", category, result, timed, at, link)


def new_career(profile, steps=0, seed=0):
    kept = KeptRun(profile, Session(new_game("tower", seed=seed)), dates)
    kept.session.pause(0)
    fidget(kept, steps)
    return kept


def fidget(kept, steps):
    for step in range(steps):
        kept.session.act("step_left" if step % 7 > 3 else "step_right", 0)


def place(kept):
    while (x := kept.session.engine.x) != 35:
        kept.session.act("step_right" if x < 35 else "step_left", 0)
    kept.session.act("drop", 0)
    kept.note_result()


def resume(profile, seed=None):
    like = new_game("tower", seed=seed or 0)
    return KeptRun.resume(profile, dates, like, any_mode=False, any_seed=seed is None)


def aside(shelf):
    return [text for key, text in shelf.items() if key.startswith("stackade:aside:")]


class TestRecords:
    def test_categories_are_listed_by_when_they_were_last_played(self, tab, shelf):
        for at, category in ((9, "a"), (10, "b"), (11, "c"), (100, "a")):
            tab().records.add(run(1, at, category=category))
        shelf["stackade:run:junk"] = "junk"
        assert tab().records.played() == [("tower", "a"), ("tower", "c"), ("tower", "b")]

    def test_a_best_only_improves_whichever_tab_offers_it(self, tab):
        one, two = tab().records, tab().records
        offers = [one.offer(run(400, 1)), two.offer(run(200, 2)), two.offer(run(400, 3))]
        assert offers == [True, False, False]
        assert two.best("tower", "standard").at == 1

    def test_a_timed_best_is_the_lowest_finished_time(self, tab):
        records = tab().records
        offers = [records.offer(run(time, 1, timed=True)) for time in (None, 900, 950, None, 800)]
        assert offers == [False, True, False, False, True]

    def test_history_keeps_the_recent_and_the_best(self, tab):
        one, two = tab().records, tab().records
        for at in range(1, 81):
            (one if at % 2 else two).add(run(1000 - at, at))
        assert [r.at for r in one.runs("tower")] == [
            *range(80, 80 - RECENT_RUNS, -1),
            5,
            4,
            3,
            2,
            1,
        ]
        assert one.best_run("tower", "standard").result == 999

    def test_the_best_is_saved_after_each_success(self, tab):
        kept = new_career(tab())
        place(kept)
        assert tab().records.best("tower", "standard").result == 200

    def test_a_best_that_lost_a_race_between_tabs_is_put_back(self, tab, shelf):
        tab().records.offer(run(100, 1))
        lower = shelf[BEST]
        kept = new_career(tab())
        place(kept)
        shelf[BEST] = lower
        kept.refresh_best()
        assert tab().records.best("tower", "standard").result == 200

    def test_an_abandoned_run_stays_only_if_it_holds_the_best(self, tab):
        for _ in range(2):
            kept = new_career(tab())
            place(kept)
            kept.save(0)
            kept.abandon(0)
        assert [unpack(r.link).score for r in tab().records.runs()] == [200]
        assert resume(tab()) is None

    def test_two_runs_of_one_millisecond_are_both_kept(self, tab):
        for seed in (1, 2):
            tab().records.add(run(200, seed)._replace(at=5))
        assert len(tab().records.runs()) == 2

    def test_a_resumed_run_is_a_record_only_if_it_set_the_best(self, tab):
        for sets_it in (True, False):
            kept = new_career(tab())
            place(kept)
            kept.save(0)
            resumed = resume(tab())
            assert resumed.is_record is sets_it
            resumed.finish(0)


class TestDamage:
    @pytest.mark.parametrize(
        "junk", ["", "{", "null", "400", '{"format":1,"value":"x"}', '{"format":2,"value":9}']
    )
    def test_junk_is_set_aside_and_harms_nothing_else(self, tab, shelf, told, junk):
        tab().settings[THEME] = "dark"
        shelf[BEST] = shelf["stackade:setting:volume"] = junk
        profile = tab()
        profile.records.offer(run(200, 1))
        profile.settings[VOLUME] = 5
        assert aside(shelf) == [junk, junk]
        assert "set aside" in told[0]
        after = tab()
        assert (after.settings[THEME], after.settings[VOLUME]) == ("dark", 5)
        assert after.records.best("tower", "standard").result == 200

    def test_different_junk_under_one_key_is_all_kept(self, tab, shelf):
        for junk in ("one", "two \ud800", "one"):
            shelf[BEST] = junk
            tab().records.bests()
        assert aside(shelf) == ["one", "two \ud800"]

    def test_what_cannot_be_set_aside_is_left_where_it_is(self, tab, shelf):
        shelf[BEST] = newer = json.dumps({"format": 2, "value": "x" * 500})
        shelf.quota = shelf.used
        records = tab().records
        records.offer(run(200, 1))
        assert shelf == {BEST: newer}
        assert records.best("tower", "standard").result == 200

    def test_a_setting_out_of_range_is_the_default(self, tab, shelf):
        shelf["stackade:setting:volume"] = '{"format":1,"value":101}'
        shelf["stackade:setting:sound"] = '{"format":1,"value":0}'
        assert (tab().settings[VOLUME], tab().settings[SOUND]) == (70, True)

    @settings(max_examples=200, suppress_health_check=[HealthCheck.function_scoped_fixture])
    @given(data=st.data())
    def test_fuzz_any_saved_value(self, tab, shelf, data):
        shelf.clear()
        profile = tab()
        profile.settings[VOLUME] = 5
        profile.records.add(run(200, 1))
        new_career(profile, CHUNK).save(0)
        key = sorted(shelf)[data.draw(st.integers(0, 5))]
        value = json.loads(shelf[key])["value"]
        if isinstance(value, dict):
            name = data.draw(st.sampled_from(sorted(value)))
            value[name] = data.draw(json_values)
        else:
            value = data.draw(json_values)
        shelf[key] = json.dumps({"format": 1, "value": value})[
            : data.draw(st.sampled_from([None, 30]))
        ]

        profile = tab()
        assert 0 <= profile.settings[VOLUME] <= 100
        assert all(record.text for record in profile.records.bests() + profile.records.runs())
        if kept := resume(profile):
            assert kept.session.engine.snapshot()["game"] == "tower"
        backup.open_file(backup.export(profile).encode())


class TestFullStorage:
    def test_old_ordinary_runs_go_first_and_bests_and_settings_never(self, tab, shelf, told):
        profile = tab()
        profile.settings[THEME] = "dark"
        for at in range(1, 11):
            profile.records.add(run(1000 - at, at))
        shelf.quota = shelf.used + 20
        profile.records.add(run(1, 11))
        assert [r.at for r in tab().records.runs()] == [11, 10, 9, 8, 7, 5, 4, 3, 2, 1]
        profile.store.write("large", "x" * 1900)
        assert 1 in [r.at for r in tab().records.runs()]
        assert "stackade:large" in shelf
        assert (tab().settings[THEME], tab().records.best("tower", "standard").result) == (
            "dark",
            999,
        )
        assert told == []

    def test_making_room_reads_only_the_oldest_category(self, tab, shelf, monkeypatch):
        for at in range(1, 41):
            tab().records.add(run(at, at, category=f"mode-{at // 10}"))
        shelf.quota, read = shelf.used, []
        monkeypatch.setattr(shelf, "get", lambda key: read.append(key) or dict.get(shelf, key))
        tab().store.write("small", 1)
        assert "stackade:small" in shelf
        assert {key.split(":")[3] for key in read if ":run:" in key} == {"mode-0"}

    def test_a_newer_release_s_run_is_not_given_up_for_room(self, tab, shelf):
        shelf["stackade:run:tower:standard:1:abc"] = json.dumps({"format": 2, "value": "x" * 500})
        before, shelf.quota = dict(shelf), shelf.used
        tab().store.write("small", 1)
        assert shelf == before

    def test_a_hopeless_write_deletes_nothing_and_tells_the_player(self, tab, shelf, told):
        profile = tab()
        for at in range(1, 11):
            profile.records.add(run(at, at))
        before, shelf.quota = dict(shelf), shelf.used
        profile.store.write("large", "x" * 100_000)
        assert shelf == before
        assert "Could not save" in told[0]

    def test_the_best_run_is_not_given_up_for_room(self, tab, shelf):
        profile = tab()
        profile.records.add(run(200, 1))
        before, shelf.quota = dict(shelf), shelf.used
        profile.store.write("small", 1)
        assert shelf == before

    def test_a_best_kept_in_memory_does_not_hide_a_higher_one_from_another_tab(self, tab, shelf):
        one, shelf.quota = tab().records, 0
        one.offer(run(200, 1))
        shelf.quota = 10**6
        tab().records.offer(run(1000, 2))
        assert not one.offer(run(400, 3))
        assert tab().records.best("tower", "standard").result == 1000

    def test_each_spell_of_failed_saves_is_told_once(self, tab, shelf, told):
        store = tab().store
        for quota in (0, 0, 10**6, 0, 0):
            shelf.quota = quota
            store.write("key", 1)
        assert len(told) == 2

    def test_with_no_storage_everything_lasts_for_the_visit(self, tab, shelf):
        shelf.quota = 0
        profile = tab()
        kept = new_career(profile, 2 * CHUNK)
        place(kept)
        kept.save(0)
        assert resume(profile).session.inputs == kept.session.inputs
        assert profile.records.best("tower", "standard").result == 200

    def test_a_failed_save_keeps_the_last_one_and_catches_up_later(self, tab, shelf):
        kept = new_career(tab(), 10)
        kept.save(0)
        shelf.quota = shelf.used + 60
        fidget(kept, CHUNK)
        kept.save(0)
        assert len(resume(tab()).session.inputs) == 11
        shelf.quota = 10**6
        kept.save(0)
        assert resume(tab()).session.inputs == kept.session.inputs


class TestResume:
    @pytest.mark.parametrize("steps", [3, CHUNK - 1, CHUNK, 3 * CHUNK + 5])
    @pytest.mark.parametrize("build", ["one", "a later release"])
    def test_a_run_comes_back_whole(self, tab, steps, build):
        kept = new_career(tab(), steps)
        kept.save(0)
        fidget(kept, 2)
        kept.save(0)
        back = resume(tab(build)).session
        assert back.inputs == kept.session.inputs
        assert back.engine.snapshot() == kept.session.engine.snapshot()

    def test_the_checkpoint_spares_replaying(self, tab, monkeypatch):
        new_career(tab(), 5 * CHUNK).save(0)
        monkeypatch.setattr("game.tower.Game.apply", None)
        assert len(resume(tab()).session.inputs) == 5 * CHUNK + 1

    def test_a_save_writes_no_more_as_the_run_grows(self, tab, shelf):
        kept = new_career(tab(), 20 * CHUNK)
        kept.save(0)
        before = dict(shelf)
        fidget(kept, 5)
        kept.save(0)
        (changed,) = (text for key, text in shelf.items() if before.get(key) != text)
        assert len(changed) < 500

    def test_a_run_that_was_never_touched_or_is_finished_is_not_kept(self, tab, shelf):
        kept = new_career(tab())
        kept.save(0)
        assert shelf == {}
        fidget(kept, CHUNK)
        kept.save(0)
        kept.finish(0)
        assert [key.split(":")[1] for key in shelf] == ["run"]

    def test_a_seed_in_the_link_resumes_only_that_seed(self, tab):
        new_career(tab(), 1, seed=7).save(0)
        assert resume(tab(), seed=8) is None
        assert resume(tab(), seed=7).session.engine.seed == 7

    def test_two_tabs_on_one_run_each_keep_their_own(self, tab):
        first = new_career(tab(), CHUNK + 1)
        first.save(0)
        second = resume(tab())
        second.session.reopen([])
        fidget(second, CHUNK)
        second.save(0)
        fidget(first, 3)
        first.save(0)
        saved = [slot.load()[0].inputs for slot in tab().unfinished.slots("tower")]
        assert saved == [first.session.inputs, second.session.inputs]

    def test_a_tab_left_paused_does_not_bury_the_progress_made_in_another(self, tab):
        idle = new_career(tab(), 3)
        idle.save(0)
        busy = resume(tab())
        busy.session.reopen([])
        fidget(busy, 50)
        busy.save(0)
        idle.save(0)
        assert len(tab().unfinished.slots("tower")) == 1
        idle.abandon(0)
        assert resume(tab()).session.inputs == busy.session.inputs

    def test_a_mode_in_the_link_resumes_only_that_mode(self, tab):
        kept = KeptRun(tab(), Session(new_game("blockfall", mode="dig")), dates)
        kept.session.start(0)
        kept.save(0)
        like = new_game("blockfall", mode="sprint")
        assert not KeptRun.resume(tab(), dates, like, any_mode=False, any_seed=True)
        assert KeptRun.resume(tab(), dates, like, any_mode=True, any_seed=True)

    def test_another_release_replays_the_inputs(self, tab, monkeypatch):
        new_career(tab(), CHUNK).save(0)
        monkeypatch.setattr(checkpoint, "load", None)
        assert len(resume(tab("a later release")).session.inputs) == CHUNK + 1

    def test_saved_runs_are_bounded(self, tab):
        for seed in range(KEPT_PER_GAME + 3):
            new_career(tab(), 1, seed).save(0)
        assert len(tab().unfinished.slots("tower")) == KEPT_PER_GAME

    @pytest.mark.parametrize("payload", [print, Session(new_game("tower")), new_game("stack"), 5])
    def test_a_checkpoint_holds_only_its_own_rules(self, payload):
        text = base64.b64encode(zlib.compress(pickle.dumps(payload))).decode()
        with pytest.raises(BadData):
            checkpoint.load(text, "tower")


class TestBackup:
    @pytest.fixture
    def exported(self, tab, shelf):
        profile = tab()
        profile.settings[THEME], profile.settings[VOLUME] = "dark", 5
        profile.records.add(run(400, 1))
        profile.records.add(run(9000, 2, timed=True, category="quick"))
        new_career(profile, 3).save(0)
        profile.store.keep_aside("best:x", "junk")
        return backup.export(profile)

    def test_everything_arrives_and_a_second_import_adds_nothing(self, tab, shelf, exported):
        other = tab(on=type(shelf)())
        assert backup.merge(other, backup.open_file(exported.encode("utf-16"))) == 7
        assert backup.export(other) == exported
        assert backup.merge(other, backup.open_file(exported.encode())) == 0

    def test_an_import_never_lowers_a_best_or_changes_a_chosen_setting(self, tab, shelf, exported):
        other = tab(on=type(shelf)())
        other.settings[THEME] = "light"
        other.records.add(run(600, 5))
        other.records.add(run(9500, 6, timed=True, category="quick"))
        backup.merge(other, backup.open_file(exported.encode()))
        assert {b.category: b.result for b in other.records.bests()} == {
            "standard": 600,
            "quick": 9000,
        }
        assert len(other.records.runs()) == 4
        assert (other.settings[THEME], other.settings[VOLUME]) == ("light", 5)

    def test_a_long_unfinished_run_plays_on_after_an_import(self, tab, shelf):
        kept = new_career(profile := tab(), 2 * CHUNK)
        kept.save(0)
        other = tab(on=type(shelf)())
        backup.merge(other, backup.open_file(backup.export(profile).encode()))
        resume(other).save(0)
        assert resume(other).session.inputs == kept.session.inputs

    def test_unfinished_runs_of_one_seed_in_two_modes_both_arrive(self, tab, shelf):
        for mode in ("dig", "sprint"):
            kept = KeptRun(tab(), Session(new_game("blockfall", mode=mode)), dates)
            kept.session.start(0)
            kept.save(0)
        other = tab(on=type(shelf)())
        assert backup.merge(other, backup.open_file(backup.export(tab()).encode())) == 2

    def test_a_score_that_passes_for_a_time_cannot_lower_a_best(self, tab, exported):
        odd = [run(401, 3, timed=True)._asdict(), run(1, 4, timed=True)._asdict()]
        file = json.dumps(json.loads(exported) | {"bests": odd, "runs": odd})
        backup.merge(tab(), backup.open_file(file.encode()))
        assert tab().records.best("tower", "standard").result == 400

    @pytest.mark.parametrize("link", ["cutoff", "not a link"])
    def test_a_damaged_run_does_not_spoil_an_export(self, tab, shelf, exported, link):
        tab().records.add(run(5, 9)._replace(link=link))
        assert len(backup.open_file(backup.export(tab()).encode()).bests) == 2

    def test_no_replay_is_unpacked_by_an_import(self, tab, shelf, exported, monkeypatch):
        monkeypatch.setattr(zlib, "decompressobj", None)
        assert backup.merge(tab(on=type(shelf)()), backup.open_file(exported.encode())) == 7

    def test_too_many_items_are_refused(self, exported):
        many = dict.fromkeys(map(str, range(backup.MAX_ITEMS)), 1)
        with pytest.raises(BadData, match="25,000 items"):
            backup.open_file(json.dumps(json.loads(exported) | {"settings": many}).encode())

    def test_an_import_into_full_storage_deletes_nothing_and_says_so(self, tab, shelf, exported):
        other = tab(on=(full := type(shelf)()))
        for at in range(10, 30):
            other.records.add(run(500, at))
        assert "Nothing here was lost" in backup.outcome(other, 0)
        before, full.quota = dict(full), full.used
        added = backup.merge(other, backup.open_file(exported.encode()))
        assert full == before
        assert "only for this visit" in backup.outcome(other, added)

    @settings(max_examples=200, suppress_health_check=[HealthCheck.function_scoped_fixture])
    @given(data=st.data())
    def test_fuzz(self, tab, shelf, exported, data):
        other = tab(on=type(shelf)())
        with suppress(BadData):
            backup.merge(other, backup.open_file(data.draw(mutations(exported.encode()))))
        assert isinstance(backup.open_file(backup.export(other).encode()), backup.Backup)
