"""The last look before a verdict: is anything left over in the message that could change it?"""

from collections import Counter

from bot.reading.referee.message import Message
from bot.reading.referee.readings import Reading, is_right
from bot.reading.referee.rulings import Judged, WrongStep
from bot.reading.referee.sources import USUAL_SIZE, Setting
from bot.reading.referee.tokens import ASIDE, Token, literals
from bot.reading.referee.unread import has_unread_operation, speaks_of_an_operation
from bot.reading.referee.working import Candidate
from solver import Puzzle, Reason

_REACH = 48


def has_loose_ends(answer: Candidate, reading: Reading, setting: Setting, message: Message) -> bool:
    if has_unread_operation(answer, message):
        return True
    reason = reading.verdict.reason if isinstance(reading, Judged) else None
    if (reason is Reason.WRONG_VALUE or isinstance(reading, WrongStep)) and speaks_of_an_operation(answer, message):
        return True
    if answer.steps > 1 and not is_right(reading):
        # Working does not say which of two equal numbers is the earlier result, and their order hangs on that.
        skipped = any(answer.start < run.start < answer.end and run.start not in answer.runs for run in message.runs)
        if skipped or reason is Reason.WRONG_ORDER:
            return True
    is_short = reason is Reason.UNUSED if setting.hand_named else answer.size < USUAL_SIZE
    return is_short and _may_be_completed(answer, setting, message)


def _may_be_completed(answer: Candidate, setting: Setting, message: Message) -> bool:
    """Whether the words around an answer hold an operator, or the numbers that it lacks."""
    around = _around(answer, message)
    if any(token.kind in "oVJ" and token.start >= answer.end for token in around):
        return True
    lone = {token.text for token in around if token.kind in "Nh" and len(token.text) < 3} - {str(setting.puzzle.target)}
    if not setting.hand_named:
        return bool(lone)
    beyond_dash = [token for token in around if message.text[answer.end : token.start].strip() in ("-", "+")]
    lone |= {token.text for token in beyond_dash if token.kind == ASIDE}
    missing = Counter(map(str, setting.puzzle.numbers)) - Counter(literals(answer.tokens))
    if answer.value != setting.puzzle.target:
        return bool(missing.keys() & lone)
    return missing.keys() <= lone and _may_stay_on_target(answer, [*map(int, missing.elements())], setting.puzzle)


def _may_stay_on_target(answer: Candidate, missing: list[int], puzzle: Puzzle) -> bool:
    """Whether an answer that makes the target could take in these numbers and still make it, as with "times 1".

    If it could not, then to speak of them ("ignore the 3") only admits that they were left out.
    """
    if len(missing) != 1 or not puzzle.target or "roots" in puzzle.rules or "factorials" in puzzle.rules:
        return True
    # One number can join the whole or either end, and leaves n as it was only in n+0, n*1, 2n-n and n²/n.
    numbers = literals(answer.tokens)
    ends = [int(number) for number in (numbers[0], numbers[-1]) if number.isdigit()]
    return any(missing[0] in (0, 1, 2 * n, n * n) for n in (abs(puzzle.target), *ends))


def _around(answer: Candidate, message: Message) -> list[Token]:
    """The tokens near an answer that are no part of it, of another whole try, of a hand or of a target."""
    taken = [(answer.start, answer.end)]
    taken += [(run.start, run.end) for run in message.runs if len(literals(run.sides[0].tokens)) >= USUAL_SIZE]
    taken += [(hand.start, hand.end) for hand in message.naming.hands if hand.standing]
    taken += [(target.start, target.start + 1) for target in message.naming.targets if target.standing]
    return [
        token
        for token in message.tokens
        if answer.start - _REACH < token.start < answer.end + _REACH
        and not any(start <= token.start < end for start, end in taken)
    ]
