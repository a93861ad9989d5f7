"""Lists every whole number that a hand makes by + − × and ÷, by building the values of its parts in NumPy.

A part is a bit mask over the hand, and all parts of one size are computed together. `costs.fits_value_table` says which
hands and rules this can take.
"""

from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from itertools import combinations
from math import inf

import numpy as np
from numpy.typing import NDArray

from solver.engines import bulk
from solver.engines.bulk import Ints
from solver.engines.costs import fits_value_table
from solver.engines.sieve.plans import split_mask
from solver.errors import Deadline
from solver.puzzle import Hand
from solver.ratios import height_limit
from solver.rules import Rules

# These keep the arrays in use within a processor's second-level cache.
_WHOLE_PAIRS_AT_ONCE = 1 << 14
_PAIRS_AT_ONCE = 1 << 12
_MOST_NUMBERS = 8
_LARGEST_TO_CACHE = 4
_LARGEST_TO_MARK = 200_000  # Values up to this can be collected by marking them in an array.
_HASH_MULTIPLIER = np.uint64(0x9E3779B97F4A7C15)


def values_between(hand: Hand, rules: Rules, first: int, last: int, deadline: Deadline) -> set[int]:
    """The hand's whole values from `first` to `last`."""
    batches = _ValueTable(hand, rules, deadline, needs_negatives=first < 0).whole_values(last)
    found = set(_keep_between(batches, max(first, 1) if "whole" in rules else first, last).tolist())
    return found | _find_lone_zero(hand, rules) if first <= 0 <= last else found


def _find_lone_zero(hand: Hand, rules: Rules) -> set[int]:
    """A 0 in the hand is no step, so even `whole` allows it as a solution by itself."""
    return {0} if 0 in hand and ("spare" in rules or len(hand) == 1) else set()


def some_values_between(hand: Hand, rules: Rules, first: int, last: int, deadline: Deadline) -> set[int]:
    """For a hand or rules that no table can take, the values that whole steps of + − × and ÷ most readily make.

    As many numbers as fit go into a table, and then each of the others is combined with everything so far.
    """
    rules = rules.with_classic_steps | "whole"
    size = max(size for size in range(1, len(hand) + 1) if fits_value_table(hand[:size], rules))
    batches = _ValueTable(hand[:size], rules, deadline, needs_negatives=False).whole_values()
    for number in hand[size:]:
        deadline.check()
        values = _keep_between(batches, 1, _LARGEST_TO_MARK)
        batches = iter(bulk.combine_wholes(values, np.array([number]), bulk.list_steps(rules)))
    return set(_keep_between(batches, max(first, 1), last).tolist())


def _keep_between(batches: Iterable[Ints], first: int, last: int) -> Ints:
    """The distinct values from `first` to `last`."""
    is_made = np.zeros(max(last - first + 1, 0), np.bool_)
    for values in batches:
        is_made[np.subtract(values.compress((values >= first) & (values <= last)), first, dtype=np.intp)] = True
    return is_made.nonzero()[0] + first


def nearest_values(hand: Hand, rules: Rules, target: int, deadline: Deadline) -> Iterator[int]:
    """Yields a few whole values of the hand, which include the nearest to the target on either side."""
    if len(hand) <= _LARGEST_TO_CACHE:
        batches = iter([_cached_whole_values(hand if rules.ordered else tuple(sorted(hand)), rules)])
    else:
        batches = _ValueTable(hand, rules, deadline, needs_negatives=target <= 0).whole_values()
    yield from _find_lone_zero(hand, rules)
    for values in batches:
        if "whole" in rules:
            values = values.compress(values > 0)
        if len(values):
            distances = np.abs(np.subtract(values, target, dtype=np.int64))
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
        if self._is_whole and height_limit(hand) < 2**31:
            self._values = self._values.astype(np.int32)
        # For each part, where its values begin and how many it has.
        self._starts, self._counts = np.zeros((2, 1 << len(hand)), np.int64)
        leaves = 1 << np.arange(len(hand))
        self._starts[leaves], self._counts[leaves] = np.arange(len(hand)), 1

    def whole_values(self, highest: float = inf) -> Iterator[Ints]:
        """Yields the hand's whole values in batches, some more than once. Under `whole`, a 0 is not a value.

        Values above `highest` may be left out.
        """
        size = len(self._hand)
        # In free order, the parts that lack one number hold most of the values, so they too are never stored.
        is_streamed = size > 4 and not self._rules.ordered
        for part_size in range(2, size - is_streamed):
            for splits in self._batch(_list_splits(self._firsts, part_size, self._rules)):
                self._store(splits)
        if "spare" in self._rules or size == 1:
            yield bulk.keep_whole(self._values)
        if is_streamed:
            yield from self._stream(highest)
        if size > 1:
            last_splits = _list_splits(self._firsts, size, self._rules)
            if is_streamed:
                last_splits = last_splits[:, np.bitwise_count(last_splits[0, :, 0]) > 1]
            for splits in self._batch(last_splits):
                yield bulk.keep_whole(self._combine(splits))

    def _stream(self, highest: float) -> Iterator[Ints]:
        """Yields the whole results of a last step between one number and each value of all the others."""
        size = len(self._hand)
        ceiling = (max(highest, 0) + 1) * (max(self._hand) + 1)  # One step brings no larger value down to `highest`.
        for splits in self._batch(_list_splits(self._firsts, size - 1, self._rules).reshape(3, -1, 1)):
            values = self._combine(splits)
            places = np.bitwise_count((1 << size) - 2 - splits[2])  # The place that each part lacks.
            places = np.tile(places.repeat(self._counts[splits[0]] * self._counts[splits[1]]), len(self._steps))
            if self._is_whole and ceiling < _LARGEST_TO_MARK:
                values, places = _keep_distinct_below(int(ceiling), values, places)
            else:
                is_allowed = self._find_allowed(values)
                values, places = values.compress(is_allowed, axis=1), places.compress(is_allowed)
            yield bulk.keep_whole(self._apply_steps(values, self._values.take(places, axis=1)))
            if "spare" in self._rules:
                yield bulk.keep_whole(values)

    def _batch(self, splits: Ints) -> Iterator[Ints]:
        """Divides the second axis of `splits` into batches of about `_PAIRS_AT_ONCE` pairs of values."""
        pairs = (self._counts[splits[0]] * self._counts[splits[1]]).sum(axis=1).tolist()
        start = total = 0
        for stop, more in enumerate(pairs, 1):
            total += more
            if total > (_WHOLE_PAIRS_AT_ONCE if self._is_whole else _PAIRS_AT_ONCE) or stop == len(pairs):
                self._deadline.check(50 + total // 20)
                yield splits[:, start:stop].reshape(3, -1)
                start, total = stop, 0

    def _combine(self, splits: Ints) -> Ints:
        """The result of each step on each pair of a left and a right value."""
        left, right, _ = splits
        left_counts = self._counts[left]
        runs = self._counts[right].repeat(left_counts)  # Each left value meets a run of right values.
        lefts = self._values.take(bulk.join_ranges(self._starts[left], left_counts), axis=1).repeat(runs, axis=1)
        rights = self._values.take(bulk.join_ranges(self._starts[right].repeat(left_counts), runs), axis=1)
        return self._apply_steps(lefts, rights)

    def _apply_steps(self, lefts: Ints, rights: Ints) -> Ints:
        if self._is_whole:
            return bulk.combine_wholes(lefts[0], rights[0], self._steps).reshape(1, -1)
        return bulk.combine_fractions(lefts, rights, self._steps).reshape(2, -1)

    def _find_allowed(self, values: Ints) -> NDArray[np.bool_]:
        if self._rules.bans_fractions and not self._is_whole:
            return bulk.divide(values)[1]
        return np.asarray(values[-1] != 0)

    def _store(self, splits: Ints) -> None:
        left, right, part = splits
        values = self._combine(splits)
        parts = np.tile(part.repeat(self._counts[left] * self._counts[right]), len(self._steps))
        allowed = np.flatnonzero(self._find_allowed(values))
        values, parts = values.take(allowed, axis=1), parts.take(allowed)

        kept = _drop_repeats(values, parts)
        parts = parts.take(kept)
        kept = kept.take(parts.astype(np.uint8).argsort(kind="stable"))  # NumPy sorts 8 bits in linear time.
        counts = np.bincount(parts, minlength=len(self._counts))
        np.copyto(self._starts, self._values.shape[1] + counts.cumsum() - counts, where=counts > 0)
        self._counts += counts
        self._values = np.concatenate([self._values, values.take(kept, axis=1)], axis=1)


def _keep_distinct_below(ceiling: int, values: Ints, places: Ints) -> tuple[Ints, Ints]:
    """The distinct pairs of a whole value and a place in the hand. Marking them in an array is faster than hashing."""
    is_made = np.zeros((ceiling + 1) * _MOST_NUMBERS, np.bool_)
    is_made[(np.minimum(values[0], ceiling) * _MOST_NUMBERS + places).astype(np.intp)] = True
    values, places = np.divmod(is_made[_MOST_NUMBERS:-_MOST_NUMBERS].nonzero()[0], _MOST_NUMBERS)
    return values[None] + 1, places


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


@lru_cache(maxsize=4096)
def _first_copies(part: int, firsts: tuple[int, ...]) -> int:
    """The part with the same numbers that uses the earliest copies of each."""
    wanted = [first for place, first in enumerate(firsts) if part >> place & 1]
    mask = 0
    for place, first in enumerate(firsts):
        if first in wanted:
            wanted.remove(first)
            mask |= 1 << place
    return mask
