from game.arcade.music import SCALE, Composer, energy
from game.arcade.settings import MUSIC


def test_music_is_off_until_it_is_chosen(tab):
    assert tab().settings[MUSIC] == 0


def test_the_music_fills_in_as_play_gets_busier_and_keeps_to_its_scale():
    def played(busy):
        composer = Composer(1)
        return [note for _ in range(200) for note in composer.beat(busy, 0)]

    assert len(played(1)) > 1.8 * len(played(0))
    assert {note.pitch % 12 for note in played(1)} == {pitch % 12 for pitch in SCALE}
    taps = [(time, "left") for time in range(0, 3000, 100)]
    assert (energy(taps, 3000), energy(taps, 9000), energy([], 0)) == (1, 0, 0)


def test_the_tune_climbs_with_the_score():
    composer = Composer(1)
    tune = [composer.beat(0, score)[-1].pitch for score in range(1, 6)]
    assert tune == sorted(set(tune))
