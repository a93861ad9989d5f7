"""Parses the description of a deal, such as `24 easy whole`, `5 numbers with 1-13` or `countdown 2 large`."""

import re
from dataclasses import replace

from solver.deal_spec import RANDOM_TARGETS, Deal
from solver.errors import InputError, Problem
from solver.folding import blank_out, checked_text, fold_words
from solver.notation.puzzles import read_targets
from solver.rule_words import PRESETS
from solver.rules import CLASSIC, Rules, split_rules

_COUNTS = {"no": 0, "zero": 0, "one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6, "seven": 7}
_COUNT = rf"(?<![a-z0-9])([0-9]{{1,2}}|{'|'.join(_COUNTS)})"
_COUNTER = "(?:個|つ|枚)"
_LARGE = re.compile(
    rf"(?:with )?{_COUNT} ?(?:large|big|from the top)(?: (?:numbers?|tiles?|ones?))?(?![a-z])"
    rf"|(?:大きい|大きな|大)(?:数字?)?[はをが]? ?([0-9]{{1,2}}){_COUNTER}?"
)
_SIZE = re.compile(
    rf"(?:with )?{_COUNT}[ -]?(?:numbers?|digits?|tiles|cards)(?![a-z])"
    rf"|(?:数字?[はをが]?)?([0-9]{{1,2}})(?:{_COUNTER}|桁|けた)(?:の数字?)?"
)
_POOL = re.compile(
    r"(?:(?:with|from|using) )?(?<![0-9-])([0-9]{1,5}) ?(?:[-−ー~〜]|\.\.|to|から) ?([0-9]{1,5})(?![0-9-])"
    r"(?:まで)?(?:の数字?)?"
)
_LEVEL = re.compile(
    r"(?<![a-z])(?:(?P<easy>easy|かんたん|簡単|やさしい)|(?P<medium>medium|normal|ふつう|普通)"
    r"|(?P<hard>hard|むずかしい|難しい))(?![a-z])"
)
_RANDOM_TARGET = re.compile(
    r"(?:with )?(?:a )?random targets?|ランダムな?(?:目標|ターゲット)|(?:目標|ターゲット)は?ランダム"
)
_KRYPTO = re.compile(r"(?<![a-z])krypto(?![a-z])|クリプト")
_TARGET = re.compile(r"(?:(?:target|make|for|目標|作る数)[ :は]*)?([-−]?[0-9][0-9,]*)(?:を?作る)?")
_FILLER = re.compile(r"(?<![a-z])(?:and|please)(?![a-z])|、|,(?![0-9])|(?<= )で(?= |$)")


def read_deal(typed: str, *, rules: Rules | str = CLASSIC) -> Deal:
    """Any rule word in the text replaces `rules`."""
    deal, rest = split_deal(typed, rules=rules)
    if not rest:
        return deal
    if not (target := _TARGET.fullmatch(rest)):
        words = [word for word in rest.split() if not _TARGET.fullmatch(word)]
        raise InputError(Problem.UNEXPECTED, found=words[0]) if words else InputError(Problem.TWO_TARGETS)
    if deal.target == RANDOM_TARGETS:
        raise InputError(Problem.TWO_TARGETS)
    return replace(deal, target=read_targets(target[1])[0])


def split_deal(typed: str, *, rules: Rules | str = CLASSIC) -> tuple[Deal, str]:
    """The deal that a text describes, and the words left over, which include any target."""
    text = fold_words(checked_text(typed))
    deal = Deal(range(1, 26), size=5, lowest=1, highest=25) if _KRYPTO.search(text) else Deal()
    is_hectoc = re.search(PRESETS["hectoc"][1], text)
    named, text = split_rules(text)
    deal = replace(deal, rules=Rules.of(rules) if named is None else named)
    if is_hectoc and "hectoc" in deal.rules and "hectoc" not in deal.rules.words:  # `anything` has swallowed its name.
        deal = replace(deal, target=100, size=6, lowest=1)

    pool, text = _take(_POOL, text)
    large, text = _take(_LARGE, text)
    size, text = _take(_SIZE, text)
    level, text = _take(_LEVEL, text)
    random_target, text = _take(_RANDOM_TARGET, text)
    if size:
        deal = replace(deal, size=_read_count(size))
    if pool:
        lowest, highest = sorted(map(int, pool.groups()))
        deal = replace(deal, lowest=lowest, highest=highest)
    if large:
        deal = replace(deal, large=_read_count(large), rules=deal.rules | "countdown")
    if level:
        deal = replace(deal, level=level.lastgroup)
    if random_target and len(deal.targets) == 1:
        deal = replace(deal, target=RANDOM_TARGETS)
    return deal, " ".join(_FILLER.sub(" ", text).split())


def _take(pattern: re.Pattern[str], text: str) -> tuple[re.Match[str] | None, str]:
    """The one match, and the text without it."""
    found = list(pattern.finditer(text))
    if len(found) > 1:
        raise InputError(Problem.UNEXPECTED, found=found[1][0])
    return next(iter(found), None), blank_out(pattern, text)


def _read_count(found: re.Match[str]) -> int:
    count = found[1] or found[2]
    return _COUNTS[count] if count in _COUNTS else int(count)
