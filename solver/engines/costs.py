from solver.puzzle import Hand
from solver.rules import Rules


def search_seconds(hand: Hand, rules: Rules) -> float:
    return 0.0 if len(hand) <= 4 or (len(hand) <= 6 and (rules.ordered or "whole" in rules)) else 1.0
