"""Sets apart the numbers that stand near arithmetic without being part of it: counts, labels and hands."""

import re

from bot.reading.referee.context import at
from bot.reading.referee.tokens import ASIDE, EQUALS, LONE, NUMBER, SIGN, STOP, Token, literals, shape

_UNITS = (
    "sec|second|min|minute|hr|hour|day|week|month|year|yr|am|pm|a\\.m|p\\.m|o clock|ms|try|attempt|go|goes|way|time"
    "|more|people|percent|point|star|hint|step|line|stop|mistake|guess|yen|km|kg|of (?:the|us|them|my|many|those|these)"
    "|in a row|out of [0-9]+(?![0-9]{3})"
)
_NOT_PLURALS = (
    "is|was|has|as|its|this|thats|yes|us|his|does|works|makes|gives|gets|equals|seems|looks|plus|minus|less|leaves"
    "|thanks|guys|folks|perhaps|oops|whoops|comes|yields|becomes|counts|solves|needs|takes|uses|fails|wins|feels"
    "|sounds|means|hits|fits|always|anyways|unless|lets|pls|cheers|besides|times(?! ?(?:[^ a-z0-9(√]|$|[a-z]))"
)
_NUMBER_WORDS = "the|that|it|by|a|zero|one|two|three|four|five|six|seven|eight|nine|ten|open|root|sqrt"
_COUNTERS = (
    "[回秒時日月年人個問歳才円点番枚件杯匹階駅度週位つ歩名冊台話%]|分(?!か[っりるら](?!か))|通り|種類|連[続勝]|本(?!当)|手|[かヶカケ]月"
    "|パタ-ン|ステップ|ミス|ヒント|行"
)
_COUNTED = re.compile(
    rf"[smhk](?![a-z])|x(?![a-z]| ?[0-9(√])|[ -]?(?:{_UNITS})(?![a-z])| ?(?:{_COUNTERS})"
    rf"| ?(?!(?:{_NOT_PLURALS})(?![a-z])|times (?:{_NUMBER_WORDS})(?![a-z]))[a-z]{{2,}}s(?![a-z])"
)
_LABELLED = re.compile(
    r"(?:(?<![a-z])(?:day|round|level|attempt|step|question|problem|part|week|streak|page|grade|age|platform|line"
    r"|option|way|method|solution|room|number|puzzle|try|take|at|top)|第|その|ステップ|問題?) ?$"
)
_ARITHMETIC = "N+oRS()"


def set_apart(tokens: list[Token], text: str) -> None:
    _lists(tokens)
    for found in re.finditer(NUMBER, shape(tokens)):
        index = found.start()
        token = tokens[index]
        if token.kind != NUMBER:
            continue
        if len(token.text) > 2 and _is_hand(tokens, index):
            _cut_loose(tokens, index, LONE)
        if _COUNTED.match(text, token.end):
            _counted(tokens, index)
        elif _LABELLED.search(text, max(token.start - 10, 0), token.start):
            _labelled(tokens, index)
        elif token.text in ("10", "24") and _is_caption(tokens, index):
            _cut_loose(tokens, index, LONE)


def _lists(tokens: list[Token]) -> None:
    """Of `3 4 7 8 (3-7/4)*8`, the first four numbers are a list."""
    for found in re.finditer(r"N(?:\.?N){2,}", shape(tokens)):
        members = [index for index in range(*found.span()) if tokens[index].kind == NUMBER]
        if at(tokens, members[0] - 1).kind in "+oJR=" and at(tokens, members[0] - 2).kind in "N)S":
            members.pop(0)
        last, after = members[-1], at(tokens, members[-1] + 1)
        captions = len(members) == 4 and after.text == "-" and after.spaced and _is_whole(_side(tokens, last + 1, 1))
        if not captions and (after.kind in "+oJS" or (after.text == "(" and not after.spaced and len(members) != 4)):
            members.pop()
        if len(members) >= 3:
            for index in members:
                tokens[index] = tokens[index].turned(LONE)
            if after.text == "-" and members[-1] == last:
                tokens[last + 1] = after.turned(STOP)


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
        if outer.kind in "+o" and at(tokens, index - 2 * direction).kind in "N()":
            continue
        is_gap = joint.text in ("-", "=", "→") or (joint.text == "/" and joint.spaced)
        if not is_gap and joint.kind != "()"[direction < 0]:
            continue
        others = literals(_side(tokens, index + direction * is_gap, direction))
        if len(others) > 1 and sorted("".join(others)) == sorted(digits):
            return True
        is_result = joint.kind == EQUALS and direction < 0
        if len(digits) > 3 and digits.isdigit() and not digits.endswith("00") and not is_result:
            return len(others) > 1 and all(len(other) < 3 for other in others)
    return False


def _is_caption(tokens: list[Token], index: int) -> bool:
    """The target beside a whole answer, as in `24 - 8/(3-8/3)` or `8/(1-1/5) 10`."""
    for direction in (1, -1):
        joint = at(tokens, index + direction)
        is_dash = joint.text == "-" and joint.spaced
        if at(tokens, index - direction).kind not in "+o()" and (is_dash or joint.kind == "()"[direction < 0]):
            others = literals(_side(tokens, index + direction * is_dash, direction))
            if len(others) >= 4 and all(len(other) == 1 for other in others):
                return True
    return False


def _counted(tokens: list[Token], index: int) -> None:
    """A number before a unit counts that unit, unless an expression needs it: `1+2+3+4 points to me`."""
    joint = at(tokens, index - 1)
    left = _side(tokens, index - 1, -1)
    if joint.kind == EQUALS and joint.text == "=":
        return
    if joint.kind not in "+oR" or not left or left[0].kind not in "N)S":
        _cut_loose(tokens, index, ASIDE)
    elif joint.text in "-/" and not joint.spaced and shape(left) == NUMBER:  # "2-3 minutes"
        tokens[index - 2 : index + 1] = [token.turned(ASIDE) for token in tokens[index - 2 : index + 1]]
    elif joint.spaced and joint.text in "-+":
        after_claim = at(tokens, index - 2 - len(left)).kind in "=k" and len(left) == 1
        if after_claim or _is_whole(left) or len(literals(left)[0] if literals(left) else "") > 3:
            _cut_loose(tokens, index, ASIDE)


def _labelled(tokens: list[Token], index: int) -> None:
    """A number after "day" or "step" is a label, unless an expression needs it: `try 8-1+2+1`."""
    joint = at(tokens, index + 1)
    is_dash = joint.text == "-" and joint.spaced
    if is_dash or (joint.text == "(" and joint.spaced):
        right = literals(_side(tokens, index + is_dash, 1))
        is_working = at(tokens, index - 1).text == "step"
        if len(right) >= 4 or is_working:
            _cut_loose(tokens, index, ASIDE)
    elif joint.kind in ".w" and len(tokens[index].text) < 3:
        tokens[index] = tokens[index].turned(ASIDE)


def _cut_loose(tokens: list[Token], index: int, kind: str) -> None:
    tokens[index] = tokens[index].turned(kind)
    for beside in (index - 1, index + 1):
        token = at(tokens, beside)
        if token.kind in (SIGN, EQUALS) and (beside < index or token.text != "-" or kind == LONE or token.spaced):
            tokens[beside] = token.turned(STOP)
