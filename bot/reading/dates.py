"""Reads dates and times of day."""

import re
from collections.abc import Callable
from datetime import date, time, timedelta

from bot.reading.text import Words
from bot.ui import wording
from bot.ui.messages import say
from bot.ui.reply import Refusal

NamedDate = Callable[[date], date]  # The function takes today's date, which "yesterday" and "March 5" depend on.

_DAYS_AGO = {"tomorrow": -1, "today": 0, "yesterday": 1, "two_days_ago": 2}
_YEAR, _MONTH, _DAY = "(?P<year>[0-9]{4})", "(?P<month>[0-9]{1,2})", "(?P<day>[0-9]{1,2})"
_DATES = (
    f"(?P<word>{'|'.join(_DAYS_AGO)})",
    rf"{_YEAR}(?: [-/] |\.){_MONTH} (?:[-/] |\.){_DAY}",
    rf"(?:{_YEAR} years )?{_MONTH} months {_DAY}(?: days)?(?: \( \S+ \))?",
    rf"month{_MONTH} (?:\. )?{_DAY}(?: days)?(?:(?: ,)? {_YEAR})?",
    rf"{_DAY} (?:days )?(?:of )?month{_MONTH}(?:(?: [,.])* {_YEAR})?",
)
_AMBIGUOUS_DATE = r"[0-9]{1,2}(?: [-/] |\.)[0-9]{1,2}(?: (?:[-/] |\.)[0-9]{4})?"  # 3/5 is in March or in May.

# Each word covers the twelve hours from this hour. "Night" starts at 17, so 11 at night is 23:00 and 2 is 02:00.
_PARTS_OF_DAY = {"am": 0, "pm": 12, "daytime": 10, "noon": 10, "night": 17, "midnight": 17, "late_night": 20}
_PART = "|".join(_PARTS_OF_DAY)
_TIME = (
    f"(?:(?P<before>{_PART}) (?:for |at )?)?(?P<hour>[0-9]{{1,2}}?)"
    r"(?:(?:\.| : )?(?P<minute>[0-9]{2})(?: : 00)?| o'clock (?:(?P<past>[0-9]{1,2})(?: minutes)?|(?P<half>half)))?"
    f"(?: o'clock)?(?: (?:at )?(?P<after>{_PART}))?"
)
_NAMED_TIMES = {"noon": time(12), "midnight": time(0)}


def take_date(words: Words) -> NamedDate | None:
    argument = words.argument
    if re.fullmatch(_AMBIGUOUS_DATE, " ".join(words.codes[len(words.name_places) :])):
        raise Refusal(say("bad-date", word=wording.quote(argument)))
    if not (found := next(filter(None, (words.take_first(f"{form}(?: for)?") for form in _DATES)), None)):
        return None

    def resolve(today: date) -> date:
        if word := found.groupdict().get("word"):
            return today - timedelta(days=_DAYS_AGO[word])
        month, year = int(found["month"]), int(found["year"] or today.year)
        if not found["year"] and month > today.month + 1:
            year -= 1  # In January, "March 5" means last March.
        try:
            return date(year, month, int(found["day"]))
        except ValueError:
            raise Refusal(say("bad-date", word=wording.quote(argument))) from None

    return resolve


def take_times(words: Words) -> list[time]:
    """Takes every time of day. Raises Refusal for one that no clock shows."""
    times = []
    for match, places in words.find(_TIME):
        is_cut = words.code_at(places.stop) in (":", "-") and words.code_at(places.stop + 1).isdigit()  # As in `9:5`.
        if not (at := _read_time(match)) or is_cut:
            raise Refusal(say("setup-bad-time", word=wording.quote(words.quote(places))))
        times.append(at)
        words.mark(places)
    return times + [_NAMED_TIMES[name[0]] for name in words.take("|".join(_NAMED_TIMES))]


def _read_time(typed: re.Match[str]) -> time | None:
    hour, minute = int(typed["hour"]), 30 if typed["half"] else int(typed["minute"] or typed["past"] or 0)
    hour_of_day = hour % 24
    if part := typed["after"] or typed["before"]:
        first = _PARTS_OF_DAY[part]
        hour_of_day = (first + (hour - first) % 12) % 24
    is_valid = (hour, minute) <= (24, 0) and minute < 60 and (hour <= 12 or hour_of_day == hour % 24)
    return time(hour_of_day, minute) if is_valid else None
