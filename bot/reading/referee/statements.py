"""Finds each statement: a run of arithmetic with any results that are stated for it, such as `7-2=5`."""

from typing import NamedTuple

from bot.reading.referee import words
from bot.reading.referee.harmless import unread_words
from bot.reading.referee.runs import merge_tokens, numbers_in
from bot.reading.referee.tokens import Kind, Token, token_at

_OPERATES = {Kind.OPERATOR, Kind.PREFIX, Kind.SUFFIX, Kind.UNREAD_OPERATOR, Kind.JAPANESE_VERB, Kind.RUN}
_TIES = {"of", "の", "を", "に"}  # An operator word still counts as adjacent across one of these: "half of 1+2".
_NEAR = 4  # At most this many tokens may stand between a step and the step that it continues.


class Statement(NamedTuple):
    run: Token  # The run is the whole statement, in the solver's grammar.
    has_unread_neighbour: bool  # An unread sign, operator word or number stands next to the statement.
    exclamation: str  # Any `!` marks that follow the statement. The rules may make them a factorial.
    is_correction: bool  # A word such as "oops" stands between this statement and the one before.

    @property
    def left_side(self) -> str:
        """The text before the first equals sign."""
        return self.run.text.partition("=")[0]

    @property
    def result(self) -> str:
        return self.run.text.partition("=")[2].rpartition("=")[2]


def split_statements(tokens: list[Token], message: str) -> tuple[list[Statement], list[Token]]:
    """Returns a message's statements, and the tokens that belong to no statement."""
    statements: list[Statement] = []
    loose: list[Token] = []
    index, since_last = 0, 0
    while index < len(tokens):
        earlier = loose[len(loose) - since_last :] if since_last else []
        left_side = _read_left_side(tokens, index, follows_step=bool(statements), between=earlier)
        if not left_side:
            loose.append(tokens[index])
            index, since_last = index + 1, since_last + 1
            continue
        text, end = left_side
        is_hidden = all(token.hidden for token in tokens[index:end])  # A result in the open gives nothing away.
        text, end = _append_results(tokens, text, end)
        run = merge_tokens(tokens[index:end], text)._replace(hidden=is_hidden)
        if "ans" in text and not statements and (base := _starting_number(earlier)):
            loose.remove(base)  # The base is the 7 of "start with 7, then subtract 2".
            run = run._replace(text=text.replace("ans", base.text, 1))
        has_unread_before = _may_belong_to_statement(tokens, index - 1, -1)
        may_recur = "." in text and "=" not in text and token_at(tokens, end).text.startswith("..")  # As in `.4...`.
        has_unread_neighbour = has_unread_before or may_recur or _may_belong_to_statement(tokens, end, 1)
        is_exclaimed = token_at(tokens, end).text.startswith("!") and not tokens[end].spaced and "=" not in text
        exclamation = tokens[end].text if is_exclaimed else ""
        is_correction = bool(statements and words.CORRECTION.search(message[statements[-1].run.end : run.start]))
        statements.append(Statement(run, has_unread_neighbour, exclamation, is_correction))
        index, since_last = end, 0
    return statements, loose


def _read_left_side(
    tokens: list[Token], index: int, *, follows_step: bool, between: list[Token]
) -> tuple[str, int] | None:
    """Returns the left side of a statement that begins at `index`, and the index after that side."""
    before, token, after = token_at(tokens, index - 1), tokens[index], token_at(tokens, index + 1)
    if token.kind is Kind.RUN:
        return token.text, index + 1
    is_claim_first = token.kind is Kind.NUMBER and after.kind is Kind.EQUALS and not after.worded
    if is_claim_first and len(token.text) < 4 and token_at(tokens, index + 2).kind is Kind.RUN:
        text, end = _append_results(tokens, tokens[index + 2].text, index + 3)
        return (text if "=" in text else f"{text}={token.text}"), end
    is_ticket = after.kind is Kind.NUMBER and len(after.text) > 3
    if token.kind is not Kind.OPERATOR or after.kind not in (Kind.NUMBER, Kind.RUN) or is_ticket:
        return None
    is_dash = (
        token.text == "-"
        and not token.worded
        and (after.spaced or (before.text.isalpha() and before.text.isascii() and not token.spaced))
    )
    has_base = (follows_step and (token.worded or len(between) <= _NEAR)) or (
        token.worded and _starting_number(between)
    )
    if has_base and len(numbers_in(after.text)) < 3 and not (is_dash and after.kind is Kind.RUN):
        is_negative_result = token.text == "-" and after.kind is Kind.RUN and not token.worded
        return ("" if is_negative_result else "ans") + token.text + after.text, index + 2
    if token.text in "+-" and after.kind is Kind.RUN and not is_dash and not (token.text == "+" and after.spaced):
        return token.text + after.text, index + 2
    return None


def _starting_number(earlier: list[Token]) -> Token | None:
    numbers = [token for token in earlier[-_NEAR:] if token.kind is Kind.NUMBER and len(token.text) < 4]
    return numbers[-1] if numbers else None


def _append_results(tokens: list[Token], text: str, end: int) -> tuple[str, int]:
    """Extends a statement with the results that follow it after equals signs, or after words such as "is"."""
    while True:
        place = end
        if token_at(tokens, end).text in ("\n", ",", "and"):
            place += 1
        equals = token_at(tokens, place)
        is_particle = equals.text in words.RESULT_PARTICLES and place == end
        if equals.kind is not Kind.EQUALS and not is_particle and not (equals.text == "for" and "ans" in text):
            return text, end
        place += 1
        minus = "-" if token_at(tokens, place).text == "-" and not token_at(tokens, place + 1).spaced else ""
        side = token_at(tokens, place + len(minus))
        if side.kind not in (Kind.NUMBER, Kind.RUN):
            return text, end
        is_loose = equals.worded or equals.kind is not Kind.EQUALS
        is_new_thought = (
            len(numbers_in(side.text)) > 2
            or "ans" in side.text
            or (side.kind is Kind.RUN and "=" in text and not side.worded)
        )
        if is_loose and (is_new_thought or (side.kind is Kind.NUMBER and len(side.text) == 4 and "." not in side.text)):
            return text, end
        text, end = f"{text}={minus}{side.text}", place + len(minus) + 1


def _may_belong_to_statement(tokens: list[Token], index: int, direction: int) -> bool:
    """Whether the token beside a statement may belong to it. A dash, a ticket and a usual target do not."""
    token = token_at(tokens, index)
    if token.text in _TIES:
        return token_at(tokens, index + direction).kind in _OPERATES - {Kind.RUN}
    if token.kind is Kind.NUMBER:
        return len(token.text) < 3 and token.text not in ("10", "24")
    if token.kind is Kind.WORD:  # As in `f(8)+2` and `2*5y`.
        is_glued = not (token if direction > 0 else tokens[index + 1]).spaced
        return is_glued and token.text.isascii() and bool(unread_words(token.text))
    return token.kind in _OPERATES and (token.text != "-" or token.worded)
