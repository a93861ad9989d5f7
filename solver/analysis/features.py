"""The inputs of the difficulty model: features of one step, and of the hand as a whole.

No feature is specific to the target 24, so weights fitted on that game apply to any target.
"""

from itertools import combinations
from math import gcd, log1p

from solver.engines.exact import Step
from solver.puzzle import Hand
from solver.ratios import Ratio

Features = dict[str, float]


def step_features(step: Step, value: Ratio, hand: Hand, target: int) -> Features:
    operator, left, (a_numerator, a_denominator), right, (b_numerator, b_denominator) = step
    a, b, result = a_numerator / a_denominator, b_numerator / b_denominator, value[0] / value[1]
    low, high = sorted((abs(a), abs(b)))
    used = len(left) + len(right)
    lone, group = (left, right) if len(left) == 1 else (right, left)
    reuses = len(lone) == 1 and lone[0] in group
    features: Features = {"fraction": value[1] > 1, "makes one": result == 1, "reuses a number": reuses}

    if operator == "+":
        features["sum of two numbers"] = used == 2
        features["doubles a number"] = used == 2 and reuses
        features["size of what is added"] = log1p(low)
        features["carries or borrows"] = a % 10 + b % 10 > 10
    elif operator == "-":
        features["size of a difference"] = log1p(abs(result)) if used < len(hand) else 0.0
        features["takes back a number"] = used > 2 and reuses
        features["carries or borrows"] = a % 10 < b % 10
    elif operator == "*":
        features["size of a product"] = log1p(abs(result)) if low > 1 and used < len(hand) else 0.0
        features["multiplies by a number again"] = used > 2 and reuses
        features["squares"] = a == b
    else:
        features["real division"] = abs(b) != 1 and a != b and a != 0
    if operator in "+-":
        features["adds or takes one"] = low <= 1 and a_denominator == b_denominator == 1
    if used == 2:
        features["smaller number of a first step"] = log1p(low)
        features["starts with the largest two"] = operator != "/" and low + high == sum(sorted(hand)[-2:])

    if used < len(hand):
        features["distance from the target"] = log1p(abs(result - target))
        if target and value[1] == 1 and result > 1:
            features["makes a factor of the target"] = target % value[0] == 0
            features["makes a near multiple"] = result > abs(target) and 2 * gcd(value[0], target) >= abs(target)
    elif operator == "+":
        features["ends by adding two groups"] = len(lone) > 1
        features["ends by adding the largest"] = lone == (max(hand),)
    elif operator == "*":
        features["ends by multiplying by a number"] = len(lone) == 1
        features["ends by multiplying by the smaller side"] = lone == (low,) and low < high
        features["size of the last factor"] = log1p(low)
    return features


def hand_features(hand: Hand, target: int) -> Features:
    sums = {hand[0]}
    for number in hand[1:]:
        sums = {total + sign * number for total in sums for sign in (1, -1)}
    return {
        "zeros and ones": sum(number <= 1 for number in hand),
        "size of the numbers": sum(map(log1p, hand)),
        "numbers above ten": sum(number > 10 for number in hand),
        "factors of the target": sum(number > 1 and target % number == 0 for number in hand),
        "largest is repeated": hand.count(max(hand)) > 1,
        "two numbers add up to the target": any(a + b == target for a, b in combinations(hand, 2)),
        "needs only + and -": target in sums or -target in sums,
    }
