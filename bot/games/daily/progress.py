"""Shows a player's progress on one date, in words and as ten squares."""

from datetime import date
from typing import NamedTuple

from bot.days import DAY
from bot.games.daily.streaks import Streak
from bot.jobs.dealing import SIDE_TARGETS, Ticket
from bot.storage.plays import FindOutcome, Play
from bot.ui import wording
from bot.ui.messages import say
from bot.ui.reply import Line
from solver import DEFAULT_TARGET


class Progress(NamedTuple):
    day: date
    ticket: Ticket
    play: Play
    streak: Streak

    @property
    def targets_left(self) -> list[int]:
        return [target for target in self.ticket.targets if target not in self.play.made]

    @property
    def is_finished(self) -> bool:
        return not self.targets_left and self.play.ways >= len(self.ticket.ways)

    def share_text(self) -> list[str]:
        squares = [self._square(target) for target in SIDE_TARGETS]
        counts = f"🔎{self.play.ways}/{len(self.ticket.ways)} 💡{self.play.hints} 🔥{self.streak.days}"
        return ["".join(squares) + ("🟩" if self.play.ways else "⬜"), f"Make 10 {self.day} {counts}"]

    def _square(self, target: int) -> str:
        if target in self.play.made:
            return "🟩"
        return "⬜" if target in self.ticket.targets else "⬛"

    def describe_remaining(self) -> list[Line]:
        """Returns lines about the ways and targets that are still to be found."""
        if not self.play.ways:
            return []
        found, ways = self.play.ways, len(self.ticket.ways)
        targets = (
            say("hunt-targets", targets=wording.hand(self.targets_left)) if self.targets_left else say("hunt-all-ten")
        )
        return [say("hunt-open" if found < ways else "hunt-done", found=found, ways=ways), targets]

    def describe_find(self, find: FindOutcome, value: int) -> list[Line]:
        """Returns lines that say what an answer that made `value` has earned."""
        target = str(DEFAULT_TARGET)
        correct = say("verdict-correct", target=str(value))
        if find is FindOutcome.UNSCORED:
            return [correct, say("daily-unscored")]
        if value != DEFAULT_TARGET and not self.play.ways:
            return [say("verdict-wrong_value", value=str(value), target=target), say("square-kept", value=str(value))]
        if value != DEFAULT_TARGET:
            return [correct, say("square-repeated")] if find is FindOutcome.REPEATED else [correct]
        if self.play.ways > 1 or find is FindOutcome.REPEATED:
            return [correct, say(f"way-{find}")]
        lines: list[Line] = [correct, say("daily-solved" if find is FindOutcome.NEW else f"way-{find}")]
        if self.streak.is_a_milestone:
            lines.append(say("streak-milestone", days=self.streak.days))
        if self.day - DAY in self.streak.saved:
            lines.append(say("streak-save-spent", saves=self.streak.saves))
        if self.streak.earned_on == self.day:
            lines.append(say("streak-save-earned", saves=self.streak.saves))
        return lines
