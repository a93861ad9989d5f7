"""Picks the command that a sentence asks for, by its keywords."""

from bot.reading.text import Words
from solver import InputError

# Each list has the commands that reveal least first. The keywords of a command are its name, and these.
_WITH_A_HAND = "hint", "match", "count", "targets", "train", "steps", "ways", "survey"
_WITH_NO_HAND = (
    *("skip", "stop", "privacy", "setup", "rules", "hint", "stats", "top", "survey", "train", "daily", "match"),
    *("puzzle", "help", "count", "targets", "steps", "ways", "equivalent"),
)
_OTHER_KEYWORDS = {
    "privacy": "hide|export|delete",
    "rules": "how_to_play|fractions|brackets|reordering",
    "daily": "today|yesterday|two_days_ago",
    "match": "(?:[2-9]|[0-9]{2}) (?:\\S+ )?rounds|best_of|teams|join",
    "puzzle": "rounds|easy|medium|hard|countdown|krypto|hectoc|[3-9] numbers",
}


def has_hand(words: Words) -> bool:
    """Whether the text holds a hand. Among other words, that takes three numbers or more."""
    trial = words.copy()
    try:
        hand = trial.take_terms().hand
    except InputError:  # The command will say what is wrong with the numbers.
        return sum(len(token.text) for token in words.tokens if token.text.isdigit()) > 3
    return bool(hand) and (len(hand or ()) > 2 or not trial.unread())


def asks_for_a_hint(words: Words, name: str | None) -> bool:
    """Beside a hand or today's puzzle, a hint beats every other keyword. `name` is the command at the start."""
    is_asked = "hint" in words.codes or name == "help" or (not name and "help" in words.codes)
    if is_asked and has_hand(words):
        return True
    return "hint" in words.codes and (name == "daily" or "daily" in words.codes or "today" in words.codes)


def _is_about_settings(words: Words) -> bool:
    """Whether the text names a setting, or speaks of when or whether the daily is posted."""
    if words.find("post") and words.find("stop|off|time|am|pm|o'clock|noon|: [0-9]{2}"):
        return True
    if words.find("daily") and words.find("[0-9]+ (?:am|pm|o'clock)|noon"):
        return True
    return bool(words.find("prefix|language|ping"))


def pick_command(words: Words) -> str | None:
    """Returns the command, or "skip" or "stop". The command's own keywords are marked as read."""
    if has_hand(words):
        name = next((name for name in _WITH_A_HAND if name in words.codes), "make")
    elif _is_about_settings(words):
        name = "setup"
    else:
        found = (name for name in _WITH_NO_HAND if words.find(f"{name}|{_OTHER_KEYWORDS.get(name, name)}"))
        if not (name := next(found, "")):
            return None
    if name not in ("make", "stop"):
        words.take(name)
    return name
