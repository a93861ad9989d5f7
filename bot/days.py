"""Which puzzle date it is in a server."""

from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta, tzinfo
from zoneinfo import ZoneInfo

DAY = timedelta(days=1)
MINUTE = timedelta(minutes=1)
SHORTEST_DAY = timedelta(hours=6)
_EVENING, _NOON = time(20), time(12)


def dates_near(now: datetime) -> list[date]:
    """Every date that can be today in some server, from UTC−12 posting at 23:59 to UTC+14 at 00:00, and the next."""
    return [now.date() + DAY * offset for offset in range(-2, 3)]


@dataclass(frozen=True, slots=True)
class Calendar:
    """A server's days, each from one posting time to the next.

    A change of zone or time must not skip a date or reopen one. So the date on which the change is made is pinned as
    `changed_on`, and lasts at least until `changed_at`. If the new schedule is ahead, the dates catch up by one every
    SHORTEST_DAY. If it is behind, the pinned date lasts longer. Dates change only on whole minutes.
    """

    zone: str = "UTC"
    post_time: time = time()
    changed_at: datetime | None = None
    changed_on: date | None = None

    def today(self, now: datetime) -> date:
        day = self._scheduled_date(now)
        if self.changed_at and self.changed_on:
            caught_up = self.changed_on + DAY * (1 + (now - self.changed_at) // SHORTEST_DAY)
            return max(self.changed_on, min(day, caught_up))
        return day

    def start(self, day: date) -> datetime:
        """When a date begins. The pinned date's start is not stored, and counts as SHORTEST_DAY before `changed_at`."""
        if not self.changed_at or not self.changed_on or day < self.changed_on:
            return self._posting_time(day)
        earliest = self.changed_at + SHORTEST_DAY * ((day - self.changed_on).days - 1)
        return earliest if day == self.changed_on else max(earliest, self._posting_time(day))

    def end(self, day: date) -> datetime:
        return self.start(day + DAY)

    def next_posting_time(self, now: datetime) -> datetime:
        return min(self._posting_time(self._scheduled_date(now) + DAY), self.end(self.today(now)))

    @property
    def reminder_hour(self) -> time:
        """20:00, or noon if the post comes within three hours of 20:00."""
        return _NOON if time(17) <= self.post_time <= time(23) else _EVENING

    def reminder_after(self, start: datetime) -> datetime:
        first_day = start.astimezone(self._tzinfo).date()
        moments = (datetime.combine(one, self.reminder_hour, self._tzinfo) for one in (first_day, first_day + DAY))
        return next(moment.astimezone(UTC) for moment in moments if moment > start)

    def local_time(self, now: datetime) -> time:
        return now.astimezone(self._tzinfo).time()

    def with_schedule(self, zone: str, post_time: time, now: datetime) -> "Calendar":
        """The calendar after a change of zone or posting time, with today's date pinned."""
        if (zone, post_time) == (self.zone, self.post_time):
            return self
        today, minute = self.today(now), now.replace(second=0, microsecond=0)
        if minute < now:
            minute += MINUTE  # Round up.
        soonest_end = max(minute, self.start(today) + SHORTEST_DAY)
        return Calendar(zone, post_time, soonest_end, today)

    @property
    def _tzinfo(self) -> tzinfo | None:
        # The zone database has no name for an offset such as UTC+05:30.
        return datetime.strptime(self.zone, "UTC%z").tzinfo if ":" in self.zone else ZoneInfo(self.zone)

    def _posting_time(self, day: date) -> datetime:
        # In UTC, because comparisons within one zone ignore a clock change.
        return datetime.combine(day, self.post_time, self._tzinfo).astimezone(UTC)

    def _scheduled_date(self, now: datetime) -> date:
        """The date by the zone and posting time alone, ignoring any pinned date."""
        day = now.astimezone(self._tzinfo).date()
        while now < self._posting_time(day):
            day -= DAY
        return day


def week_of(day: date) -> tuple[date, date]:
    """The Monday and the Sunday."""
    monday = day - timedelta(days=day.weekday())
    return monday, monday + timedelta(days=6)


def month_of(day: date) -> tuple[date, date]:
    first = day.replace(day=1)
    return first, (first + timedelta(days=31)).replace(day=1) - DAY
