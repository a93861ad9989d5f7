"""The grammar for deals, such as `24 easy whole`, `5 numbers with 1-13` or `countdown 2 large`, and for surveys."""

from dataclasses import replace

from solver.deal_spec import LARGE_TILES, LEVELS, RANDOM_TARGETS, Deal, Survey
from solver.errors import InputError, Problem
from solver.folding import checked_text
from solver.notation.numbers import Group, Role, find_groups, parse_targets, take_group
from solver.rules import CLASSIC, Rules, take_rules
from solver.scanner import LINK, Scanner

_KRYPTO = Deal(range(1, 26), size=5, lowest=1, highest=25)
_COUNT = "(?:with )?(?P<count>[0-9]{1,2}|no)"
# English puts a count before what it counts, and Japanese after it.
_TILES = f"{_COUNT} {{0}}(?: numbers)?|{{0}}(?: numbers)?(?: is| object)? (?P<counted>[0-9]{{1,2}})(?: pieces)?"
_SIZE = f"{_COUNT} (?:- )?numbers|(?:numbers (?:is |object )?)?(?P<counted>[0-9]{{1,2}}) pieces(?: for numbers)?"
_RANDOM = "(?:with )?(?:a )?random(?= target)|target (?:is )?random|random"


def take_deal(scanner: Scanner) -> tuple[Deal, bool]:
    """Takes the words that describe a deal, but not a single target. Also returns whether any of them is a rule."""
    deal = _KRYPTO if "krypto" in scanner.codes else Deal()
    is_hectoc = "hectoc" in scanner.codes
    rules = take_rules(scanner)
    deal = replace(deal, rules=rules or CLASSIC)
    if is_hectoc and "hectoc" in deal.rules and "hectoc" not in deal.rules.words:  # `anything` has swallowed its name.
        deal = replace(deal, target=100, size=6, lowest=1)
    large, small = (_take_count(scanner, _TILES.replace("{0}", size)) for size in ("large", "small"))
    if (size := _take_count(scanner, _SIZE)) is not None:
        deal = replace(deal, size=size)
    if large is not None or small is not None:
        deal = replace(deal, rules=deal.rules | "countdown")
        if large is not None and small is not None and large + small != deal.hand_size:
            deal = replace(deal, size=large + small)
        deal = replace(deal, large=deal.hand_size - (small or 0) if large is None else large)
    if level := scanner.take_first("|".join(LEVELS), LINK):
        deal = replace(deal, level=level[0])
    scanner.take("targets", "target")
    is_random = scanner.take_first(_RANDOM, LINK)
    for group in find_groups(scanner):
        deal = _take_range(scanner, group, deal)
    if is_random:
        scanner.take_first("target", LINK)
        deal = replace(deal, target=RANDOM_TARGETS) if len(deal.targets) == 1 else deal
    return deal, rules is not None


def _take_count(scanner: Scanner, pattern: str) -> int | None:
    if not (found := scanner.take_first(pattern, LINK)):
        return None
    return 0 if found["count"] == "no" else int(found["count"] or found["counted"])


def _take_range(scanner: Scanner, group: Group, deal: Deal) -> Deal:
    """A range holds the numbers to draw from, unless it is marked as the targets or is too high for Countdown."""
    for item in group.items:
        if not (span := item.span) or span[0] == span[-1]:
            continue
        role = group.role if item is group.items[0] else Role.NONE
        is_too_high = deal.is_countdown and span[-1] > max(LARGE_TILES)
        if role in (Role.TARGET, Role.MADE) or (role is Role.NONE and is_too_high):
            if isinstance(deal.target, range) and deal.target != _KRYPTO.target:
                raise InputError(Problem.TWO_TARGETS)
            deal = replace(deal, target=parse_targets(scanner, Group([item])))
        elif deal.has_own_pool and deal.pool != _KRYPTO.pool and deal.highest is not None:
            continue
        else:
            deal = replace(deal, lowest=span[0], highest=span[-1])
        take_group(scanner, Group([item]))
    return deal


def read_deal(typed: str, *, rules: Rules | str = CLASSIC) -> Deal:
    """Any rule word in the text replaces `rules`."""
    scanner = Scanner(checked_text(typed))
    deal = _take_deal_under(scanner, rules)
    groups = find_groups(scanner)
    for group in groups:
        take_group(scanner, group)
    scanner.require_all_read()
    if not groups:
        return deal
    if (
        len(groups) > 1
        or len(groups[0].items) > 1
        or (isinstance(deal.target, range) and deal.target != _KRYPTO.target)
    ):
        raise InputError(Problem.TWO_TARGETS)
    if len(targets := parse_targets(scanner, groups[0])) > 1:
        raise scanner.error(Problem.UNEXPECTED, groups[0].places)
    return replace(deal, target=targets[0])


def split_deal(typed: str, *, rules: Rules | str = CLASSIC) -> tuple[Deal, str]:
    """The deal that a text describes, and the words left over, which include any single target."""
    scanner = Scanner(checked_text(typed))
    return _take_deal_under(scanner, rules), " ".join(scanner.rest().split())


def _take_deal_under(scanner: Scanner, rules: Rules | str) -> Deal:
    deal, names_rules = take_deal(scanner)
    return deal if names_rules else replace(deal, rules=deal.rules | rules)


def take_survey(scanner: Scanner) -> Survey:
    """Takes a target, a range of numbers, a size and rules, as in `24 with 1-13` or `5 numbers in order`."""
    rules, size = take_rules(scanner) or CLASSIC, _take_count(scanner, _SIZE)
    groups = find_groups(scanner)
    spans = [item.span for group in groups for item in group.items]
    targets = [span[0] for span in spans if span and span[0] == span[-1]] or [rules.default_target]
    pools = [span for span in spans if span and span[0] != span[-1]] or [range(10)]
    if None in spans or len(targets) > 1 or len(pools) > 1:
        raise InputError(Problem.BAD_SURVEY)
    for group in groups:
        take_group(scanner, group)
    return Survey(targets[0], pools[0][0], pools[0][-1], 4 if size is None else size, rules)


def read_survey(typed: str) -> Survey:
    scanner = Scanner(checked_text(typed))
    survey = take_survey(scanner)
    if scanner.unread():
        raise InputError(Problem.BAD_SURVEY)
    return survey
