"""Shows a player's progress on one date, in words and as ten squares."""

from datetime import date
from typing import NamedTuple

from bot.days import DAY
from bot.games.daily.streaks import Streak
from bot.storage.plays import FindOutcome, Play
from bot.ui.messages import Person, say
from bot.ui.reply import Line, Note, Spoiler
from bot.workers.jobs.tickets import SIDE_TARGETS, Ticket
from solver import DEFAULT_TARGET, Hand, Puzzle, pretty


class Progress(NamedTuple):
    day: date
    ticket: Ticket
    play: Play
    streak: Streak
    numbers: Hand
    found: set[str]  # The id of each way that the player has found.

    @property
    def targets_left(self) -> list[int]:
        return [target for target in self.ticket.targets if target not in self.play.made]

    @property
    def is_finished(self) -> bool:
        return not self.targets_left and self.play.ways >= len(self.ticket.ways)

    @property
    def _counts(self) -> str:
        return f"🔎{self.play.ways}/{len(self.ticket.ways)} 💡{self.play.hints} 🔥{self.streak.days}"

    def describe_share(self, player: Person) -> list[Line]:
        """The solve comes first, so that the score reads as a win to someone who has never played."""
        return [
            say("share-solved", player=player),
            say("share-details", day=self.day, hints=self.play.hints, streak=self.streak.days),
            Note(say("share-extras", found=self.play.ways, ways=len(self.ticket.ways))),
            "".join(self._square(target) for target in [*SIDE_TARGETS, DEFAULT_TARGET]),
        ]

    def _square(self, target: int) -> str:
        if target == DEFAULT_TARGET:
            return "🟩" if self.play.ways else "⬜"
        if target in self.play.made:
            return "🟩"
        return "⬜" if target in self.ticket.targets else "⬛"

    def describe_standing(self) -> list[Line]:
        """Returns the ten squares with their numbers, and the ways that the player has found."""
        squares = [f"{self._square(target)}\N{NO-BREAK SPACE}{target}" for target in [*SIDE_TARGETS, DEFAULT_TARGET]]
        lines: list[Line] = ["\N{EN SPACE}".join(squares[:5]), "\N{EN SPACE}".join(squares[5:])]
        if self.play.gave_up:
            return [*lines, Note(say("daily-gave-up"))]
        if not self.play.ways:
            return [*lines, Note(say("squares-explained"))]
        ways = len(self.ticket.ways)
        lines.append(say("hunt-open" if self.play.ways < ways else "hunt-done", found=self.play.ways, ways=ways))
        own = [pretty(way) for name, way in self.ticket.ways.items() if name in self.found]
        lines += [Spoiler(Puzzle(self.numbers), way, unasked=True) for way in own]
        counts = Note(self._counts)
        return [*lines, say("hunt-targets" if self.targets_left else "hunt-all-ten"), counts]

    def describe_find(self, find: FindOutcome, value: int) -> list[Line]:
        """Returns lines that say what an answer that made `value` has earned."""
        target = str(DEFAULT_TARGET)
        correct = say("verdict-correct", target=str(value))
        is_a_miss = value != DEFAULT_TARGET and not self.play.ways
        miss = say("cross", cause=say("verdict-wrong_value", value=str(value), target=target))
        if find is FindOutcome.UNSCORED:
            return [miss if is_a_miss else correct, say("daily-unscored")]
        if is_a_miss:
            return [miss, say("square-kept", value=str(value))]
        if value != DEFAULT_TARGET:
            return [correct, say("square-repeated")] if find is FindOutcome.REPEATED else [correct]
        if self.play.ways > 1 or find is FindOutcome.REPEATED:
            return [correct, say(f"way-{find}")]
        lines: list[Line] = [correct, say("daily-solved")]
        if find is FindOutcome.FIRST_IN_SERVER:
            lines.append(say(f"way-{find}"))
        if self.streak.is_a_milestone:
            lines.append(say("streak-milestone", days=self.streak.days))
        if self.day - DAY in self.streak.saved:
            lines.append(say("streak-save-spent", saves=self.streak.saves))
        if self.streak.earned_on == self.day:
            lines.append(say("streak-save-earned", saves=self.streak.saves))
        return lines
