"""Reads the puzzle that a command is given. Slash options are joined into one text, so that they read the same."""

from dataclasses import dataclass

from bot.reading.text import Words
from solver import CLASSIC, MAX_TEXT, InputError, Problem, Puzzle, Terms, read_rules, read_targets


@dataclass(frozen=True, slots=True)
class Posed:
    """A puzzle that someone set. With `last_target`, any target in the range is accepted."""

    puzzle: Puzzle
    last_target: int | None = None

    @property
    def targets(self) -> range:
        return range(self.puzzle.target, (self.puzzle.target if self.last_target is None else self.last_target) + 1)

    @property
    def only_puzzle(self) -> Puzzle:
        if self.targets[0] != self.targets[-1]:
            raise InputError(Problem.ONE_TARGET_ONLY)
        return self.puzzle


def take_named_terms(words: Words) -> Terms:
    """A number that is joined to the command's name is a target, as in `count24 3388`, and so is one after `make`."""
    for place in words.name_places[-1:]:
        name, following = words.tokens[place], words.tokens[place + 1 : place + 2]
        if name.text == "make" or (following and following[0].start == name.end):
            words.mark([place], "make")
    words.take("solution")
    terms = words.take_terms()
    words.mark(words.name_places)
    return terms


def take_posed(words: Words) -> Posed:
    return to_posed(take_named_terms(words))


def to_posed(terms: Terms) -> Posed:
    if not terms.hand and terms.targets and not terms.is_target_marked:
        raise InputError(Problem.TARGET_OR_NUMBER, found=str(terms.targets[0]))
    if not terms.hand:
        raise InputError(Problem.NO_NUMBERS)
    puzzle = Puzzle(terms.hand, terms.targets[0] if terms.targets else None, terms.rules or CLASSIC)
    return Posed(puzzle, terms.targets[-1] if terms.targets else puzzle.target)


def join_options(puzzle: str, rules: str = "", in_order: bool = False, target: str = "") -> Words:
    """The options for the target and the rules hold nothing else, so a word that they do not know is refused."""
    if len(puzzle) > MAX_TEXT:
        raise InputError(Problem.TOO_LONG, limit=MAX_TEXT)
    parts = [puzzle, str(read_rules(rules)) if rules else "", "in order" if in_order else ""]
    if target:
        first, last = read_targets(target)
        parts.insert(0, f"target {first}" if first == last else f"target {first}..{last}")
    return Words(", ".join(filter(None, parts)))
