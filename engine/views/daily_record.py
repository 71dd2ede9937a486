"""What a person's first attempts at the dailies add up to."""

from collections.abc import Mapping

from engine.daily import day_before, streak
from engine.state.stats import DailyRecord


def daily_record(attempts: Mapping[str, float | None], today: str) -> DailyRecord:
    """`attempts` has the seconds that each day's took, or None if it was not finished."""
    times = {day: seconds for day, seconds in attempts.items() if seconds is not None}
    runs: dict[str, int] = {}
    for day in sorted(times):
        runs[day] = runs.get(day_before(day), 0) + 1
    fastest, longest = min(times.values(), default=None), max(runs.values(), default=0)
    return DailyRecord(len(attempts), len(times), fastest, streak(times, today), longest)
