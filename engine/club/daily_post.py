"""What a server's daily post tells. Nothing in it comes from a deal's tiles, so it can give none away."""

from collections.abc import Collection, Iterable

from engine.board.alphabet import ENGLISH
from engine.club.challenges import Attempt
from engine.club.settings import is_paused
from engine.daily import day_before, streak
from engine.value import Value

_PODIUM = 3


class DailyPost(Value):
    """The news with which one day's daily opens in one server."""

    day: str
    podium: tuple[Attempt, ...]  # yesterday's first three places, with everyone who shares one
    streak: int  # days in a row, up to yesterday, whose daily someone in the server finished
    last_before_pause: bool  # unless someone plays today
    language: str = ENGLISH


def daily_post(
    day: str, yesterday: Iterable[Attempt], days_finished: Collection[str], quiet_days: int, language: str = ENGLISH
) -> DailyPost:
    podium = tuple(time for time in yesterday if time.place is not None and time.place <= _PODIUM)
    length = streak(days_finished, day_before(day)) if day_before(day) in days_finished else 0
    return DailyPost(day, podium, length, last_before_pause=is_paused(quiet_days + 1), language=language)
