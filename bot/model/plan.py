"""A plan says how the puzzles of a round, a match or a training are dealt."""

from dataclasses import dataclass, field

from solver import Deal, Rules


@dataclass(frozen=True, slots=True)
class Plan:
    """A single round is a match of one."""

    deal: Deal = field(default_factory=Deal)
    rounds: int = 1
    seconds: int = 300
    teams: int = 0

    @property
    def code(self) -> str:
        """The code is stored, so its form must not change. The later fields are left out if they are empty."""
        deal, target = self.deal, self.deal.target
        shown_target = f"{target[0]}~{target[-1]}" if isinstance(target, range) else target
        fields = [shown_target, deal.level, deal.rules.bits, self.rounds, self.seconds]
        if (hand := [deal.size, deal.lowest, deal.highest, deal.large]) != [None] * 4 or self.teams:
            fields += [*hand, self.teams] if self.teams else hand
        return ",".join("" if value is None else str(value) for value in fields)

    @staticmethod
    def from_code(code: str) -> "Plan":
        target, level, bits, rounds, seconds, *later = (code.removesuffix("~") or Plan().code).split(",")
        size, lowest, highest, large, teams = (int(value) if value else None for value in [*later, *[""] * 5][:5])
        deal = Deal(_read_target(target), Rules(int(bits)), level or None, size, lowest, highest, large)
        return Plan(deal, int(rounds), int(seconds), teams or 0)


def _read_target(code: str) -> int | range | None:
    first, _, last = code.partition("~")
    if last:
        return range(int(first), int(last) + 1)
    return int(first) if first else None
