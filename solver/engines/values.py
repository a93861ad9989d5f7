"""Lists every whole number that a hand makes by + − × and ÷, by building the values of its parts in NumPy.

A part is a bit mask over the hand, and all parts of one size are computed together. `costs.fits_value_table` says which
hands and rules this can take.
"""

from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import combinations
from math import inf

import numpy as np

from solver.engines import bulk
from solver.engines.bulk import Ints
from solver.engines.costs import fits_value_table
from solver.engines.sieve.plans import split_mask
from solver.errors import Deadline
from solver.puzzle import Hand
from solver.rules import Rules

_PAIRS_AT_ONCE = 1 << 12  # This keeps the arrays in use within a processor's second-level cache.
_LARGEST_TO_CACHE = 4
_LARGEST_TO_EXTEND = 200_000
_HASH_MULTIPLIER = np.uint64(0x9E3779B97F4A7C15)


def values_between(hand: Hand, rules: Rules, first: int, last: int, deadline: Deadline) -> set[int]:
    """The hand's whole values from `first` to `last`."""
    return _keep_between(_ValueTable(hand, rules, deadline, needs_negatives=first < 0).whole_values(), first, last)


def some_values_between(hand: Hand, rules: Rules, first: int, last: int, deadline: Deadline) -> set[int]:
    """For a hand or rules that no table can take, the values that whole steps of + − × and ÷ most readily make.

    As many numbers as fit go into a table, and then each of the others is combined with everything so far.
    """
    rules = rules - "year" | "whole"
    size = max(size for size in range(1, len(hand) + 1) if fits_value_table(hand[:size], rules))
    batches = _ValueTable(hand[:size], rules, deadline, needs_negatives=False).whole_values()
    for number in hand[size:]:
        values = np.array(list(_keep_between(batches, 1, _LARGEST_TO_EXTEND)), np.int64)
        results = bulk.combine_wholes(values, np.full_like(values, number), bulk.list_steps(rules))
        batches = iter([results[results > 0]])
    return _keep_between(batches, first, last)


def _keep_between(batches: Iterator[Ints], first: int, last: int) -> set[int]:
    is_made = np.zeros(last - first + 3, np.bool_)  # One more place at each end takes the values outside the range.
    for values in batches:
        is_made[np.clip(values - (first - 1), 0, len(is_made) - 1)] = True
    return set((np.flatnonzero(is_made[1:-1]) + first).tolist())


def nearest_values(hand: Hand, rules: Rules, target: int, deadline: Deadline) -> Iterator[int]:
    """Yields a few whole values of the hand, which include the nearest to the target on either side."""
    if len(hand) <= _LARGEST_TO_CACHE:
        batches = iter([_cached_whole_values(hand if rules.ordered else tuple(sorted(hand)), rules)])
    else:
        batches = _ValueTable(hand, rules, deadline, needs_negatives=target <= 0).whole_values()
    for values in batches:
        if len(values):
            distances = np.abs(values - target)
            yield int(values[distances == distances.min()].min())


@lru_cache(maxsize=1024)
def _cached_whole_values(hand: Hand, rules: Rules) -> Ints:
    """There are only 715 hands of four digits, so the same ones are asked about again and again."""
    table = _ValueTable(hand, rules, Deadline(inf), needs_negatives=True)
    return np.unique(np.concatenate(list(table.whole_values())))


class _ValueTable:
    def __init__(self, hand: Hand, rules: Rules, deadline: Deadline, *, needs_negatives: bool) -> None:
        self._hand, self._rules, self._deadline = hand, rules, deadline
        self._is_whole = "whole" in rules
        self._firsts = tuple(range(len(hand)) if rules.ordered else map(hand.index, hand))
        self._steps = bulk.list_steps(rules, needs_negatives)
        self._values = np.array([hand] if self._is_whole else [hand, (1,) * len(hand)])
        # For each part, where its values begin and how many it has.
        self._starts, self._counts = np.zeros((2, 1 << len(hand)), np.int64)
        leaves = 1 << np.arange(len(hand))
        self._starts[leaves], self._counts[leaves] = np.arange(len(hand)), 1

    def whole_values(self) -> Iterator[Ints]:
        """Yields the hand's whole values in batches, some more than once."""
        size = len(self._hand)
        for part_size in range(2, size):
            for splits in self._batch(_list_splits(self._firsts, part_size, self._rules)):
                self._store(splits)
        if "spare" in self._rules or size == 1:
            yield bulk.keep_whole(self._values)
        if size > 1:
            for splits in self._batch(_list_splits(self._firsts, size, self._rules)):
                values = bulk.keep_whole(self._combine(splits))
                yield values.compress(values > 0) if self._is_whole else values

    def _batch(self, splits: Ints) -> Iterator[Ints]:
        """Divides the second axis of `splits` into batches of about `_PAIRS_AT_ONCE` pairs of values."""
        pairs_in_each = int((self._counts[splits[0]] * self._counts[splits[1]]).sum()) // splits.shape[1] + 1
        step = max(1, _PAIRS_AT_ONCE // pairs_in_each)
        for start in range(0, splits.shape[1], step):
            self._deadline.check(50 + pairs_in_each * step // 20)
            yield splits[:, start : start + step].reshape(3, -1)

    def _combine(self, splits: Ints) -> Ints:
        """The result of each step on each pair of a left and a right value."""
        left, right, _ = splits
        left_counts = self._counts[left]
        runs = self._counts[right].repeat(left_counts)  # Each left value meets a run of right values.
        lefts = self._values.take(_join_ranges(self._starts[left], left_counts), axis=1).repeat(runs, axis=1)
        rights = self._values.take(_join_ranges(self._starts[right].repeat(left_counts), runs), axis=1)
        if self._is_whole:
            return bulk.combine_wholes(lefts[0], rights[0], self._steps).reshape(1, -1)
        return bulk.combine_fractions(lefts, rights, self._steps).reshape(2, -1)

    def _store(self, splits: Ints) -> None:
        left, right, part = splits
        values = self._combine(splits)
        parts = np.tile(part.repeat(self._counts[left] * self._counts[right]), len(self._steps))
        allowed = np.flatnonzero(values[-1] != 0)
        values, parts = values.take(allowed, axis=1), parts.take(allowed)

        kept = _drop_repeats(values, parts)
        parts = parts.take(kept)
        kept = kept.take(parts.astype(np.uint16).argsort(kind="stable"))  # NumPy sorts 16 bits in linear time.
        counts = np.bincount(parts, minlength=len(self._counts))
        np.copyto(self._starts, self._values.shape[1] + counts.cumsum() - counts, where=counts > 0)
        self._counts += counts
        self._values = np.concatenate([self._values, values.take(kept, axis=1)], axis=1)


def _drop_repeats(values: Ints, parts: Ints) -> Ints:
    """The positions to keep, so that each part has each of its values at least once, and nearly always only once.

    Each value is hashed to a slot, and is dropped if it equals the slot's owner. That is much faster than a sort.
    """
    keys = values[0] if len(values) == 1 else (values[0] / values[1]).view(np.int64)
    bits = len(parts).bit_length() + 1
    slots = ((keys ^ (parts << 40)).view(np.uint64) * _HASH_MULTIPLIER >> np.uint64(64 - bits)).view(np.int64)
    positions, owners = np.arange(len(parts)), np.empty(1 << bits, np.int64)
    owners[slots] = positions
    others = owners.take(slots)
    is_kept = (others == positions) | (keys.take(others) != keys) | (parts.take(others) != parts)
    if len(values) == 2:
        # Where the quotients agree, the cross products differ by less than 2**64, so an overflow hides nothing.
        is_kept |= values[0].take(others) * values[1] != values[1].take(others) * values[0]
    return np.flatnonzero(is_kept)


def _join_ranges(starts: Ints, lengths: Ints) -> Ints:
    """The ranges with these starts and lengths, one after another."""
    offsets: Ints = (starts + lengths - lengths.cumsum()).repeat(lengths)
    return offsets + np.arange(len(offsets))


@cache
def _list_splits(firsts: tuple[int, ...], size: int, rules: Rules) -> Ints:
    """The masks of the left side, the right side and the whole, for each part of this size and each of its splits.

    `firsts` holds, for each place in the hand, the first place that has the same number. Parts that hold the same
    numbers are built only once.
    """
    found = []
    for places in combinations(range(len(firsts)), size):
        part = sum(1 << place for place in places)
        if rules.ordered and ("spare" in rules or places[-1] - places[0] < size):
            prefixes = [part % (1 << place) for place in places[1:]]
            found.append([(prefix, part - prefix, part) for prefix in prefixes])
        elif not rules.ordered and part == _first_copies(part, firsts):
            found.append([(_first_copies(a, firsts), _first_copies(b, firsts), part) for a, b in split_mask(part)])
    if size == len(firsts):  # The whole hand's values are not stored, so each split can go in a different batch.
        found = [[split] for split in dict.fromkeys(found[0])]
    return np.array(found).transpose(2, 0, 1).copy()


def _first_copies(part: int, firsts: tuple[int, ...]) -> int:
    """The part with the same numbers that uses the earliest copies of each."""
    wanted = [first for place, first in enumerate(firsts) if part >> place & 1]
    mask = 0
    for place, first in enumerate(firsts):
        if first in wanted:
            wanted.remove(first)
            mask |= 1 << place
    return mask
