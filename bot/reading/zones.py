"""Time zones by the names that people use."""

import re
from functools import cache
from importlib.resources import files

# The zone database has some of these as fixed offsets, but whoever types EST wants New York's summer too.
_NICKNAMES = {
    "Asia/Tokyo": "jst japan 日本 東京 日本時間",
    "Asia/Seoul": "kst",
    "America/New_York": "et est edt eastern",
    "America/Chicago": "ct cst cdt central",
    "America/Denver": "mt mst mdt mountain",
    "America/Los_Angeles": "pt pst pdt pacific",
    "Europe/Paris": "cet cest",
    "Europe/London": "bst uk",
    "UTC": "utc gmt",
}
_SUGGESTED_FIRST = ["UTC", "Asia/Tokyo", "America/New_York", "America/Los_Angeles", "Europe/London", "Europe/Paris"]


def _key(name: str) -> str:
    return re.sub(r"[\s_]", "", name.lower())


@cache
def _zones() -> dict[str, str]:
    names = files("tzdata").joinpath("zones").read_text("ascii").split()
    cities = {_key(name.rpartition("/")[2]): name for name in reversed(names) if not name.startswith("Etc/")}
    nicknames = {nickname: name for name, spaced in _NICKNAMES.items() for nickname in spaced.split()}
    return cities | {_key(name): name for name in names} | nicknames


def find_zone(typed: str) -> str | None:
    if offset := re.fullmatch(r"(?:utc|gmt)?([-+])0?([0-9]{1,2})(?::?00)?", _key(typed)):
        # The database's own names for offsets have the opposite sign.
        return _zones().get(f"etc/gmt{'-' if offset[1] == '+' else '+'}{offset[2]}")
    return _zones().get(_key(typed))


def suggest_zones(typed: str, most: int) -> list[str]:
    names = [*_SUGGESTED_FIRST, *sorted(name for name in _zones().values() if "/" in name)]
    matches = [find_zone(typed), *(name for name in names if _key(typed) in _key(name))]
    return list(dict.fromkeys(filter(None, matches)))[:most]


def zone_label(zone: str) -> str:
    return zone.replace("Etc/GMT-", "UTC+").replace("Etc/GMT+", "UTC−")
