"""Finds when a local time, or a weekly one, comes round in a time zone."""

from datetime import date, datetime, time, timedelta, tzinfo
from typing import NamedTuple


class Weekly(NamedTuple):
    weekday: int
    """0 is Monday."""
    minute: int
    """Minutes since midnight, in local time."""

    def next_after(self, moment: float, zone: tzinfo) -> float:
        today = datetime.fromtimestamp(moment, zone).date()
        last = today - timedelta((today.weekday() - self.weekday) % 7)
        nights = (local_moment(last + timedelta(weeks=weeks), self.minute, zone) for weeks in range(-1, 3))
        return next(at for at in nights if at > moment)


def local_moment(day: date, minute: int, zone: tzinfo, fold: int = 0) -> float:
    """Return the moment of a local time. A repeated or skipped one is by the old clocks, or with `fold` the new."""
    return (datetime.combine(day, time(), zone) + timedelta(minutes=minute)).replace(fold=fold).timestamp()
