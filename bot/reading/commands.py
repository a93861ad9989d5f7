"""Tells a command's name from its argument, however the keyboard wrote them."""

import re
import unicodedata
from typing import NamedTuple

_INVISIBLE = re.compile("[\u00ad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufe0f\ufeff]")
_LETTERS = "A-Za-zＡ-Ｚａ-ｚ"
_HEAD = re.compile(rf"\s*(?:\|\|)?(?P<prefix>[!！❗]\s?)?(?P<name>[{_LETTERS}]++)(?![-_'][{_LETTERS}])")
# The 24 of `make24 3388`, but not the 1 of `make1-10 with 1234` or the 1234 of `make1234で7`.
_ATTACHED_TARGET = re.compile(r"([-−]?\d{1,20})(?:[\s:：]+|$|(?=[,、]\s|[`「(（\[]))(?!で)")


class Command(NamedTuple):
    name: str
    argument: str
    target: int | None = None  # The N of `makeN`.


def split_command(message: str, *, needs_prefix: bool = True) -> Command | None:
    message = _INVISIBLE.sub("", message)
    if not (head := _HEAD.match(message)) or (needs_prefix and not head["prefix"]):
        return None
    name, rest = unicodedata.normalize("NFKC", head["name"]).lower(), message[head.end() :]
    if name == "make" and (target := _ATTACHED_TARGET.match(rest)):
        return Command(name, rest[target.end() :].strip(), int(target[1].replace("−", "-")))
    return Command(name, rest.strip())
