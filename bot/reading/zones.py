"""Finds time zones by the names that people use, in each of the bot's languages.

A zone is an IANA name, or has the form `UTC+05:30` if it is an offset that has none.
"""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable
from datetime import UTC, datetime, timedelta
from difflib import get_close_matches
from functools import cache
from importlib.resources import files
from itertools import pairwise
from zoneinfo import ZoneInfo

from bot.reading.text import Words
from bot.reading.zone_names import BEST_KNOWN, COUNTRY_NICKNAMES, NICKNAMES, ORDINARY_WORDS, PLACE_SUFFIX, ZONE_WORDS
from bot.ui.messages import LANGUAGES
from solver import TAKEN, TokenType

_MAX_CHOICES = 5

_OFFSET = re.compile(r"(?:utc|gmt)?([-+])([0-9]{1,2}?)(?:[:.]?([0-9]{2})|\.(5))?")
_WESTERN_OFFSET = re.compile(r"(?<!\S)-[0-9]")
_DECIMAL_MINUTES = {"5": 30, "50": 30, "25": 15, "75": 45}
_NOISE = re.compile(ZONE_WORDS)
_CONTINENT = re.compile(r"(?:Africa|America|Asia|Atlantic|Europe|Indian|Pacific)/", re.IGNORECASE)
_FULL_NAME = re.compile("/|[0-9][A-Z]")  # Area/City, or a name such as EST5EDT.
_MAX_WORDS = 8


def find_zones(typed: str) -> list[str]:
    """Returns the zones that a name may mean: none, one, or a few to choose from if the name is ambiguous."""
    if zones := _look_up(typed):
        return zones[:_MAX_CHOICES]
    # The text may name one place in two ways: "Portland, Oregon", "JST (UTC+9)".
    words = typed.split()[: _MAX_WORDS + 1]
    for cut in range(1, len(words) if len(words) <= _MAX_WORDS else 0):
        first, second = _look_up(" ".join(words[:cut])), _look_up(" ".join(words[cut:]))
        if first and second:
            if _is_offset(first[0]):
                first, second = second, first
            agreed = [zone for zone in first if any(_agrees_with(zone, other) for other in second)]
            return _drop_duplicates(agreed or first + second)[:_MAX_CHOICES]
    return []


def take_zones(words: Words) -> tuple[str, ...]:
    """Takes the longest run of words that names a zone, and returns the zones that it may mean."""
    starts = [place for place in range(len(words.tokens)) if _may_start_a_zone(words, place)]
    for length in range(_MAX_WORDS + 2, 0, -1):
        for places in (range(start, start + length) for start in starts if start + length <= len(words.tokens)):
            if _is_one_phrase(words, places) and (zones := find_zones(words.quote(places))):
                words.mark(places)
                return tuple(zones)
    return ()


def _may_start_a_zone(words: Words, place: int) -> bool:
    token = words.tokens[place]
    if token.text == "-":  # Neither `9-10` nor `9 - 10` is nine o'clock in UTC−10.
        return bool(_WESTERN_OFFSET.match(words.text.plain, token.start))
    return token.text == "+" or (token.is_word and token.type is not TokenType.NUMBER)


def _is_one_phrase(words: Words, places: range) -> bool:
    """Whether a run of tokens is all unread, and holds no part of a time of day."""
    codes = words.codes[places.start : places.stop]
    is_cut = codes[-1].isdigit() and words.code_at(places.stop) in (":", "am", "pm", "o'clock")
    has_two_numbers = any(first.isdigit() and second.isdigit() for first, second in pairwise(codes))
    return TAKEN not in codes and not is_cut and not has_two_numbers


def suggest_zones(typed: str, limit: int) -> list[str]:
    """Autocompletes a name that is still being typed."""
    key = _search_key(typed)
    containing = (zone for zone in _country_by_zone() if key in _search_key(zone))
    by_name = _zones_by_name()
    starting = (zone for name in by_name if name.startswith(key) for zone in by_name[name][:_MAX_CHOICES])
    return list(dict.fromkeys([*find_zones(typed), *containing, *starting]))[:limit]


def resembles_zone(word: str) -> bool:
    """Whether the word names a zone, or looks like a misspelt city."""
    cities = [_search_key(zone.rpartition("/")[2]) for zone in _country_by_zone()]
    return bool(find_zones(word) or get_close_matches(_search_key(word), cities, cutoff=0.8))


def zone_label(zone: str) -> str:
    return zone.replace("UTC-", "UTC−").replace("Etc/GMT-", "UTC+").replace("Etc/GMT+", "UTC−")


def _search_key(name: str) -> str:
    """Drops a name's case, width, accents and punctuation, but keeps the sign and point of an offset such as -3.5."""
    plain = unicodedata.normalize("NFKD", name).lower().replace("_", " ")
    plain = re.sub(r"\s", "", _NOISE.sub("", re.sub("[−–]", "-", plain)))
    return re.sub(r"[\u0300-\u036f_/,\u3001\u30fb'’&()]|[-.](?![0-9])", "", plain)


def _look_up(typed: str) -> list[str]:
    key = _search_key(typed)
    if offset := _OFFSET.fullmatch(key):
        minutes = offset[3] or offset[4] or "0"
        in_decimal = _DECIMAL_MINUTES.get(minutes) if "." in key else None
        return _zones_at_offset(offset[1], int(offset[2]), in_decimal or int(minutes))
    # People make up names such as Asia/Osaka, and add a suffix to a place's name.
    bare = _search_key(_CONTINENT.sub("", typed))
    return next(filter(None, map(_zones_by_name().get, [key, bare, re.sub(PLACE_SUFFIX, "", bare)])), [])


def _zones_at_offset(sign: str, hours: int, minutes: int) -> list[str]:
    if minutes not in (0, 15, 30, 45) or (hours, minutes) > (14 if sign == "+" else 12, 0):
        return []
    if minutes:
        return [f"UTC{sign}{hours:02}:{minutes}"]
    # The database's own names for offsets have the opposite sign.
    return [f"Etc/GMT{'-' if sign == '+' else '+'}{hours}" if hours else "UTC"]


@cache
def _monthly_offsets(zone: str) -> tuple[timedelta | None, ...]:
    """Returns the zone's UTC offset in each month of 2037, a year late enough for every zone's present rules."""
    if zone.startswith(("UTC+", "UTC-")):
        return (datetime.strptime(zone, "UTC%z").utcoffset(),) * 12
    return tuple(datetime(2037, month, 20, tzinfo=UTC).astimezone(ZoneInfo(zone)).utcoffset() for month in range(1, 13))


def _is_offset(zone: str) -> bool:
    return zone.startswith(("UTC", "Etc/"))


def _agrees_with(zone: str, other: str) -> bool:
    """Whether two zones always have the same time. A fixed offset need match only in summer or in winter."""
    if _is_offset(other):
        return _monthly_offsets(other)[0] in _monthly_offsets(zone)
    return _monthly_offsets(zone) == _monthly_offsets(other)


def _drop_duplicates(zones: list[str]) -> list[str]:
    """Where several zones always have the same time, keeps only the first."""
    if len(zones) == 1:
        return zones
    firsts: dict[object, str] = {}
    for zone in zones:
        firsts.setdefault(_monthly_offsets(zone), zone)
    return list(firsts.values())


def _read_tzdata(*path: str) -> list[str]:
    return files("tzdata").joinpath("/".join(path)).read_text("utf-8").splitlines()


@cache
def _country_by_zone() -> dict[str, str]:
    """Maps each zone in use to its country's code, with the best known zones first."""
    rows = [line.split("\t") for line in _read_tzdata("zoneinfo", "zone.tab") if not line.startswith("#")]
    return dict.fromkeys(BEST_KNOWN.split(), "") | {row[2]: row[0] for row in rows if "Antarctica/" not in row[2]}


def _build_index(names: Iterable[tuple[str, str]]) -> dict[str, list[str]]:
    zones = defaultdict(list)
    for name, zone in dict.fromkeys(names):
        zones[_search_key(name)].append(zone)
    return {key: _drop_duplicates(candidates) for key, candidates in zones.items() if key and key not in ORDINARY_WORDS}


@cache
def _zones_by_name() -> dict[str, list[str]]:
    from babel import Locale  # Only setup needs its tables.
    from babel.core import get_global

    regions: list[tuple[str, str]] = []
    places: list[tuple[str, str]] = []
    for locale in map(Locale, LANGUAGES):
        for zone, country in _country_by_zone().items():
            region = locale.meta_zones.get(get_global("meta_zones").get(zone), {})
            regions += [(name, zone) for name in region.get("long", {}).values()]
            names = [locale.territories.get(country, ""), locale.time_zones.get(zone, {}).get("city", "")]
            names += [zone.rpartition("/")[2], *COUNTRY_NICKNAMES.get(country, "").split()]
            places += [(name, zone) for name in names]
    aliases = get_global("zone_aliases")
    in_use = _country_by_zone()
    canonical = {name: name if name in in_use else aliases.get(name, name) for name in _read_tzdata("zones")}
    # Only names under a continent end in a city. Mexico/General and Brazil/East do not.
    old_cities = [(name.rpartition("/")[2], zone) for name, zone in canonical.items() if _CONTINENT.match(name)]
    full_names = [(name, zone) for name, zone in canonical.items() if _FULL_NAME.search(name)]
    nicknames = [(name, zone) for zone, names in NICKNAMES.items() for name in names.split()]
    index: dict[str, list[str]] = {}
    for source in regions, old_cities, places, full_names, nicknames:  # A later source overrides an earlier one.
        index |= _build_index(source)
    return index
