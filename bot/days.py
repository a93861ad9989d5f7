"""Which puzzle date it is in a server."""

from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta, tzinfo
from zoneinfo import ZoneInfo

DAY = timedelta(days=1)
MINUTE = timedelta(minutes=1)
SHORTEST_DAY = timedelta(hours=6)


def dates_near(now: datetime) -> list[date]:
    """Every date that a calendar can be on, from UTC−12 at 23:59 to UTC+14 at midnight, and the next."""
    return [now.date() + DAY * offset for offset in range(-2, 3)]


@dataclass(frozen=True, slots=True)
class Calendar:
    """A server's days, each from one posting time to the next.

    A change of settings pins the date of the moment, `changed_on`, which then lasts at least until `changed_at`.
    So while `now` never goes back, `today` never goes back or skips, and no date is shorter than SHORTEST_DAY.
    Dates turn only on whole minutes.
    """

    zone: str = "UTC"
    post_time: time = time()
    changed_at: datetime | None = None
    changed_on: date | None = None

    def today(self, now: datetime) -> date:
        day = self._by_the_clock(now)
        if self.changed_at and self.changed_on:
            caught_up = self.changed_on + DAY * (1 + (now - self.changed_at) // SHORTEST_DAY)
            return max(self.changed_on, min(day, caught_up))
        return day

    def start(self, day: date) -> datetime:
        """For the pinned date, this is exact if the change came in its first hours, and else six hours before it."""
        if not self.changed_at or not self.changed_on or day < self.changed_on:
            return self._posting_time(day)
        earliest = self.changed_at + SHORTEST_DAY * ((day - self.changed_on).days - 1)
        return earliest if day == self.changed_on else max(earliest, self._posting_time(day))

    def end(self, day: date) -> datetime:
        return self.start(day + DAY)

    def next_posting_time(self, now: datetime) -> datetime:
        return min(self._posting_time(self._by_the_clock(now) + DAY), self.end(self.today(now)))

    def moved(self, zone: str, post_time: time, now: datetime) -> "Calendar":
        if (zone, post_time) == (self.zone, self.post_time):
            return self
        today, minute = self.today(now), now.replace(second=0, microsecond=0)
        soonest_end = max(minute + MINUTE * (minute < now), self.start(today) + SHORTEST_DAY)
        return Calendar(zone, post_time, soonest_end, today)

    @property
    def _tzinfo(self) -> tzinfo | None:
        # The zone database has no name for an offset such as UTC+05:30.
        return datetime.strptime(self.zone, "UTC%z").tzinfo if ":" in self.zone else ZoneInfo(self.zone)

    def _posting_time(self, day: date) -> datetime:
        # In UTC, because comparisons within one zone ignore a clock change.
        return datetime.combine(day, self.post_time, self._tzinfo).astimezone(UTC)

    def _by_the_clock(self, now: datetime) -> date:
        day = now.astimezone(self._tzinfo).date()
        while now < self._posting_time(day):
            day -= DAY
        return day
