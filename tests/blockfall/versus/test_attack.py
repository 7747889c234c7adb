import pytest

from game.blockfall.versus.attack import attack


@pytest.mark.parametrize(
    ("spin", "rows"), [("none", [0, 0, 1, 2, 4]), ("mini", [0, 0, 1]), ("full", [0, 2, 4, 6])]
)
def test_the_table(spin, rows):
    assert [attack(lines, spin, 0, 0, False) for lines in range(len(rows))] == rows


def test_back_to_back_adds_one_however_long_the_chain():
    assert [attack(4, "none", 0, chain, False) for chain in (0, 1, 9)] == [4, 5, 5]


def test_the_clears_of_a_combo():
    singles = [attack(1, "none", combo, 0, False) for combo in range(14)]
    assert singles == [0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5, 5, 5]


def test_an_emptied_well_replaces_everything_else():
    assert attack(1, "none", 0, 0, True) == attack(4, "none", 11, 3, True) == 10
