"""Decides which rule words in a message qualify its puzzle. The solver knows what each one means."""

import re
from functools import reduce
from operator import or_

from solver import OPERATORS, Rules, split_rules

_REACH = 40
_MOST_CLAUSES = 12
_CLAUSE = re.compile(r"(?:[^,.;:?!()\n]|(?<=with )!)+")
# What may stand between a rule and the puzzle that it qualifies.
_GLUE = re.compile(
    r"(?:\b(?:for|with|from|using|and|but|the|a|in|on|it|its|is|are|s|i|you|we|can|do|did|use|used|make|made|solved?"
    r"|keep|keeping|kept|them|all|numbers|digits|rules?|mode|allowed|ok|too|even|also|please|pls|only|check|this|has"
    r"|have|must|to|be|if|got|anyone|try|here|that|works|time|right|correct)\b|[\W\d_]|[ぁ-ん]|作|使|場合|解)*"
)
# Words that are rules in a command and ordinary words in a sentence.
_EVERYDAY = re.compile(
    r"(?<!with )(?<!using )\b(?:whole|spares?|anything|(?<!no )(?<!or )minus|power|roots?|joins?|joined|joining"
    r"|ordered|classic|leftovers|negatives|indices)\b(?! (?:allowed|ok|only|rules?|goes|numbers|digits|steps))"
    r"|(?:あまり|余り|何でも|なんでも|通常|標準|ル-ト|ルート|マイナス|順番)(?!も?(?:あり|ok|どおり|通り|固定|ルール))|[\^√]|sqrt"
)
_NO_RULE = re.compile(
    r"\bin order (?:to|for [a-z]+|of)\b|\b(?:not (?:in )?|any |different )order|(?<!with )\^(?!あり|ok| allowed)"
    r"|順不同|順番?[はを]?(?:自由|関係な|無視|[変か]え[たて])"
)
# Ways to say "in order" that no command takes.
_KEEPS_ORDER = re.compile(
    r"\b(?:(?:keep(?:ing)?|(?:without|no|don t) chang(?:e|ing)) (?:the|their|that) (?:same )?order|same order"
    r"|(?:without|no) (?:rearrang|reorder|swapp)ing(?: them)?)"
    r"|そのままの(?:順番?|並び)|並び順(?:のまま|どおり|通り)?|順番?(?:のまま|を?[変か]え(?:ずに?|ないで))"
)
_DENIED = re.compile(r"\b(?:not|never|without|any|needn|don ?t|doesn ?t|isn ?t|aren ?t|can ?t)\b|な[いく]|無視|無理")
_AVOIDED = re.compile(r"\b(?:no|ban\w*|forbid\w*|avoid\w*|skip\w*|except|illegal|cannot)\b|ず|禁|抜|以外|封印|縛")
_ONLY = re.compile(r"\b(?:only(?! took| had| got)|nothing but)\b|だけ|のみ|しか使")
_BANS = [entry.switch for entry in OPERATORS.values() if not entry.rule]


def rules_in(text: str, spans: list[tuple[int, int]]) -> tuple[Rules | None, Rules | None]:
    """The rules that surely hold, and those that hold if every doubtful word is a rule too.

    `spans` are where the hands, targets and answers are. Only the words near them are read.
    """
    sure: list[Rules] = []
    doubtful: list[Rules] = []
    for clause in _clauses(text, spans)[:_MOST_CLAUSES]:
        clause = _KEEPS_ORDER.sub(" in order ", _NO_RULE.sub(" ", re.sub(r"(?<=[ァ-ン])-", "ー", clause)))
        rules, rest = split_rules(clause)
        if hinted := _hinted_bans(rest):
            doubtful.append(hinted)
        if rules is None:
            continue
        is_everyday = split_rules(_EVERYDAY.sub(" ", clause))[0] != rules
        if _DENIED.search(rest):
            doubtful += [] if is_everyday else [rules]
        elif not re.search(r"\w", re.sub("for(?: [0-9]+)?", "", rest)) or (_GLUE.fullmatch(rest) and not is_everyday):
            (doubtful if is_everyday and not clause.strip().isascii() else sure).append(rules)
        elif not is_everyday:
            doubtful.append(rules)
    return reduce(or_, sure) if sure else None, reduce(or_, sure + doubtful) if doubtful else None


def _hinted_bans(clause: str) -> Rules:
    """What a clause may be banning in words of its own, such as "addition only" or "we skip division"."""
    named = {ban.word for ban in _BANS if any(len(name) > 2 for name in re.findall(ban.names, clause))}
    if named and _ONLY.search(clause):
        named = {ban.word for ban in _BANS} - named
    elif not (_DENIED.search(clause) or _AVOIDED.search(clause)):
        return Rules()
    return Rules.of(" ".join(named))


def _clauses(text: str, spans: list[tuple[int, int]]) -> list[str]:
    stretches, done = [], 0
    for start, end in [*sorted(spans), (len(text), len(text))]:
        gap = text[done:start]
        if len(gap) <= 2 * _REACH:
            stretches.append(gap)
        else:  # A word that is cut in two is left out.
            stretches += [re.sub(r"[a-z]*$", "", gap[:_REACH]) * (done > 0)]
            stretches += [re.sub(r"^[a-z]*", "", gap[-_REACH:]) * (start < len(text))]
        done = max(done, end)
    return [clause for stretch in stretches for clause in _cut(stretch) if re.search(r"[^\W\d]|\^", clause)]


def _cut(stretch: str) -> list[str]:
    """A comma ends a clause, but not inside a rule such as "no +, - or /"."""
    rest = split_rules(stretch)[1] if "," in stretch else stretch
    whole = "".join(left if char == "," else char for char, left in zip(stretch, rest, strict=True))
    return [stretch[clause.start() : clause.end()] for clause in _CLAUSE.finditer(whole)]
