from random import Random

import pytest

from engine.board.survey import Surveyor, survey


@pytest.mark.parametrize("seed", range(20))
def test_a_surveyor_finds_what_a_fresh_survey_would_whatever_it_saw_before(seed):
    rng, surveyor, seen = Random(seed), Surveyor(), [{}]
    for _ in range(150):
        grid = dict(rng.choice(seen) if rng.random() < 0.1 else seen[-1])
        for _ in range(rng.choice((0, 1, 1, 1, 1, 2))):
            cell = rng.randrange(6), rng.randrange(6)
            if cell not in grid or rng.random() < 0.2:
                grid[cell] = rng.choice(("A", "B", "E*", "QAEDRT"))
            else:
                del grid[cell]
        seen.append(grid)
        assert surveyor.of(grid) == survey(grid)
