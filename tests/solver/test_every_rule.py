"""Solving, listing, counting and checking under every rule that can be counted, against a separate brute force."""

import random
from collections import defaultdict
from itertools import combinations_with_replacement, product

import pytest

import solver
from solver import Count, InputError, Problem, Reason, Rules
from tests.marks import quick_then_slow
from tests.solver import listing_brute

NEW_RULES = ["no fractions", "no brackets", "left to right", "in order, joins, no brackets"]
OTHER_RULES = {"in order": 0.35, "joins": 0.3, "minus": 0.3, "spare": 0.25, "decimals": 0.15, "whole": 0.15}
OTHER_RULES |= {"no fractions": 0.15, "no brackets": 0.1, "left to right": 0.1}
OTHER_RULES |= {f"no {sign}": 0.1 for sign in "+-*/"}
POOLS = range(3), range(10), range(10), [1, 2, 2, 3, 12, 21]
TICKETS = list(combinations_with_replacement(range(10), 4))


def draw(rng, rule, *, is_alone):
    words = set(filter(None, rule.split(", ")))
    words |= set() if is_alone else {word for word, chance in OTHER_RULES.items() if rng.random() < chance}
    is_line = bool(words & {"no brackets", "left to right"})
    size = 4 + (is_line and "in order" in words) - ("decimals" in words) - ("minus" in words and not is_line)
    return words, tuple(rng.choices(rng.choice(POOLS), k=size - (rng.random() < 0.2)))


def random_answer(rng, hand):
    """Any arithmetic on the hand, as one expression and as steps."""
    parts, steps = [(str(number), str(number)) for number in hand], []
    if rng.random() < 0.5:
        rng.shuffle(parts)
    while len(parts) > 1:
        at, sign = rng.randrange(len(parts) - 1), rng.choice("+-*/")
        (a, a_value), (b, b_value) = parts[at : at + 2]
        text = rng.choice(["({}{}{})"] * 3 + ["{}{}{}", "(-{}{}{})"]).format(a, sign, b)
        value = solver.read_answer(f"{a_value}{sign}{b_value}").value
        steps.append(f"{a_value}{sign}{b_value}={value}")
        parts[at : at + 2] = [(text, f"({value or 0})")]
    return parts[0][0], ", ".join(steps)


def assert_agrees_with_brute_force(rng, words, hand):
    rules, by_value = Rules.of(", ".join(sorted(words))), defaultdict(list)
    for written in listing_brute.everything(hand, words):
        by_value[written.value].append(written)
    made = sorted(int(value) for value in by_value if value.denominator == 1)
    assert solver.reach(hand, -300, 300, rules=rules) == set(made) & set(range(-300, 301)), (hand, rules)
    nearest = solver.nearest(hand, 777, rules=rules)
    assert (nearest and nearest.value) == min(made, key=lambda value: abs(value - 777), default=None)
    for target in {0, rng.randint(-20, 40), *rng.sample(made, min(len(made), 2))}:
        puzzle, expected = solver.Puzzle(hand, target, rules), by_value.get(target, [])
        solution, ways = solver.solve(puzzle), solver.ways(puzzle)
        assert [solution is not None] == [bool(expected)] == solver.solvable([hand], target, rules=rules), puzzle
        for answer in [*filter(None, [solution]), *ways[:20]]:
            assert solver.check(str(answer), puzzle) and solver.check(solver.pretty(answer), puzzle), (puzzle, answer)
        texts = sorted({written.text for written in expected})
        assert all(solver.check(text, puzzle) for text in texts[:20]), puzzle
        if rules.is_line and rules.ordered:
            assert sorted(str(way).replace("(", "").replace(")", "") for way in ways) == texts, puzzle
            assert solver.count(puzzle) == Count(len(texts), len(texts))
        else:
            ids = {solver.way_id(solver.read_answer(text, rules=rules).expression) for text in texts}
            assert sorted(map(solver.way_id, ways)) == sorted(ids), puzzle
            assert solver.count(puzzle) == Count(len(ids), len({written.pattern for written in expected})), puzzle
    for text in (text for _ in range(15) for text in random_answer(rng, hand)):
        value = solver.check(text, hand, rules=rules).value
        if value is not None and value.denominator == 1 and value not in by_value:
            assert not solver.check(text, hand, int(value), rules=rules), (hand, rules, text)


@pytest.mark.parametrize("rule", ["", *NEW_RULES])
@pytest.mark.parametrize("seed", quick_then_slow(*range(12)))
def test_agrees_with_brute_force(rule, seed):
    rng = random.Random(f"{rule} {seed}")
    for turn in range(10):
        assert_agrees_with_brute_force(rng, *draw(rng, rule, is_alone=turn < 2))


@pytest.mark.parametrize(("rules", "hands"), [("", 552), ("no fractions", 548), ("no brackets", 439), ("電卓順", 519)])
def test_how_many_tickets_make_ten(rules, hands):
    found = solver.solvable(TICKETS, rules=rules)
    assert sum(found) == hands
    assert found == [solver.solve(hand, rules=rules) is not None for hand in TICKETS]


def test_how_many_tickets_make_ten_in_order():
    assert sum(solver.solvable(product(range(10), repeat=4), ordered=True)) == 5_878


@pytest.mark.parametrize(
    ("words", "ways"), [("komachi", 101), ("小町算 only + and -", 11), ("komachi minus, only + and -", 12)]
)
def test_komachi(words, ways):
    puzzle = solver.read_puzzle(words)
    assert (puzzle.numbers, puzzle.target) == (tuple(range(1, 10)), 100)
    assert solver.count(puzzle).ways == len(set(map(str, solver.ways(puzzle)))) == ways
    assert solver.check(str(solver.hints(puzzle)[-1]), puzzle)


def test_only_one_line_in_order_is_counted_for_more_than_six_numbers():
    assert solver.count([1] * 10, 10, rules="in order, no brackets, only +") == Count(1, 1)
    for rules in "no brackets", "in order joins":
        with pytest.raises(InputError, match="limit for this is 6"):
            solver.count([1] * 7, rules=rules)


@pytest.mark.parametrize(
    ("answer", "puzzle", "reason"),
    [
        ("0*3+1+9", "0139 integers only", "correct"),
        ("(1-3)*(2-7)", "1237 分数なし", "correct"),
        ("0*3+1+9", "0139 自然数のみ", "step_not_whole"),
        ("8/(1-1/5)", "1158 整数のみ", "step_not_integer"),
        ("√5×√5×2×1", "1255 roots no fractions", "step_not_integer"),
        ("√4×(1-6)×(0-1)", "01146 roots no fractions", "correct"),
        ("1*2*3+4", "1234 括弧なし", "correct"),
        ("(1+2)*3+1", "1123 no brackets", "needs_brackets"),
        ("(1*2*3)+4", "1234 no brackets", "needs_brackets"),
        ("1+2=3, 3+4=7, 3+7=10", "1234 no brackets", "correct"),
        ("4-3=1, 9-1=8, 8+2=10", "2349 no brackets", "correct"),
        ("4-3=1, 9-1=8, 8-2=6", "6 with 2349 no brackets no +", "needs_brackets"),
        ("6/3=2, 4/2=2, 2*5=10", "3456 no brackets no fractions", "correct"),
        ("6/3=2, 4/2=2, 2*5=10", "4635 no brackets no fractions in order", "needs_brackets"),
        ("1+2=3, 3*3=9, 9+1=10", "1123 no brackets", "needs_brackets"),
        ("-2+3*4*1", "1234 no brackets", "leading_minus"),
        ("-2+3*4*1", "1234 no brackets minus", "correct"),
        ("3*4*1+-2", "1234 no brackets minus", "needs_brackets"),
        ("1+2*3+1", "1123 left to right", "correct"),
        ("1+2*3+1", "1123 no brackets, left to right", "correct"),
        ("((1+2)*3)+1", "1123 left to right", "correct"),
        ("4+2*3*1", "1234 left to right", "wrong_value"),
        ("4+(2*3*1)", "1234 left to right", "not_left_to_right"),
        ("1+2=3, 3*3=9, 1+9=10", "1123 left to right", "correct"),
        ("1+2=3, 3*3=9, 1+9=10", "1312 left to right in order", "not_left_to_right"),
        ("5-2=3, 3*3=9, 19-9=10", "10 with 2 3 5 19 left to right", "correct"),
        ("1*4=4, 2*3=6, 4+6=10", "1234 left to right", "not_left_to_right"),
        ("123-45-67+89", "komachi", "correct"),
    ],
)
def test_verdicts(answer, puzzle, reason):
    assert solver.check(answer, solver.read_puzzle(puzzle)).reason is Reason(reason)


def test_a_solution_from_left_to_right_is_printed_with_brackets():
    assert str(solver.solve([1, 2, 3], 9, rules="left to right in order")) == "(1+2)*3"


@pytest.mark.parametrize("words", ["no brackets powers", "left to right roots", "komachi factorials"])
def test_a_line_is_refused_beside_other_operators(words):
    with pytest.raises(InputError) as raised:
        solver.read_puzzle(f"1234 {words}")
    assert (raised.value.problem, raised.value.found) == (Problem.NOT_IN_A_LINE, words.split()[-1])


def test_the_library_refuses_such_rules_however_they_were_put_together():
    rules = Rules.of("no brackets") | "powers"
    for call in solver.solve, solver.nearest, solver.ways:
        with pytest.raises(InputError):
            call([1, 2], rules=rules)
    assert solver.bend([1, 1, 1], 10, rules="no brackets").rules == Rules.of("no brackets joins")


def test_the_stored_bits_of_each_rule_stay_put():
    bits = {"whole": 11, "no fractions": 14, "no brackets": 15, "left to right": 16}
    assert all(Rules.of(word).bits == 1 << bit for word, bit in bits.items())
