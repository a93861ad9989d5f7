"""The words that carry arithmetic, in English and Japanese, as `tokens.normalise_message` leaves them."""

import re
from collections.abc import Iterable

from solver import CARDS


def any_of(phrases: Iterable[str]) -> str:
    """Returns a pattern that matches any of the phrases, and prefers the longest."""
    return "(?:" + "|".join(map(re.escape, sorted(phrases, key=len, reverse=True))) + ")"


def _invert_table(table: dict[str, str]) -> dict[str, str]:
    return {phrase: meaning for meaning, phrases in table.items() for phrase in phrases.split(",")}


def _conjugate(stems: str, endings: str) -> str:
    return ",".join(stem + ending for stem in stems.split() for ending in endings.split())


# These words stand between two numbers.
OPERATORS = _invert_table(
    {
        "+": "plus,added to,プラス",
        "-": "minus,less,マイナス",
        "*": "times,times by,times it by,times that by,lots of,multiplied by,multiplied with,timesed by",
        "/": "divided by,over,div",
        "^": "to the power of,to the power,raised to,raised to the power of",
    }
)
# These words come before their numbers: "subtract 2 from 7".
VERBS = _invert_table(
    {
        "+": "add,adding,added,add on,add up,sum of",
        "-": "subtract,subtracting,subtracted,take away,taking away,took away,take off,knock off,take",
        "*": "multiply,multiplying,multiplied,product of",
        "/": "divide,dividing,divided",
    }
)
# These words come after their numbers (7から2を引く), or between them (7ひく2).
JAPANESE_VERBS = _invert_table(
    {
        "+": _conjugate("足 た", "す して したら せば")
        + ",足し,足した,加えて,加える,合わせて,あわせて,プラスして,プラスする",
        "-": _conjugate("引 ひ", "く いて いたら けば いた") + ",引き,マイナスして,マイナスする",
        "*": _conjugate("掛 か", "ける けて けたら ければ けた") + ",掛け",
        "/": _conjugate("割 わ", "る って ったら れば った") + ",割り",
    }
)
# These words stand for a whole step, or spell out a sign.
SHORTHANDS = _invert_table(
    {
        "*2": "double it,double that,doubled",
        "/2": "halve it,halve that,halved,half of that,の半分",
        "^2": "squared,square it,square that,の自乗",
        "^3": "cubed,cube it,cube that",
        "!!": "double factorial,の二重階乗",
        "!": "factorial,の階乗",
        "√": "square root of,square root,root of,root,sqrt of,ルート",
        "(": "open bracket,open paren,かっこ,カッコ",
        ")": "close bracket,close paren,かっことじ,かっこ閉じ,カッコ閉じ",
    }
)
ONE_RESULT = {
    "it",
    "that",
    "this",
    "the result",
    "the answer",
    "the total",
    "それ",
    "これ",
    "そこ",
    "その答え",
    "その結果",
}
TWO_RESULTS = {"them", "those", "both", "the two", "両方"}
EQUALS = {
    *["is", "are", "makes", "make", "making", "equals", "equal", "is equal to", "gives", "gives you", "gives us"],
    *["gives me", "giving", "gets", "gets you", "gets me", "get", "you get", "i get", "we get", "leaves", "leaving"],
    *["to get", "to make", "comes to", "yields", "which is", "which makes", "which gives", "which equals", "that s"],
    *["thats", "that is", "that makes", "that gives", "it makes", "it s", "becomes", "is just", "is only", "イコール"],
}
# Some Japanese particles can stand before a result: 9-6で3.
PARTICLES = ("から", "だと", "なら", "を", "に", "と", "で", "は", "が")
RESULT_PARTICLES = {"だと", "なら", "と", "で", "は", "が"}
# These words link a verb to its second number.
LINKS = {"and", "by", "to", "from", "with"}
# These words change nothing in a step such as "then add the other 4".
FILLERS = {"the", "another", "other", "remaining", "last", "leftover", "extra", "all", "together", "your", "an"}

_SMALL = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen"
_SMALL += " seventeen eighteen nineteen twenty"
_TENS = "thirty forty fifty sixty seventy eighty ninety"
_KANJI = ["〇", *"一二三四五六七八九十", *(f"十{unit}" for unit in "一二三四五六七八九"), "二十"]
NUMBERS = {word: number for names in (_SMALL.split(), _KANJI) for number, word in enumerate(names)}
NUMBERS |= {word: 10 * tens for tens, word in enumerate(_TENS.split(), 3)}
NUMBERS |= {f"twenty{gap}{unit}": number for gap in " -" for number, unit in enumerate(_SMALL.split()[1:10], 21)}
NUMBERS |= {"dozen": 12, "二十四": 24, "hundred": 100, "one hundred": 100, "百": 100}
_CARD_NAMES = {"a": "ace エース", "j": "jack ジャック", "q": "queen クイーン", "k": "king キング"}
CARD_NAMES = {name: CARDS[letter] for letter, names in _CARD_NAMES.items() for name in names.split()}
_PARTS = "half third quarter,fourth fifth sixth seventh eighth ninth"
DENOMINATORS = {
    word + plural: number
    for number, names in enumerate(_PARTS.split(), 2)
    for word in names.split(",")
    for plural in ("", "s")
}
# These operator words are not parsed. Arithmetic next to one gets no verdict, since the word may change its value.
UNREAD_OPERATORS = {
    *["log", "ln", "sin", "cos", "tan", "exp", "abs", "floor", "ceil", "mod", "twice", "double", "triple", "half"],
    *["point", "dot", "recurring", "repeating", "点"],
    *["negative", "cube", "square", "平方根", "立方根", "階乗", "乗", "倍", "余り", "逆数", "半分", "絶対値"],
}
# These words are about how an answer may be made. If one is left unread beside a puzzle, the rules are unknown.
ABOUT_RULES = re.compile(
    r"\b(?:order(?! n[ou]| to| [0-9])|left to right|re-?arrang|swap|brackets?|parenthes|fraction|decimal|negative"
    r"|divi[sd]|subtract|multipl|addition|plus\b|minus\b|operat|signs?\b|ban(?:ned)?\b|forbid)"
    r"|(?<![^ 🚫])[+*](?![^ ,.])"
    r"|順|並[びべ]|左から|[かカ][っッ][こコ](?!い|よ)|括弧|分数|小数|マイナス|[しきけり]算|記号|禁止"
)
# These words announce a rule. They make the rules unknown only if no rule was read.
ANNOUNCES_RULES = re.compile(r"\b(?:rules?|allowed|legal|must)\b|ルール|縛り|解禁")
# Between two attempts, these words show that the second replaces the first.
CORRECTION = re.compile(
    r"\b(?:no(?=[,.!?]| ?$)|nope|wait|actually|i meant?|oops|nvm|scratch|edit|correction)\b"
    r"|じゃなくて|ではなく|(?<!間)違う|ちがう|訂正|やっぱ|正しくは"
)
