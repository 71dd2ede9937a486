import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from engine.state.series import wins_needed
from tests.support.series import series


def needed(people, winners, best_of, **options):
    table = series("ABCDEFGH"[:people], winners, best_of, **options)
    return wins_needed(table.results, best_of, [[player.id for player in side] for side in table.sides])


@pytest.mark.parametrize(
    ("people", "winners", "best_of", "options", "wins"),
    [
        (2, [], 5, {}, {1: 3, 2: 3}),
        (2, [1, None, 1], 5, {}, {1: 1, 2: 3}),
        (2, [], 10, {}, {1: 6, 2: 6}),
        (4, [1, 2, 3], 5, {}, {1: 2, 2: 2, 3: 2, 4: 2}),
        (3, [1, 2, 3], 3, {}, {1: 1, 2: 1, 3: 1}),
        (3, [1, 2, 1, 2], 5, {}, {1: 1, 2: 1, 3: 3}),
        (3, [1, 1, 2, 2, 1, 3], 7, {}, {1: 1, 2: 2}),
        (4, [2], 3, {"teams": 2}, {1: 2, 2: 2, 3: 1, 4: 1}),
        (3, [3], 3, {"gone": [3]}, {1: 2, 2: 2}),
    ],
)
def test_the_wins_in_a_row_that_would_take_a_series(people, winners, best_of, options, wins):
    assert needed(people, winners, best_of, **options) == wins


@given(st.lists(st.integers(1, 3), max_size=7), st.integers(1, 7))
def test_match_point_is_exactly_when_the_next_win_takes_the_series(winners, best_of):
    assume(not series("ABC", winners, best_of).champions)
    crowned = {person for person in (1, 2, 3) if series("ABC", [*winners, person], best_of).champions == (person,)}
    assert {person for person, wins in needed(3, winners, best_of).items() if wins == 1} == crowned
