"""The words of puzzles and answers: one table for each language.

A table maps each meaning to its phrases, which `|` separates. Every word means something, and none is listed only to
be ignored. The meanings are the same in every language:

NUMBERS   a number's digits, or a card's letter.
SIGNS     what the word stands for in an answer. "operator" is a sign that no rule allows, such as "half".
RULES     a rule or preset. Those in EVERYDAY_RULES are also ordinary words, as in "the whole day".
KEYWORDS  the words of the grammar, which `rule_grammar` and `notation` look for. The English table explains each.
"""

from solver.words import english, japanese

LANGUAGES = english, japanese
