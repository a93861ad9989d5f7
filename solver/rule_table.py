"""Every house rule and preset, and its bits."""

from solver.operators import OPERATORS, Rule

_NON_OPERATOR_RULES = [
    Rule("in order", 4),
    Rule("joins", 5, growth=1.08),
    Rule("spare", 10, growth=1.05),
    Rule("whole", 11, growth=0.75),
    Rule("decimals", 12, growth=1.25),
    Rule("no fractions", 14, growth=0.8),
    Rule("no brackets", 15, growth=0.85),
    Rule("left to right", 16, growth=0.9),
]
RULES = sorted(
    {*_NON_OPERATOR_RULES, *(entry.switch for entry in OPERATORS.values())}, key=lambda rule: (rule.is_ban, rule.bit)
)
_ANYTHING = "joins", "powers", "roots", "factorials", "minus"
PRESETS = {
    "year": (*_ANYTHING, "decimals", "double factorials"),
    "anything": _ANYTHING,
    "hectoc": ("in order", "joins", "powers", "minus"),
    "komachi": ("in order", "joins", "no brackets"),
    "countdown": ("spare", "whole"),
    "classic": (),
}
BITS = {rule.word: 1 << rule.bit for rule in RULES}
MASKS = BITS | {name: sum(BITS[word] for word in words) for name, words in PRESETS.items()}
