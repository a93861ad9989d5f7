"""A date at the start of an argument."""

import re
from collections.abc import Callable
from datetime import date, timedelta

from bot.ui import wording
from bot.ui.messages import say
from bot.ui.reply import Refusal

NamedDate = Callable[[date], date]  # From today's.

_DAYS_AGO = {"today": 0, "今日": 0, "きょう": 0, "yesterday": 1, "昨日": 1, "きのう": 1, "一昨日": 2, "おととい": 2}
# With no year, only the Japanese form is sure: 3/5 is March in one country, May in another, and arithmetic in both.
_DATE = re.compile(
    rf"(?P<word>{'|'.join(_DAYS_AGO)})(?![a-z])"
    r"|(?:(?P<year>[0-9]{4})[-/.年ー−] ?|(?=[0-9]{1,2}月))"
    r"(?P<month>[0-9]{1,2})[-/.月ー−] ?(?P<day>[0-9]{1,2})(?![0-9])日?"
    r"(?:\([月火水木金土日]\))?"
)


def split_date(text: str) -> tuple[NamedDate | None, str]:
    if not (found := _DATE.match(text := text.strip())):
        return None, text

    def named(today: date) -> date:
        if found["word"]:
            return today - timedelta(days=_DAYS_AGO[found["word"]])
        month, day = int(found["month"]), int(found["day"])
        # A day and month are the nearest such date that is not far ahead.
        year = int(found["year"] or today.year - (month > today.month + 1))
        try:
            return date(year, month, day)
        except ValueError:
            raise Refusal(say("bad-date", word=wording.literal(found[0]))) from None

    return named, text[found.end() :].strip(" :の")
