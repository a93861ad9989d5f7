"""Limits how often one person can send requests, and how often that person is warned about it."""

from collections.abc import Hashable
from datetime import datetime, timedelta
from enum import Enum, auto

from cachetools import LRUCache

_BURST = 20
_INTERVAL = timedelta(seconds=1)
_WARN_EVERY = timedelta(minutes=1)
_PEOPLE_KEPT = 10_000


class Pace(Enum):
    GO = auto()
    WARN = auto()
    IGNORE = auto()


class Cooldown:
    """Allows a burst, then one request each interval."""

    def __init__(self) -> None:
        # Each person has two times: when their requests so far stop counting, and when they may next be warned.
        self._people: LRUCache[Hashable, tuple[datetime, datetime]] = LRUCache(_PEOPLE_KEPT)

    def admit(self, who: Hashable, now: datetime) -> Pace:
        paid_off, warn_at = self._people.get(who, (now, now))
        if paid_off - now > (_BURST + 1) * _INTERVAL or warn_at - now > _WARN_EVERY:  # The clock has gone back.
            paid_off = warn_at = now
        if paid_off - now < _BURST * _INTERVAL:
            pace, paid_off = Pace.GO, max(paid_off, now) + _INTERVAL
        elif now >= warn_at:
            pace, warn_at = Pace.WARN, now + _WARN_EVERY
        else:
            pace = Pace.IGNORE
        self._people[who] = paid_off, warn_at
        return pace
