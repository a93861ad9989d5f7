"""English words. The package's docstring explains the tables."""

_UNITS = "zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"
_TEENS = "ten", "eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen"
_TENS = "twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"

NUMBERS = {str(number): name for number, name in enumerate(_UNITS + _TEENS)} | {
    f"{tens}{unit}": f"{name} {_UNITS[unit]}|{name}-{_UNITS[unit]}" if unit else name
    for tens, name in enumerate(_TENS, 2)
    for unit in range(10)
}
NUMBERS |= {"100": "hundred|one hundred", "a": "ace", "j": "jack", "q": "queen", "k": "king"}

SIGNS = {
    "+": "plus|add|added to",
    "-": "subtract|take away",
    "*": "times|times by|multiplied by|multiply by|multiply",
    "/": "divided by|divide by|divide|over",
    "^": "power|to the power|to the power of|raised to",
    "^2": "squared",
    "^3": "cubed",
    "√": "root|root of|square root|square root of|sqrt of",
    "!": "factorial",
    "!!": "double factorial",
    "operator": "half|half of|halved|twice|double|doubled|triple|negative|mod|log|ln|abs|floor|ceil|point|recurring"
    "|factorial of|cube root|third|thirds|quarter|quarters|fifth|fifths",
}

RULES = {
    "in order": "in order|in-order|inorder|ordered|same order|the same order|in the same order|in that order"
    "|in this order|keep the order|keeping the order|keep their order|keep the same order|order matters",
    "joins": "joins|joined|joining|join digits|joined digits|joining digits|concat|concatenate|concatenation"
    "|concatenating",
    "powers": "powers|exponent|exponents|exponentiation|indices",
    "roots": "roots|square roots",
    "factorials": "factorials",
    "double factorials": "double factorials|double-factorials",
    "decimals": "decimals|decimal point|decimal points",
    "spare": "spares|spare numbers|leftovers",
    "whole": "whole numbers|whole steps|natural numbers|positive integers",
    "integers": "integers|integer steps",
    "left to right": "left to right|left-to-right|from left to right|calculator order",
    "komachi": "komachi|komachizan|komachi-zan",
    "year": "year game|the year game",
    "anything": "anything goes",
    "hectoc": "hectoc|hectocs",
    "countdown": "countdown",
    "krypto": "krypto",
    "classic": "usual rules|normal rules|standard rules",
}
EVERYDAY_RULES = {
    "minus": "minus|unary minus|leading minus|negation",
    "decimals": "decimal",
    "spare": "spare",
    "whole": "whole",
    "year": "year",
    "anything": "anything",
    "classic": "classic",
}

KEYWORDS = {
    # These stand before a hand or a target.
    "with": "with|from|using|use|out of",
    "hand": "hand|ticket|plate",
    "just": "just",  # "With just 12" is one number, where "with 12" is two.
    "target": "target|goal|target's|goal's",
    "targets": "targets",
    "make": "make|makes|making|get|get to|to make|to get|equal|equals|gives|hit|reach|aim for|aiming for",
    # This stands after a target. In Japanese, "used" stands after a hand, and "until" after a range.
    "made": "game|possible",
    # These stand between numbers. So does a Japanese "object" particle.
    "for": "for",
    "to": "to|through",
    "is": "is|are|which is",
    "and": "and|then|and then",
    "or": "or|nor",
    # These turn rules on and off. "No" and "only" stand before a rule's name, and the others after it.
    "no": "no|no-|not|neither|without|without using|can't use|cannot use|don't use|do not use|don't|instead of"
    "|rather than|except",
    "only": "only",
    "banned": "banned|forbidden|not allowed",
    "allowed": "allowed|permitted|ok|allow|allowing",
    "rules": "rules|rule",
    # These name what a rule may forbid.
    "addition": "addition|adding",
    "subtraction": "subtraction|subtracting",
    "multiplication": "multiplication|multiplying",
    "division": "division|dividing",
    "fractions": "fractions",
    "negatives": "negatives|negative numbers",
    "reordering": "reordering|rearranging|change the order|changing the order|changing their order",
    "brackets": "brackets|parentheses|parens",
    # These describe a deal. "Numbers" may also stand before a hand. Japanese counts them in "pieces".
    "numbers": "numbers|number|digits|digit|cards|tiles",
    "large": "large|big|from the top|large ones|big ones",
    "small": "small|small ones",
    "random": "random",
    "easy": "easy|easier|simple|beginner",
    "medium": "medium|normal|intermediate",
    "hard": "hard|harder|difficult|tough|tricky",
}
