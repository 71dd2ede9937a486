from tests.support.monkey import Monkey


async def test_many_people_pressing_everything_break_nothing(club):
    monkey = Monkey(club, seed=1)
    await monkey.run(300)
    monkey.check_standings()
    await monkey.check_everyone_can_get_out()
    assert monkey.hands >= 5
    assert len(monkey.tried) >= 25
