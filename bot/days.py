"""Which puzzle date it is, in a server and anywhere on Earth."""

from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta
from zoneinfo import ZoneInfo

DAY = timedelta(days=1)
# A change of settings can leave a server behind its new clock. Each date it has to catch up gets this long.
_SHORTEST_DAY = timedelta(hours=6)
# A date starts first at 00:00 in UTC+14, and ends last at 23:59 on the next day in UTC−12.
_FIRST_START = timedelta(hours=-14)
_LAST_END = timedelta(hours=60)


def live_dates(now: datetime) -> list[date]:
    """The dates that some time zone could be playing, oldest first."""
    first, last = (now - _LAST_END).date() + DAY, (now - _FIRST_START).date()
    return [first + DAY * n for n in range((last - first).days + 1)]


def live_until(day: date) -> datetime:
    return datetime.combine(day, time(), UTC) + _LAST_END


@dataclass(frozen=True, slots=True)
class Calendar:
    """A server's days, each from one posting time to the next. `changed_on` was its date at `changed_at`."""

    zone: str = "UTC"
    post_time: time = time()
    changed_at: datetime | None = None
    changed_on: date | None = None

    def today(self, now: datetime) -> date:
        day = self._by_the_clock(now)
        if self.changed_at and self.changed_on:
            caught_up = self.changed_on + DAY * (1 + (now - self.changed_at) // _SHORTEST_DAY)
            return max(self.changed_on, min(day, caught_up))
        return day

    def start(self, day: date) -> datetime:
        start = self._posting_time(day)
        if self.changed_at and self.changed_on and day > self.changed_on:
            return max(start, self.changed_at + _SHORTEST_DAY * ((day - self.changed_on).days - 1))
        return start

    def end(self, day: date) -> datetime:
        return self.start(day + DAY)

    def next_posting_time(self, now: datetime) -> datetime:
        return self._posting_time(self._by_the_clock(now) + DAY)

    def moved(self, zone: str, post_time: time, now: datetime) -> "Calendar":
        """The calendar after a change, on which no date comes twice and none is passed over."""
        if (zone, post_time) == (self.zone, self.post_time):
            return self
        return Calendar(zone, post_time, now, self.today(now))

    def _posting_time(self, day: date) -> datetime:
        # In UTC, because comparisons within one zone ignore a clock change.
        return datetime.combine(day, self.post_time, ZoneInfo(self.zone)).astimezone(UTC)

    def _by_the_clock(self, now: datetime) -> date:
        day = now.astimezone(ZoneInfo(self.zone)).date()
        while now < self._posting_time(day):
            day -= DAY
        return day
