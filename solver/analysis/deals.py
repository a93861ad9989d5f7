"""Deals puzzles."""

import random
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cache
from itertools import chain, combinations_with_replacement, islice, product
from math import log1p
from typing import Any

from solver.analysis import difficulty
from solver.deal_spec import LARGE_TILES, LEVELS, TILES, Deal
from solver.engines.choice import Solver
from solver.engines.exact import Search
from solver.errors import Deadline, InputError, Problem
from solver.notation.deals import split_deal
from solver.operators import OPERATORS
from solver.puzzle import MAX_TO_RATE, SECONDS, Hand, Puzzle
from solver.rules import CLASSIC, Rules

_STARS = {"easy": {1, 2}, "medium": {3}, "hard": {4, 5}}
_MOST_HANDS_TO_LIST = 30_000  # Up to this many arrangements, every hand is tried. Beyond, hands are drawn.
_MAX_DRAWS = 300
_DRAWS_TO_NEED_A_RULE = 150  # If none of this many hands needs its rule, too few do.
_HANDS_TO_COMPARE = 9


def deal(
    target: int | range | Deal | None = None,
    *,
    ordered: bool = False,
    rules: Rules | str = CLASSIC,
    size: int | None = None,
    lowest: int | None = None,
    highest: int | None = None,
    large: int | None = None,
    level: str | None = None,
    stars: int | Iterable[int] | None = None,
    solvable: bool = True,
    avoid: Iterable[Iterable[int] | Puzzle] = (),
    seed: int | float | str | None = None,
    seconds: float = SECONDS,
) -> Puzzle | None:
    """Deals a puzzle, or None if no hand was found. docs/library.md explains the arguments."""
    # The word `krypto` describes a whole deal, and not only its rules.
    wanted = target if isinstance(target, Deal) else Deal()
    if isinstance(rules, str) and not isinstance(target, Deal):
        wanted = split_deal(rules)[0]
    rules = Puzzle((), rules=wanted.rules | rules, ordered=ordered).rules
    if large is not None:
        rules |= "countdown"
    given = {"size": size, "lowest": lowest, "highest": highest, "large": large, "level": level}
    changes: dict[str, Any] = {name: value for name, value in given.items() if value is not None}
    if target is not None and not isinstance(target, Deal):
        changes["target"] = target
    wanted = replace(wanted, rules=rules, **changes)

    wanted_stars = {stars} if isinstance(stars, int) else set(stars or ())
    if wanted_stars >= {1, 2, 3, 4, 5}:
        wanted_stars.clear()
    if wanted_stars:
        rules.require_countable()
        if wanted.hand_size > MAX_TO_RATE:
            raise InputError(Problem.TOO_MANY_NUMBERS, limit=MAX_TO_RATE)
    elif wanted.level and rules.countable and wanted.hand_size == 4:
        wanted_stars = _STARS[wanted.level]

    deadline = Deadline(seconds)
    avoided = {tuple(sorted(hand.numbers if isinstance(hand, Puzzle) else hand)) for hand in avoid}
    draws = (
        puzzle
        for puzzle in _draw_puzzles(random.Random(seed), wanted)
        if tuple(sorted(puzzle.numbers)) not in avoided and not ("spare" in rules and puzzle.target in puzzle.numbers)
    )
    if not solvable and not wanted.level and not wanted_stars:
        return next(draws, None)
    if wanted_stars:
        return _pick_by_stars((puzzle for puzzle in draws if _is_solvable(puzzle, deadline)), wanted_stars, deadline)
    found = _find_solvable(draws, wanted, _HANDS_TO_COMPARE if wanted.level else 1, deadline)
    if not found or not wanted.level:
        return next(iter(found), None)
    found.sort(key=lambda puzzle: _judge_effort(puzzle, deadline))
    return found[LEVELS.index(wanted.level) * (len(found) - 1) // 2]


def _is_solvable(puzzle: Puzzle, deadline: Deadline) -> bool:
    deadline.check()
    return Solver(puzzle.numbers, puzzle.rules, deadline).reaches(puzzle.target)


def _find_solvable(draws: Iterator[Puzzle], wanted: Deal, count: int, deadline: Deadline) -> list[Puzzle]:
    """Under a rule that allows more, these are puzzles that need it, unless they are to be easy or too few do."""
    if wanted.needs_its_rules:
        strictest, first_draws = wanted.strictest_rules, list(islice(draws, _DRAWS_TO_NEED_A_RULE))
        unsolved = (puzzle for puzzle in first_draws if not _is_solvable(replace(puzzle, rules=strictest), deadline))
        if found := list(islice((puzzle for puzzle in unsolved if _is_solvable(puzzle, deadline)), count)):
            return found
        draws = chain(first_draws, draws)
    return list(islice((puzzle for puzzle in draws if _is_solvable(puzzle, deadline)), count))


def _pick_by_stars(puzzles: Iterable[Puzzle], wanted: set[int], deadline: Deadline) -> Puzzle | None:
    """The first puzzle with a wanted rating or, if none has one, with the nearest."""
    best, best_distance = None, 5
    for puzzle in puzzles:
        rating = difficulty.stars(_rate(puzzle, deadline))
        if not (distance := min(abs(rating - count) for count in wanted)):
            return puzzle
        if distance < best_distance:
            best, best_distance = puzzle, distance
    return best


def _rate(puzzle: Puzzle, deadline: Deadline) -> float:
    return difficulty.rate_difficulty(Search(puzzle.key.numbers, puzzle.ordered, deadline), puzzle.target)


def _judge_effort(puzzle: Puzzle, deadline: Deadline) -> tuple[int, float]:
    """A sort key: the fewest tiles or steps that need a house rule, then the rating or the size of the steps."""
    solution = Solver(puzzle.numbers, puzzle.rules, deadline).solve(puzzle.target)
    assert solution
    steps = list(solution.steps())
    size_of_steps = sum(log1p(abs(step.value.numerator) * step.value.denominator**4) for step in steps)
    if "countdown" in puzzle.rules:
        return len(solution.numbers), size_of_steps
    joined_or_unused = len(puzzle.numbers) - len(solution.numbers)
    bent_steps = (
        sum(bool(OPERATORS[step.operator].rule) for step in steps) + str(solution).count(".") + joined_or_unused
    )
    if not bent_steps and len(puzzle.numbers) <= MAX_TO_RATE and (puzzle.rules - "year" - "countdown").countable:
        return 0, _rate(puzzle, deadline)
    return bent_steps, size_of_steps


def _draw_puzzles(rng: random.Random, wanted: Deal) -> Iterator[Puzzle]:
    pool, size, rules = wanted.pool, wanted.hand_size, wanted.rules
    if not wanted.is_countdown and len(pool) ** size <= _MOST_HANDS_TO_LIST:
        hands = _list_hands(pool, size, rules.ordered)
        for hand in rng.sample(hands, len(hands)):
            yield Puzzle(hand if rules.ordered else rng.sample(hand, size), rng.choice(wanted.targets), rules)
        return
    for _ in range(_MAX_DRAWS):
        numbers = _draw_tiles(rng, wanted) if wanted.is_countdown else rng.choices(pool, k=size)
        yield Puzzle(numbers, rng.choice(wanted.targets), rules)


def _draw_tiles(rng: random.Random, wanted: Deal) -> list[int]:
    size, small = wanted.hand_size, [tile for tile in TILES if tile not in LARGE_TILES]
    if wanted.has_own_pool:
        large = wanted.large or 0
        return rng.sample(LARGE_TILES, large) + rng.choices(wanted.pool, k=size - large)
    if wanted.large is None:
        return rng.sample(TILES, size)
    return rng.sample(LARGE_TILES, wanted.large) + rng.sample(small, size - wanted.large)


@cache
def _list_hands(pool: range, size: int, ordered: bool) -> list[Hand]:
    return list(product(pool, repeat=size) if ordered else combinations_with_replacement(pool, size))
