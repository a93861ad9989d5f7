"""Reads a date at the start of an argument."""

import re
from collections.abc import Callable
from datetime import date, timedelta

from bot.ui import wording
from bot.ui.messages import say
from bot.ui.reply import Refusal

NamedDate = Callable[[date], date]  # The function takes today's date, which "yesterday" and "March 5" depend on.

_DAYS_AGO = {
    **dict.fromkeys(["tomorrow", "明日", "あした"], -1),
    **dict.fromkeys(["today", "今日", "きょう"], 0),
    **dict.fromkeys(["yesterday", "昨日", "きのう"], 1),
    **dict.fromkeys(["一昨日", "おととい"], 2),
}
_MONTHS = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"]
_YEAR, _DAY = "(?P<year>[0-9]{4})", "(?P<day>[0-9]{1,2})(?![0-9])(?:st|nd|rd|th)?"
_MONTH_NAME = rf"(?P<month>{'|'.join(_MONTHS)})[a-z]*\.?"
_FORMS = [
    re.compile(form)
    for form in (
        rf"(?P<word>{'|'.join(_DAYS_AGO)})(?![a-z])",
        rf"{_YEAR}[-/.ー−](?P<month>[0-9]{{1,2}})[-/.ー−]{_DAY}",
        rf"(?:{_YEAR}年)?(?P<month>[0-9]{{1,2}})月{_DAY}日?(?:\([月火水木金土日]\))?",
        rf"{_MONTH_NAME} {_DAY}(?:,? {_YEAR})?",
        rf"{_DAY} {_MONTH_NAME}(?:,? {_YEAR})?",
    )
]
# 3/5 is in March in one country and in May in another.
_AMBIGUOUS = re.compile(r"[0-9]{1,2}[-/.][0-9]{1,2}(?:[-/.][0-9]{4})?")


def split_date(text: str) -> tuple[NamedDate | None, str]:
    """Returns the date that the text starts with, if any, and the rest of the text."""
    if _AMBIGUOUS.fullmatch(text := text.strip()):
        raise Refusal(say("bad-date", word=wording.quote(text)))
    if not (found := next(filter(None, (form.match(text) for form in _FORMS)), None)):
        return None, text

    def resolve(today: date) -> date:
        if word := found.groupdict().get("word"):
            return today - timedelta(days=_DAYS_AGO[word])
        month = int(found["month"]) if found["month"].isdigit() else 1 + _MONTHS.index(found["month"])
        year = int(found["year"] or today.year)
        if not found["year"] and month > today.month + 1:
            year -= 1  # In January, "March 5" means last March.
        try:
            return date(year, month, int(found["day"]))
        except ValueError:
            raise Refusal(say("bad-date", word=wording.quote(found[0]))) from None

    return resolve, text[found.end() :].strip(" :の")
