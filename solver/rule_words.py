"""Every house rule and preset, and the words that people use for them."""

import re
import unicodedata

from solver.errors import InputError, Problem
from solver.folding import blank_out, checked_text, fold_word_char, fold_words, source_positions
from solver.operators import OPERATORS, Rule

_NON_OPERATOR_RULES = [
    Rule(
        "in order",
        4,
        r"in[ -]?(?:that |this |the same )?order(?! to (?!make|get))|ordered|(?:the )?same order"
        r"|keep(?:ing)? (?:the|their|that) (?:same )?order"
        r"|(?:without|no|don['’ ]?t) (?:chang(?:e|ing) (?:the|their) order|rearranging|reordering)"
        r"|(?:この|そのままの)(?:順番?|並び)(?:のまま)?|(?:順番?|並び順)は?(?:どおり|通り|固定|そのまま|のまま)"
        r"|順番?[はを]?[変か]え(?:ずに?|ないで)|順番|(?:並べ|並び|入れ)(?:替|か)え(?:なし|禁止)",
    ),
    Rule(
        "joins",
        5,
        r"joins?|join(?:ed|ing)(?: digits)?|concat(?:enation|enate|enating)?"
        r"|(?:(?:つな|繋)げ|くっつけ)(?:て|る)?|連結|結合",
        growth=1.08,
    ),
    Rule(
        "spare",
        10,
        r"spares?(?! (?:time|a |me))(?: numbers)?|leftovers|余り|あまり|使い残し|(?:全部)?使わなくて(?:も|いい)*",
        growth=1.05,
    ),
    Rule(
        "whole",
        11,
        r"(?<!the )(?<!a )(?<!my )whole(?: numbers| steps)?|integers|(?:no|without) fractions"
        r"|krypto|クリプト|整数(?:のみ|だけ)?|分数(?:なし|禁止)",
        growth=0.75,
    ),
    Rule("decimals", 12, r"decimals|decimal points?|小数点?(?!点|以下|第)", r"decimal(?! place)", growth=1.25),
]
RULES = sorted(
    {*_NON_OPERATOR_RULES, *(entry.switch for entry in OPERATORS.values())}, key=lambda rule: (rule.is_ban, rule.bit)
)
_ANYTHING = "joins", "powers", "roots", "factorials", "minus"
PRESETS = {
    "year": (
        (*_ANYTHING, "decimals", "double factorials"),
        r"(?:the )?year game|(?<!new )(?<!this )(?<!last )(?<!next )(?<!the )(?<!all )(?<!every )(?<!\ba )(?<!birth )"
        r"year(?!['’])|イヤーゲーム|西暦パズル|西暦ゲーム",
    ),
    "anything": (_ANYTHING, r"(?<!is )(?<!make )anything(?! but)(?: goes)?|(?:なん|何)でも"),
    "hectoc": (("in order", "joins", "powers", "minus"), r"hectocs?|ヘクトック|ヘクトク"),
    "countdown": (("spare", "whole"), r"countdown|カウントダウン"),
    "classic": ((), r"(?<!a )classic|(?:usual|normal|standard) rules|クラシック|(?:通常|標準|基本)ルール|通常|標準"),
}
BITS = {rule.word: 1 << rule.bit for rule in RULES}
MASKS = BITS | {name: sum(BITS[word] for word in words) for name, (words, _) in PRESETS.items()}

# A negation stands before a rule's name, as in "no powers", or after it, as in 累乗なし and "powers are banned".
_NO_BEFORE = r"(?:with )?(?:no|neither|without(?: using)?|not?-|(?:can|do)(?: ?not|n?['’ ]?t) use) ?"
_NO_AFTER = (
    r"(?: ?[はをも]?(?:なし|無し|ナシ|(?:使用)?(?:禁止|不可)|抜き|ng|だめ|ダメ|(?:使|つか)(?:[わえ]ない|わず))"
    r"| (?:is |are )?(?:banned|forbidden|not allowed))"
)
# Keeps "no -" from matching in "no -5", where the sign has an operand.
_NO_OPERAND = r"(?! {0,3}[-(√]{0,3}[0-9]| of| ?[ajqk](?![a-z]))"
# A template for a sign that names a rule because it has no operands: the ^ of `1234 with ^`, but not that of `2^3`.
_LONE_SIGN = r"(?:(?<![0-9)^_])(?<![0-9)] )(?:{0})(?![_^]){1}|(?<=[0-9)] )(?:{0})(?![_^]){1}(?! {{0,3}}[-+*/×÷=)]))"
_NAMES = {word: names for word, (_, names) in PRESETS.items()} | {
    rule.word: f"{rule.names}|{_LONE_SIGN.format(rule.signs, _NO_OPERAND)}" if rule.signs else rule.names
    for rule in RULES
    if not rule.is_ban
}
_BANS = {rule.word: rule.names for rule in RULES if rule.is_ban}
# Each phrase with the rules that it turns on. "No powers" turns on none, but still says what the rules are.
_PHRASES = [
    *((rf"{_NO_BEFORE}(?:{names}){_NO_OPERAND}|(?:{names}){_NO_AFTER}", BITS[word]) for word, names in _BANS.items()),
    *((rf"{_NO_BEFORE}(?:{names})|(?:{names}){_NO_AFTER}", 0) for names in _NAMES.values()),
    *((names, MASKS[word]) for word, names in _NAMES.items()),
]
# The で of 累乗ありで belongs to the rule, unless only a target follows it: `1123 累乗ありで10`.
_PARTICLE = r"(?:で(?![すし]| ?-?[0-9]{1,3}(?:[~〜-][0-9]{1,3})?[^0-9]*$)|に)?"
_RULE = re.compile(
    unicodedata.normalize(
        "NFD",
        r"(?<![a-z])(?:(?:with|using|allow|allowing|and|under) )?(?:"
        + "|".join(f"({phrase})" for phrase, _ in _PHRASES)
        + r")(?: (?:(?:is|are) )?(?:allowed|permitted|ok|only|rules?)"
        + r"| ?[もは]?(?:あり|有り|アリ|ok|いい|可|使用可|ルール))?"
        + rf"{_PARTICLE}(?![a-z])",
    )
)
_BANNABLE = "(?:" + "|".join(_BANS.values()) + ")"
_RULE_NAME = "(?:" + "|".join(rule.names for rule in RULES) + ")"
# One "no" covers a list. Without "or" it covers only operators, since "no division, powers" turns powers on.
_NEGATED_LIST = re.compile(
    unicodedata.normalize(
        "NFD",
        rf"(?<![a-z]){_NO_BEFORE}(?:{_RULE_NAME}(?:, ?{_RULE_NAME})*(?:,? n?or {_RULE_NAME})+"
        rf"|{_BANNABLE}(?:(?:,? and |, ?)(?!minus){_BANNABLE})+)(?![a-z]){_NO_OPERAND}"
        rf"|(?P<japanese>(?:{_BANNABLE}(?:[とやも・·、]|, ?))+{_BANNABLE}(?={_NO_AFTER}))",
    )
)
# "Only + and -" and 足し算だけ ban the operators that they do not name.
_BANNABLE_LIST = rf"{_BANNABLE}(?:(?:,? (?:and|or|&) |, ?| |[とや・·、]){_BANNABLE}){{0,3}}"
_ONLY = re.compile(
    unicodedata.normalize(
        "NFD",
        rf"(?<![a-z0-9)])(?:(?:with|using|use) )?(?:only (?:use |using |with )?{_BANNABLE_LIST}(?![a-z]){_NO_OPERAND}"
        rf"|{_BANNABLE_LIST}(?: only(?![a-z])|(?:だけ|のみ|しか使[えわ]ない){_PARTICLE}))",
    )
)
_LIST_SEPARATOR = re.compile(r",? (?:n?or|and) |, ?|[とやも・·、]")
_ONLY_NUMBERS = re.compile(r"(?:[0-9 ,で]|with )*")  # Most puzzles match this quick pattern, and skip the slow ones.
_BETWEEN_RULES = re.compile(r"(?:and|with|rules?|と|ルール|[^\w%<>=|*÷×-]|_)*")
_LONE_BANG = re.compile(r"(?<![^\s,、^√])[!！](?![^\s,、^√])")  # In a list of rules, a ! by itself means factorials.


def split_bits(text: str) -> tuple[int | None, str]:
    """Returns the mask of the rules that a text names, or None, and the text with those words replaced by spaces."""
    if _ONLY_NUMBERS.fullmatch(text):
        return None, text
    pieces = _distribute_negation(list(map(fold_word_char, text)))
    folded = "".join(pieces)
    phrases = [(found.span(), _ban_all_except(found[0])) for found in _ONLY.finditer(folded)]
    phrases += [
        (found.span(), _PHRASES[(found.lastindex or 0) - 1][1]) for found in _RULE.finditer(blank_out(_ONLY, folded))
    ]
    if not phrases:
        return None, text
    bits, rest, positions = 0, list(text), [*source_positions(pieces), len(text)]
    for (start, end), named in phrases:
        bits |= named
        rest[positions[start] : positions[end]] = " " * (positions[end] - positions[start])
    return bits, "".join(rest)


def _ban_all_except(allowed: str) -> int:
    allowed = unicodedata.normalize("NFC", allowed)
    return sum(BITS[word] for word, names in _BANS.items() if not re.search(names, allowed))


def _distribute_negation(pieces: list[str]) -> list[str]:
    """Rewrites "no + or -" as "no + no -", keeping one piece for each character of the original text."""
    lists = list(_NEGATED_LIST.finditer(text := "".join(pieces)))
    positions = source_positions(pieces) if lists else []
    for listed in lists:
        for separator in _LIST_SEPARATOR.finditer(text, *listed.span()):
            first, last = positions[separator.start()], positions[separator.end() - 1]
            pieces[first : last + 1] = ["なし" if listed["japanese"] else " no ", *[""] * (last - first)]
    return pieces


def read_bits(text: str) -> int:
    """Parses a text that holds only rules into their mask."""
    bits, rest = split_bits(checked_text(text))
    for word in re.finditer(r"[^\s,、]+", rest):
        if not _BETWEEN_RULES.fullmatch(fold_words(word[0])):
            raise InputError(Problem.UNKNOWN_RULE, word.start(), word[0])
    bits = bits or 0
    if _LONE_BANG.search(text):
        bits |= BITS["factorials"]
    return bits
