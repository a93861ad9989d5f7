"""The arguments that several commands share."""

from bot.core.commands import Arguments, Option
from bot.reading.puzzles import join_options, take_posed
from bot.ui import wording
from bot.ui.messages import translate
from solver import CLASSIC, LEVELS, RULE_WORDS, fold_words, split_rules

IN_ORDER = Option("in_order", kind=bool)


def suggest_rules(typed: str, language: str) -> list[str]:
    """Autocompletes a list of rules: each suggestion is the typed rules plus one that the last word could begin."""
    named, rest = split_rules(typed[:100])
    chosen = [translate(wording.rule(word), language) for word in (named or CLASSIC).words]
    more = (translate(wording.rule(word), language) for word in RULE_WORDS if not named or word not in named)
    begun = fold_words(rest).strip(" ,、")
    suggestions = [" ".join([*chosen, one]) for one in more if begun in one.lower()]
    return [" ".join(chosen), *suggestions] if chosen and not begun else suggestions


RULES = Option("rules", suggest=suggest_rules)
DEALING = Option("difficulty", choices=LEVELS), Option("target", "dealt-target"), RULES, Option("deal")


PUZZLE = Arguments(
    lambda words: take_posed(words).only_puzzle, join_options, (Option("puzzle", required=True), IN_ORDER, RULES)
)
