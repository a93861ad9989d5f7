"""The words that carry arithmetic, in English and Japanese, as `solver.fold` leaves them."""

import re
from collections.abc import Iterable


def any_of(phrases: Iterable[str]) -> str:
    """A pattern for the longest of some phrases."""
    return "(?:" + "|".join(map(re.escape, sorted(phrases, key=len, reverse=True))) + ")"


def _meanings(table: dict[str, str]) -> dict[str, str]:
    return {phrase: meaning for meaning, phrases in table.items() for phrase in phrases.split(",")}


def _conjugated(stems: str, endings: str) -> str:
    return ",".join(stem + ending for stem in stems.split() for ending in endings.split())


# Words that stand between two numbers.
OPERATORS = _meanings(
    {
        "+": "plus,added to,プラス",
        "-": "minus,less,マイナス",
        "*": "times,times by,times it by,times that by,lots of,multiplied by,multiplied with,timesed by",
        "/": "divided by,over,div",
        "^": "to the power of,to the power,raised to,raised to the power of",
    }
)
# Words that come before their numbers: "subtract 2 from 7".
VERBS = _meanings(
    {
        "+": "add,adding,added,add on,add up,sum of",
        "-": "subtract,subtracting,subtracted,take away,taking away,took away,take off,knock off,take",
        "*": "multiply,multiplying,multiplied,product of",
        "/": "divide,dividing,divided",
    }
)
# Words that come after their numbers (7から2を引く), or between them (7ひく2).
JAPANESE_VERBS = _meanings(
    {
        "+": _conjugated("足 た", "す して したら せば し") + ",加えて,加える,プラスして,プラスする",
        "-": _conjugated("引 ひ", "く いて いたら けば いた") + ",引き,マイナスして,マイナスする",
        "*": _conjugated("掛 か", "ける けて けたら ければ けた") + ",掛け",
        "/": _conjugated("割 わ", "る って ったら れば った") + ",割り",
    }
)
# Whole steps in one word, and signs spelled out.
SHORTHANDS = _meanings(
    {
        "*2": "double it,double that,doubled",
        "/2": "halve it,halve that,halved,half of that,の半分",
        "^2": "squared,square it,square that,の二乗,の自乗",
        "^3": "cubed,cube it,cube that,の三乗",
        "!": "factorial,の階乗",
        "√": "sqrt,square root of,square root,root of,root,sqrt of,ル-ト,平方根",
        "(": "open bracket,open paren,かっこ,カッコ",
        ")": "close bracket,close paren,かっことじ,かっこ閉じ,カッコ閉じ",
    }
)
# The result so far.
PRONOUNS = {
    *["it", "that", "this", "the result", "the answer", "the total", "them", "those", "both", "the two"],
    *["それ", "これ", "そこ", "その答え", "その結果"],
}
EQUALS = {
    *["is", "are", "makes", "make", "making", "equals", "equal", "is equal to", "gives", "gives you", "gives us"],
    *["gives me", "giving", "gets", "gets you", "gets me", "get", "you get", "i get", "we get", "leaves", "leaving"],
    *["to get", "to make", "comes to", "yields", "which is", "which makes", "which gives", "which equals", "that s"],
    *["thats", "that is", "that makes", "that gives", "it makes", "becomes", "is just", "is only", "only makes"],
    *["は", "で", "が", "イコ-ル", "だと", "なら"],
}
# What ties a verb to its numbers.
LINKS = {"and", "by", "to", "from", "with", "を", "に", "と", "から"}
# Words that change nothing in "then add the other 4".
FILLERS = {"the", "another", "other", "remaining", "last", "leftover", "extra", "all", "together", "your", "result"}
# No article stands before these, so an `a` there is an ace.
NEVER_NOUNS = {"for", "using", "on", "in", "target", "make", "but", "so", "or", "i", "lol", "right", "works"}

_ENGLISH = "zero one two three four five six seven eight nine ten eleven twelve thirteen"
_PARTS = "half third quarter,fourth fifth sixth seventh eighth ninth"
NUMBERS = {
    word: str(number) for words in (_ENGLISH.split(), "〇一二三四五六七八九十") for number, word in enumerate(words)
} | {"twenty four": "24", "twenty-four": "24"}
DENOMINATORS = {
    word + plural: str(number)
    for number, words in enumerate(_PARTS.split(), 2)
    for word in words.split(",")
    for plural in ("", "s")
}
# Arithmetic that no rule allows. It stays with its expression, so that the rest is not judged without it.
FUNCTIONS = {
    *["log", "ln", "sin", "cos", "tan", "exp", "abs", "floor", "ceil", "mod", "pow", "cbrt", "choose"],
    *["twice", "double", "triple", "half of", "negative"],
}
