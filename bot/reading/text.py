"""`Words`, the text that a command is given. Its reader takes what it knows, and whatever is left was skipped."""

import re
from collections.abc import Callable, Iterable
from difflib import get_close_matches
from itertools import groupby

from bot.reading.words import vocabulary
from bot.ui import wording
from bot.ui.messages import say
from bot.ui.reply import Refusal
from solver import LINK, TAKEN, UNKNOWN, Scanner, Terms, TokenType, take_puzzle

MAX_MESSAGE = 4_000
UNITS = "minutes", "seconds", "hours", "days", "months", "years", "rounds", "o'clock", "am", "pm", "%"
_QUANTITY = f"[0-9.]+ (?:{'|'.join(UNITS)})|(?<!make )(?<!target )(?<![0-9] )[3-9](?= numbers)"
_QUANTITY += "|# [0-9]{1,3}"
_SMALL_OR_MENTION = re.compile(r"[0-9]{1,3}|[0-9]{17,}|<.*>")


class Words(Scanner):
    def __init__(self, typed: str, name_length: int = 0) -> None:
        """`name_length` is the length of the command's name, if the text begins with it."""
        super().__init__(typed[:MAX_MESSAGE], vocabulary())
        self.name_places = [place for place, token in enumerate(self.tokens[:9]) if token.start < name_length]
        self.mark(self.name_places)
        self.is_reply = False
        self.is_channel: Callable[[str], bool] = lambda name: False
        self.is_guess = False  # The reader had to choose what a bare number means.

    @property
    def argument(self) -> str:
        """The text after the command's name, as it was typed."""
        return self.without(self.name_places).strip()

    @property
    def skipped(self) -> list[str]:
        """Each run of words that nothing has taken, as it was typed."""
        return self.quote_runs(self.unread())

    def quote_runs(self, places: Iterable[int]) -> list[str]:
        # Along a run of consecutive places, the place minus its index stays the same.
        runs = groupby(enumerate(places), lambda pair: pair[1] - pair[0])
        return [self.quote([place for _, place in run]) for _, run in runs]

    def is_arithmetic(self, place: int) -> bool:
        return self.tokens[place].type in (TokenType.NUMBER, TokenType.SIGN)

    @property
    def kept(self) -> str:
        """The text without the command's name and the skipped words."""
        return " ".join(self.without([*self.name_places, *self.unread()]).split()).strip(" ,.?!")

    @property
    def is_for_another_bot(self) -> bool:
        """Whether words were skipped, and nothing was read but small numbers and mentions."""
        unread = self.unread()
        is_known = any(
            place not in self.name_places and token.type is not TokenType.PUNCTUATION
            for place, token in enumerate(self.tokens)
            if self.codes[place] in (TAKEN, LINK) and not _SMALL_OR_MENTION.fullmatch(token.text)
            if not self.text.plain[: token.start].rpartition(" ")[2].startswith("#")
        )
        return not is_known and any(self.tokens[place].is_word for place in unread)

    def take_choice(self, choices: Iterable[str], error_key: str) -> str | None:
        """Takes one of a few keywords. Raises Refusal if the only word is a near miss, such as "weak" for "week"."""
        names = list(choices)
        if found := self.take_first("|".join(names)):
            return found[0]
        if len(self.skipped) == 1 and get_close_matches(self.skipped[0][:50], names, cutoff=0.75):
            raise Refusal(say(error_key, word=wording.quote(self.skipped[0])))
        return None

    def take_terms(self, *, shortest: int = 3, fits: Callable[[tuple[int, ...]], bool] | None = None) -> Terms:
        """Takes the puzzle. Call this last, since it treats any other keyword as unknown."""
        self.skip_quantities()
        return take_puzzle(self, shortest=shortest, fits=fits)

    def skip_quantities(self) -> None:
        """A number with a unit, as in "3 seconds" or "#12", is no part of a puzzle."""
        self.take(_QUANTITY, leaving=UNKNOWN)
