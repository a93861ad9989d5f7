"""Sets apart the numbers that stand near arithmetic without being part of it: counts, labels and hands."""

import re

from bot.reading.referee.context import at
from bot.reading.referee.lists import with_lists
from bot.reading.referee.tokens import ASIDE, EQUALS, LONE, NUMBER, SIGN, STOP, Token, literals, shape

_UNITS = (
    "sec|second|min|minute|hr|hour|day|week|month|year|yr|am|pm|a\\.m|p\\.m|o clock|ms|try|attempt|go|goes|way"
    "|people|percent|point|star|hint|step|line|stop|mistake|guess|yen|km|kg|of (?:the|us|them|my|many|those|these)"
    "|in a row|out of [0-9]{1,2}(?![0-9]|,? [0-9])"
)
_NOT_PLURALS = (
    "is|was|has|as|its|this|thats|yes|us|his|does|works|makes|gives|gets|equals|seems|looks|plus|minus|less|leaves"
    "|thanks|guys|folks|perhaps|oops|whoops|comes|yields|becomes|counts|solves|needs|takes|uses|fails|wins|feels"
    "|sounds|means|hits|fits|always|anyways|unless|lets|pls|cheers|besides|times|lots"
)
_NUMBER_WORDS = "the|that|it|by|a|zero|one|two|three|four|five|six|seven|eight|nine|ten|open|root|sqrt"
_COUNTERS = (
    "[回秒時日月年人個問歳才円番枚件杯匹階駅度週位歩名冊台話]|分(?!か[っりるら](?!か))|通り|点(?!ゲ)|種類|連[続勝]|本(?!当)|手|[かヶカケ]月"
    "|パタ-ン|ステップ|ミス|ヒント|行|つ(?!な[げが])|%(?! ?[0-9(])"
)
_COUNTED = re.compile(
    rf"(?:[mhk]|(?<=[0-9]{{2}})s)(?![a-z])|x(?![a-z]| ?[0-9(√])|[ -]?(?:{_UNITS})s?(?![a-z])| tries"
    rf"| times(?! ?[0-9(√]| (?:{_NUMBER_WORDS})(?![a-z]))| ?(?:{_COUNTERS})"
)
_ENDS_A_LIST = re.compile(rf"s(?![a-z])|{_COUNTED.pattern}")
# Any other plural probably makes a count too, but "the 2s cancel" and "4 more" may still be about the hand.
_MAYBE_COUNTED = re.compile(rf"(?:s| more| ?(?!(?:{_NOT_PLURALS})(?![a-z]))[a-z]{{2,}}s)(?![a-z])")
_LABELLED = re.compile(
    r"(?:(?<![a-z])(?:day|round|level|attempt|step|question|problem|part|week|streak|page|grade|age|platform|line"
    r"|option|way|method|solution|room|number|puzzle|game|i m|try|at|top)|第|レベル|その|ステップ|(?<![0-9])問題?) ?\Z"
)
_ARITHMETIC = "N+oRS()"


def set_apart(tokens: list[Token], text: str) -> list[Token]:
    tokens = with_lists(tokens, text, lambda token: bool(_ENDS_A_LIST.match(text, token.end)))
    _dates(tokens)
    for found in re.finditer(NUMBER, shape(tokens)):
        index = found.start()
        token = tokens[index]
        if token.kind != NUMBER:
            continue
        if len(token.text) > 2 and _is_hand(tokens, index):
            _cut_loose(tokens, index, LONE)
        if _COUNTED.match(text, token.end):
            _counted(tokens, index, ASIDE)
        elif _MAYBE_COUNTED.match(text, token.end):
            _counted(tokens, index, LONE)
        elif _LABELLED.search(text, max(token.start - 10, 0), token.start):
            _labelled(tokens, index)
        elif _is_caption(tokens, index) or _opens_a_puzzle(tokens, index):
            _cut_loose(tokens, index, LONE)
    return tokens


def _dates(tokens: list[Token]) -> None:
    """A date or a score, set off from an answer that has no gaps of its own: `3/14 - 8/(1-1/5)`."""
    for found in re.finditer(r"(?=N\+N)", shape(tokens)):
        first, last = found.start(), found.start() + 2
        if tokens[first + 1].text != "/" or tokens[first + 1].spaced:
            continue
        for edge, outer, direction in ((last, first - 1, 1), (first, last + 1, -1)):
            joint = at(tokens, edge + direction)
            if joint.spaced and joint.text in ("-", "(") and at(tokens, outer).kind not in _ARITHMETIC:
                side = _side(tokens, edge + direction * (joint.text == "-"), direction)
                if len(literals(side)) >= 4 and not any(token.spaced for token in side if token.kind == SIGN):
                    _cut_loose(tokens, first, ASIDE)
                    _cut_loose(tokens, last, ASIDE)


def _side(tokens: list[Token], index: int, direction: int) -> list[Token]:
    """The arithmetic on one side of a token, nearest first."""
    side: list[Token] = []
    while len(side) < 30 and (token := at(tokens, index := index + direction)).kind in _ARITHMETIC:
        if token.kind == NUMBER and side and side[-1].kind == NUMBER:
            break
        side.append(token)
    return side


def _is_whole(side: list[Token]) -> bool:
    """Whether arithmetic looks finished without the number beyond a dash: it is long enough, or typed without gaps."""
    signs = [token for token in side if token.kind == SIGN]
    return len(literals(side)) >= 4 or (len(literals(side)) >= 3 and not any(sign.spaced for sign in signs))


def _is_hand(tokens: list[Token], index: int) -> bool:
    """A ticket at either end of arithmetic, as in `1158 - 8/(1-1/5)` or `8/(1-1/5) = 1158`."""
    digits = tokens[index].text
    for direction in (1, -1):
        joint, outer = at(tokens, index + direction), at(tokens, index - direction)
        is_bound = outer.kind in "+o" and not (outer.text == "-" and outer.spaced)
        if is_bound and at(tokens, index - 2 * direction).kind in "N()":
            continue
        is_gap = joint.text in ("-", "=", "→", "/", "·")
        if not is_gap and joint.kind != "()"[direction < 0]:
            continue
        others = literals(_side(tokens, index + direction * is_gap, direction))
        if len(others) > 1 and sorted("".join(others)) == sorted(digits):
            return True
        may_count = (joint.kind == EQUALS and direction < 0) or (joint.text == "/" and not joint.spaced)
        is_ticket = len(digits) > 3 and digits.isdigit() and not digits.endswith("00")
        stands_out = all(len(other) < 3 for other in others) if len(others) > 1 else bool(others) and joint.spaced
        if is_ticket and stands_out and not may_count:
            return True
    return False


def _is_caption(tokens: list[Token], index: int) -> bool:
    """A target beside a whole answer in digits, as in `24 - 8/(3-8/3)` or `8/(1-1/5) 10`."""
    if len(tokens[index].text) not in (2, 3) and at(tokens, index - 1).text not in ("make", "makes", "で"):
        return False
    for direction in (1, -1):
        joint = at(tokens, index + direction)
        is_dash = joint.text == "-" and joint.spaced
        if at(tokens, index - direction).kind not in "+o()" and (is_dash or joint.kind == "()"[direction < 0]):
            side = _side(tokens, index + direction * is_dash, direction)
            is_distinct = tokens[index].text in ("10", "24") or not any(t.spaced for t in side if t.kind == SIGN)
            if is_distinct and len(others := literals(side)) >= 4 and all(len(other) == 1 for other in others):
                return True
    return False


def _opens_a_puzzle(tokens: list[Token], index: int) -> bool:
    """The 24 of `(13-10)*(9-1) 24 with …`, and of "won 3-1 - 24 with 3388", where 3-1 is too short for an answer."""
    before, token = at(tokens, index - 1), tokens[index]
    if at(tokens, index + 1).text not in ("with", "from", "using"):
        return False
    if before.text == ")":
        return token.spaced and len(token.text) > 1 and token.text not in at(tokens, index + 2).text.split()
    is_set_off = before.kind == SIGN and before.text == "-" and before.spaced
    return is_set_off and 0 < len(literals(_side(tokens, index - 1, -1))) < 3


def _counted(tokens: list[Token], index: int, kind: str) -> None:
    """A number before a unit counts that unit, unless an expression needs it: `1+2+3+4 points to me`."""
    joint = at(tokens, index - 1)
    left = _side(tokens, index - 1, -1)
    if joint.kind == EQUALS and joint.text == "=":
        return
    if joint.kind not in "+oR" or not left or left[0].kind not in "N)S":
        _cut_loose(tokens, index, kind)
    elif joint.text in "-/" and not joint.spaced and left[0].kind == NUMBER and _stands_apart(left):  # "2-3 minutes"
        tokens[index - 2 : index + 1] = [token.turned(ASIDE) for token in tokens[index - 2 : index + 1]]
    elif joint.spaced and joint.text in "-+/":
        after_claim = at(tokens, index - 2 - len(left)).kind in "=k" and len(left) == 1
        if after_claim or _is_whole(left) or len(literals(left)[0] if literals(left) else "") > 3:
            _cut_loose(tokens, index, kind)


def _stands_apart(side: list[Token]) -> bool:
    return len(side) == 1 or (side[1].text == "-" and side[1].spaced)


def _labelled(tokens: list[Token], index: int) -> None:
    """A number after "day" or "step" is a label, unless an expression needs it: `try 8-1+2+1`."""
    joint = at(tokens, index + 1)
    is_dash = joint.text == "-" and joint.spaced
    if is_dash or (joint.text == "(" and joint.spaced):
        right = literals(_side(tokens, index + is_dash, 1))
        is_working = at(tokens, index - 1).text == "step"
        if len(right) >= 4 or is_working:
            _cut_loose(tokens, index, ASIDE)
    elif len(tokens[index].text) < 3 and (joint.kind in ".wk" or joint.text == ":"):
        _cut_loose(tokens, index, ASIDE)


def _cut_loose(tokens: list[Token], index: int, kind: str) -> None:
    tokens[index] = tokens[index].turned(kind)
    for beside in (index - 1, index + 1):
        token = at(tokens, beside)
        if token.kind in (SIGN, EQUALS) and (beside < index or token.text != "-" or kind == LONE or token.spaced):
            tokens[beside] = token.turned(STOP)
