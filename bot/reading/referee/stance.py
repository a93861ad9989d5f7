"""Picks, from the arithmetic in a message, what its author stands by."""

import re
from collections import Counter
from collections.abc import Callable

from bot.reading.referee.message import Message
from bot.reading.referee.tokens import SIGN, literals, written
from bot.reading.referee.working import Candidate

_REACH = 48  # How far from an expression a word still speaks of it.
_DENIED_BEFORE = re.compile(
    r"(?:\bnot|\b(?:isn|wasn) ?t|instead of|rather than|unlike|ignore|forget|wrong:|\(was|after trying)[ (]*$"
)
_DENIED_AFTER = re.compile(
    r"[\s,.?!()~-]*(?:(?:but|which|that|it|is|was|s|first|at first|obviously|clearly|just|sadly|and)\b[ ,]*)*"
    r"(?:(?:wrong|nope|nah|no good|no luck|fail(?:s|ed)?|oops|whoops|scratch that|nvm|never ?mind|i meant?|typo|close"
    r"|(?:does|did|won|isn|wasn)(?: ?n)? ?o?t (?:work|right|it|do it|make|10)|not (?:it|right|quite)|no wait|wait no)\b"
    r"|(?:no|wait|sorry)(?= ?[,.!-]| [0-9(]| it s| its)|[❌🙅≠])"
    r"|[ ,.?!()~]*(?:あっ?, )?(?:だ|か|かな|で|に|を|は|も|じゃ|だと|では|って)?[ ,]?"
    r"(?:じゃな(?:く|かった)|ではな[くい]|ダメ|だめ|駄目|違[ういっ]|ちが[ういっ]|間違(?!いな)|まちが|ミス|失敗|無理|ならな|ならず|いや"
    r"|と思(?:った|ってた|いました)(?:けど|が|ら)|と思いきや)"
)
_TRIED = re.compile(
    r"\b(?:tried|trying|thought|at first|originally|initially|stuck on|kept|started with|first (?:i|guess|go|idea)"
    r"|first (?:try|attempt) was)\b[^.!?\n]*$|(?:最初|はじめ|初め|さっき)[^.!?\n]*$"
)
_TRIED_AFTER = re.compile(
    r" ?(?:at first|first(?! (?:try|go|time|attempt))|before|earlier)\b|を?(?:試し|やってみ|考え)"
)
_CONTRAST = re.compile(r"\b(?:but|then|until|before|however|turns out|now)\b|けど|けれど|でも|が,|結局")
_CORRECTION = re.compile(
    r"\b(?:actually|i meant?|should be|finally|in the end|correction|(?:real|right|correct|final) (?:answer|one))\b"
    r"|\bedit:|\n\*$"
    r"|正しくは|正解は|やっぱ|訂正|結局|本当は"
)
_AFFIRMED = re.compile(
    r"[ ,]*(?:(?:and|which|it|that|first|is|was)\b ?)*(?:work(?:s|ed)|correct|right)\b|.{0,6}(?:でき|いけ)[たる]"
)


def is_slight(candidate: Candidate) -> bool:
    """`3-1`, `24/7` and `10/10` are far more often scores, dates and sayings than answers."""
    tokens = candidate.tokens
    return len(tokens) == 3 and tokens[1].kind == SIGN and tokens[1].text in "-/" and candidate.claim is None


def offered(
    candidates: list[Candidate], message: Message, size: int, hits: Callable[[Candidate], bool]
) -> list[Candidate]:
    """Without the first tries that were given up, and the scraps and remarks beside a whole answer.

    Nobody is likely to give up a try that `hits` its target, so words alone never discard one.
    """
    candidates = [candidate for candidate in candidates if not is_slight(candidate)] or candidates
    kept = [
        candidate
        for at, candidate in enumerate(candidates)
        if not candidate.tokens[0].struck and (not _is_given_up(candidates, at, message.text, size) or hits(candidate))
    ]
    if not any(candidate.size >= size - 1 for candidate in kept):
        kept = candidates
    if whole := [candidate for candidate in kept if candidate.size >= size]:
        kept = [
            candidate
            for candidate in kept
            if candidate.size >= size
            or _has_own_hand(candidate, message)
            or _rivals(candidate, whole, size)
            or hits(candidate)
        ]
    return kept


def _has_own_hand(short: Candidate, message: Message) -> bool:
    """As in "1158: 5+5, 3478: (3-7/4)*8". The only hand in a message is the whole answer's."""
    hands = [hand for hand in message.naming.hands if hand.attached]
    return len(hands) > 1 and any(0 <= short.start - hand.end < 6 or 0 <= hand.start - short.end < 8 for hand in hands)


def _rivals(short: Candidate, whole: list[Candidate], size: int) -> bool:
    """Whether an expression with too few numbers is another answer, and no remark such as "since 1-1/5 is 0.8"."""
    if short.size < size - 1:
        return False
    if short.claim is not None:
        return short.claim in [other.value if other.claim is None else other.claim for other in whole]
    numbers = Counter(literals(short.tokens))
    is_part = any(written(short.tokens) in written(other.tokens) for other in whole)
    return not is_part and any(numbers <= Counter(literals(other.tokens)) for other in whole)


def _is_given_up(candidates: list[Candidate], index: int, text: str, size: int) -> bool:
    candidate = candidates[index]
    previous_end = candidates[index - 1].end if index else 0
    following = candidates[index + 1] if index + 1 < len(candidates) else None
    before = text[max(previous_end, candidate.start - _REACH) : candidate.start]
    gap = text[candidate.end : following.start if following else None]
    after = gap[:_REACH]
    if _DENIED_BEFORE.search(before) or _DENIED_AFTER.match(after):
        return True
    if _AFFIRMED.match(after):
        return False
    if _TRIED.search(before) and (_TRIED_AFTER.match(after) or (following and _CONTRAST.search(after))):
        return True
    if not following or following.size < size - 1:
        return False
    return bool(_CORRECTION.search(gap[-_REACH:]) or (_TRIED_AFTER.match(after) and _CONTRAST.search(after)))
