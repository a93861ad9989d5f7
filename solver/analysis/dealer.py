"""Deals puzzles, by drawing hands until one suits."""

import random
from collections import deque
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import lru_cache, partial, reduce
from itertools import islice
from math import inf, log1p
from typing import Any

from solver.analysis import difficulty
from solver.deal_spec import LARGE_TILES, LEVELS, TILES, Deal, list_hands
from solver.engines.batches import Decider
from solver.engines.choice import Solver
from solver.engines.costs import cost
from solver.engines.exact import Search
from solver.errors import Deadline, InputError, Problem
from solver.notation.deal_grammar import split_deal
from solver.operators import OPERATORS
from solver.puzzle import MAX_TO_RATE, SECONDS, Hand, Puzzle
from solver.rules import CLASSIC, Rules

Seed = int | float | str | None
_Draw = tuple[Hand, int]  # A hand and a target.

_STARS = {"easy": {1, 2}, "medium": {3}, "hard": {4, 5}}
_MOST_HANDS_TO_LIST = 30_000  # Up to this many arrangements, every hand is tried. Beyond, hands are drawn.
_FEWEST_FOR_ARRAYS = 8
_MOST_DRAWS_AT_ONCE = 1_024
_HANDS_TO_COMPARE = 9
# Patience is counted in draws, and in the units of `Deadline.check`, so a seed gives the same deal on any machine.
_MAX_DRAWS = 20_000  # If one draw in 2,000 would do, this many miss it about once in 22,000 deals.
_DRAWS_TO_NEED_A_RULE = 150  # If none of this many hands needs its rule, too few do.
_DRAWS_BEFORE_WORKING_OUT = 100
_WORK_FOR_ONE_DRAW = 60_000
_WORK_FOR_ONE_DEAL = 900_000

_list_hands = lru_cache(maxsize=8)(list_hands)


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
    seed: Seed = None,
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
        rules.require_rated()
        if wanted.hand_size > MAX_TO_RATE:
            raise InputError(Problem.TOO_MANY_NUMBERS, limit=MAX_TO_RATE)
    return _Dealer(wanted, avoid, seed, Deadline(seconds)).deal(wanted_stars, solvable=solvable)


def deal_many(wanted: Deal, *, seed: Seed = None) -> Iterator[Puzzle]:
    """Yields different puzzles, until no other is found."""
    dealer = _Dealer(wanted, (), seed, Deadline(inf))
    while puzzle := dealer.deal(set(), solvable=True):
        yield puzzle


class _Dealer:
    def __init__(self, wanted: Deal, avoid: Iterable[Iterable[int] | Puzzle], seed: Seed, deadline: Deadline) -> None:
        self._wanted, self._deadline, self._rng = wanted, deadline, random.Random(seed)
        self._avoided_hands: set[Hand] = set()
        self._taken: set[_Draw] = set()
        for avoided in avoid:
            if not wanted.has_fixed_hand:
                self._avoided_hands.add(tuple(sorted(avoided.numbers if isinstance(avoided, Puzzle) else avoided)))
            elif isinstance(avoided, Puzzle):
                self._taken.add((avoided.numbers, avoided.target))
        self._draws = self._draw()
        self._waiting: deque[tuple[_Draw, bool | None]] = deque()  # Each draw, and whether it is known to be solvable.
        self._passed_over: deque[Puzzle] = deque()  # These can be solved, but do not need the rules.
        self._decider = Decider(wanted.rules, deadline)
        self._strict_decider = Decider(wanted.strictest_rules, deadline)
        self._needs_its_rules = wanted.needs_its_rules
        self._has_dealt = self._may_start_again = False
        self._batch_size = 1
        self._draws_left = self._work_limit = 0

    def deal(self, stars: set[int], *, solvable: bool) -> Puzzle | None:
        wanted = self._wanted
        self._draws_left, self._work_limit = _MAX_DRAWS, self._deadline.work + _WORK_FOR_ONE_DEAL
        if wanted.level and wanted.rules.is_rated and wanted.hand_size == 4:
            stars = stars or _STARS[wanted.level]
        if stars:
            puzzle = self._pick_by_stars(stars)
        elif wanted.level:
            puzzle = self._pick_by_effort(wanted.level)
        elif solvable:
            puzzle = next(self._find_suitable(), None)
        else:
            puzzle = next(map(self._to_puzzle, filter(self._is_new, islice(self._draws, _MAX_DRAWS))), None)
        self._has_dealt = self._may_start_again = True
        return puzzle

    def _pick_by_stars(self, wanted: set[int]) -> Puzzle | None:
        """The first puzzle with a wanted rating. If none has one, a first deal takes the nearest."""
        best, best_distance = None, 5
        for puzzle in self._find_suitable():
            rating = difficulty.stars(_rate(puzzle, self._deadline))
            if not (distance := min(abs(rating - count) for count in wanted)):
                return puzzle
            if distance < best_distance:
                best, best_distance = puzzle, distance
        return None if self._has_dealt else best

    def _pick_by_effort(self, level: str) -> Puzzle | None:
        efforts = {}
        for puzzle in islice(self._find_suitable(), _HANDS_TO_COMPARE):
            effort = self._deadline.run_with_budget(_WORK_FOR_ONE_DRAW, partial(_judge_effort, puzzle, self._deadline))
            efforts[puzzle] = effort or (len(puzzle.numbers), inf)
        if not (found := sorted(efforts, key=efforts.__getitem__)):
            return None
        chosen = found.pop(LEVELS.index(level) * (len(found) - 1) // 2)
        self._taken -= {(puzzle.key.numbers, puzzle.target) for puzzle in found}
        return chosen

    def _find_suitable(self) -> Iterator[Puzzle]:
        """Under a rule that allows more, these are puzzles that need it, unless they are to be easy or too few do."""
        has_found, last_draw = False, self._draws_left - _DRAWS_TO_NEED_A_RULE
        for draw in self._find_solvable():
            if not self._needs_its_rules or self._strict_decider.decide(*draw, _WORK_FOR_ONE_DRAW) is False:
                has_found = True
                yield self._to_puzzle(draw)
            elif not self._has_dealt:
                self._passed_over.append(self._to_puzzle(draw))
                if self._draws_left < last_draw:
                    break
        if not has_found and self._passed_over and not self._has_dealt:
            self._needs_its_rules = False
        while self._passed_over and not self._needs_its_rules:
            yield self._passed_over.popleft()

    def _find_solvable(self) -> Iterator[_Draw]:
        while self._draws_left > 0 and self._deadline.work < self._work_limit and (self._waiting or self._draw_batch()):
            self._draws_left -= 1
            draw, result = self._waiting.popleft()
            if result is False or not self._is_new(draw):
                continue
            if result or self._decider.decide(*draw, _WORK_FOR_ONE_DRAW):
                yield draw

    def _draw_batch(self) -> bool:
        """Most deals need only a draw or two, so the batches start small. Returns False if no hand is left."""
        draws, work = list(islice(self._draws, self._batch_size)), self._deadline.work
        if not draws and self._may_start_again:  # An earlier deal may have compared hands that it did not choose.
            self._draws, self._may_start_again = self._draw(), False
            return self._draw_batch()
        self._deadline.check(5 * len(draws))
        results = list[bool | None]([None] * len(draws))
        if len(draws) >= _FEWEST_FOR_ARRAYS:
            results = self._decider.decide_in_arrays([hand for hand, _ in draws], [target for _, target in draws])
        self._waiting.extend(zip(draws, results, strict=True))
        if self._wanted.hand_size <= MAX_TO_RATE and self._wanted.rules.adds_at_most_minus:
            self._work_limit += self._deadline.work - work  # These are quick enough for the draws alone to be counted.
        if self._deadline.work - work < _WORK_FOR_ONE_DRAW:
            self._batch_size = min(2 * self._batch_size, _MOST_DRAWS_AT_ONCE)
        return bool(draws)

    def _is_new(self, draw: _Draw) -> bool:
        hand, target = draw
        is_given_away = "spare" in self._wanted.rules and target in hand
        return not is_given_away and draw not in self._taken and tuple(sorted(hand)) not in self._avoided_hands

    def _to_puzzle(self, draw: _Draw) -> Puzzle:
        self._taken.add(draw)
        hand, target = draw
        rules = self._wanted.rules
        return Puzzle(hand if rules.ordered else self._rng.sample(hand, len(hand)), target, rules)

    def _draw(self) -> Iterator[_Draw]:
        """Yields draws, with each hand sorted unless its order matters. With one target, a list is tried only once."""
        wanted, rng = self._wanted, self._rng
        pool, size, targets, ordered = wanted.pool, wanted.hand_size, wanted.targets, wanted.rules.ordered
        while wanted.has_fixed_hand or (not wanted.is_countdown and len(pool) ** size <= _MOST_HANDS_TO_LIST):
            hands = [wanted.rules.default_hand or ()] if wanted.has_fixed_hand else _list_hands(pool, size, ordered)
            for hand in rng.sample(hands, len(hands)):
                yield hand, self._draw_target(hand, targets)
            if len(targets) == 1:
                return
        while True:
            numbers = _draw_tiles(rng, wanted) if wanted.is_countdown else rng.choices(pool, k=size)
            hand = tuple(numbers if ordered else sorted(numbers))
            yield hand, self._draw_target(hand, targets)

    def _draw_target(self, hand: Hand, targets: range) -> int:
        """Once many draws have missed, half of the targets are worked out from their hands, which finds rare ones."""
        if len(targets) == 1:
            return targets[0]
        if self._draws_left < _MAX_DRAWS - _DRAWS_BEFORE_WORKING_OUT and self._rng.random() < 0.5:
            value = reduce(lambda a, b: self._rng.choice([a + b, a * b]), hand)
            if value in targets:
                return value
        return self._rng.choice(targets)


def _rate(puzzle: Puzzle, deadline: Deadline) -> float:
    deadline.check(round(cost(puzzle, "count") * 3e5))  # A rating takes about a third as long as a count.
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
    is_nearly_classic = (puzzle.rules.with_classic_steps - "countdown").is_rated
    if not bent_steps and len(puzzle.numbers) <= MAX_TO_RATE and is_nearly_classic:
        return 0, _rate(Puzzle(puzzle.numbers, puzzle.target, ordered=puzzle.ordered), deadline)
    return bent_steps, size_of_steps


def _draw_tiles(rng: random.Random, wanted: Deal) -> list[int]:
    size, small = wanted.hand_size, [tile for tile in TILES if tile not in LARGE_TILES]
    if wanted.has_own_pool:
        large = wanted.large or 0
        return rng.sample(LARGE_TILES, large) + rng.choices(wanted.pool, k=size - large)
    if wanted.large is None:
        return rng.sample(TILES, size)
    return rng.sample(LARGE_TILES, wanted.large) + rng.sample(small, size - wanted.large)
