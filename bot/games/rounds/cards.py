"""Builds the cards for a lobby, an open round, its result, and a match's podium."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from bot.games.rounds import buttons, lifecycle, scoring
from bot.storage.rounds import Outcome, Round
from bot.storage.scores import Scorer
from bot.ui import wording
from bot.ui.messages import Joined, Message, Moment, Person, Text, Value, say
from bot.ui.reply import Block, Card, Heading, Line, Note, Reply, Spoiler, row

_LEADERS = 3
_MOST_NAMED = 30  # A card holds 4,000 characters, and a line with a long name can take 110.


class Abilities(NamedTuple):
    """What the bot can do in the round's channel, which decides what a card says about typed answers."""

    hears_chat: bool
    can_remove: bool


def open_card(round_: Round, scorers: Sequence[Scorer], joined: int, abilities: Abilities) -> Reply:
    if round_.is_lobby:
        return _lobby_card(round_, joined, abilities)
    ends = say("round-ends", ends=Moment(round_.ends_at))
    blocks: list[Block] = [_title(round_, "round-title").text, *wording.task_heading(round_.puzzle)]
    blocks.append(Joined((wording.stars(round_.stars), ends), " · ") if round_.stars else ends)
    if round_.is_server_match:
        blocks += _describe_progress(round_, scorers, joined)
    blocks.append(buttons.controls(round_))
    blocks += _leaders(round_, [one for one in scorers if one.finish.number < round_.number])
    if round_.is_server_match:
        notes = [say("match-until-the-bell" if round_.plan.deal.is_countdown else "match-until-all-solve")]
        if abilities.hears_chat and not abilities.can_remove:
            notes.append(say("match-typing-ends"))
    else:
        notes = _explain_play(round_, abilities) if round_.number == 1 else []
    return Reply([*blocks, *map(Note, notes)], card=Card.RACE)


def _lobby_card(round_: Round, joined: int, abilities: Abilities) -> Reply:
    blocks: list[Block] = [
        *_describe_match(round_),
        say("match-players", count=joined),
        say("match-starts", starts=Moment(round_.ends_at)),
        buttons.controls(round_),
        *map(Note, _explain_play(round_, abilities)),
    ]
    return Reply(blocks, card=Card.RACE)


def _describe_match(round_: Round) -> list[Line]:
    plan = round_.plan
    title = say("match-lobby", rounds=plan.rounds, time=wording.duration(plan.seconds))
    return [Heading(title), wording.deal(plan.deal)]


def _explain_play(round_: Round, abilities: Abilities) -> list[Message]:
    notes = []
    if round_.is_challenge:
        notes.append(say("round-set-by"))
    if round_.plan.deal.is_countdown:
        notes.append(say("match-countdown"))
    elif round_.is_server_match:
        notes.append(say("match-points"))
    if round_.plan.is_match and not round_.guild_id:
        notes.append(say("match-trial"))
    if round_.guild_id:
        notes.append(say("round-hint-cost"))
    if round_.guild_id and not round_.is_challenge and not scoring.can_be_ranked(round_):
        notes.append(say("round-unranked"))
    if not abilities.hears_chat:
        return [*notes, say("round-how-button")]
    if round_.is_server_match:
        return [*notes, say("match-typing-removed" if abilities.can_remove else "match-typing-ends")]
    return [*notes, say("round-how")]


def _describe_progress(round_: Round, scorers: Sequence[Scorer], joined: int) -> list[Text]:
    finished = _scorers_in(round_, scorers)
    # In Countdown, a count of solvers would say whether the target can be made.
    if round_.plan.deal.is_countdown:
        return [say("match-scored-count", count=len(finished), players=joined)]
    return [say("match-solved-count", count=len(finished), players=joined)]


def describe_result(round_: Round, scorers: Sequence[Scorer]) -> list[Line]:
    """Lists who scored and how, with the winner's solution or else the bot's."""
    finished = sorted(_scorers_in(round_, scorers), key=lambda one: abs(one.finish.value - round_.target))
    lines: list[Line] = [_finish_line(round_, one) for one in finished[:_MOST_NAMED]]
    if len(finished) > _MOST_NAMED:
        lines.append(Note(say("match-others", count=len(finished) - _MOST_NAMED)))
    is_solved = bool(finished and finished[0].finish.place)
    if round_.outcome not in (Outcome.SOLVED, Outcome.ANSWERED) and (round_.is_server_match or not is_solved):
        lines.insert(0, say(f"round-{round_.outcome}", near=len(finished)))
    lines.append(wording.task(round_.puzzle))
    if round_.nearest is not None:
        lines.append(say("round-no-exact", value=wording.number(round_.nearest)))
    solution = round_.solution
    if is_solved and not round_.plan.deal.is_countdown:
        solution = finished[0].finish.answer
    if solution:
        made = replace(round_.puzzle, target=round_.best_value)
        lines.append(Spoiler(made, wording.equation(solution, made.target), unasked=True))
    return lines


def result_card(round_: Round, scorers: Sequence[Scorer]) -> Reply:
    if round_.is_lobby:
        said = say("match-cancelled" if round_.outcome is Outcome.STOPPED else "match-begun")
        return Reply([*_describe_match(round_), said], card=Card.RESULT)
    last: Block = row(buttons.play_again(round_))
    if round_.plan.is_match:
        last = Note(say("match-next-follows" if lifecycle.has_next_round(round_) else "match-podium-follows"))
    return Reply([_title(round_, "round-over"), *describe_result(round_, scorers), last], card=Card.RESULT)


def podium_card(round_: Round, scorers: Sequence[Scorer], best: tuple[int, bool] | None) -> Reply:
    """Builds a match's final card.

    After a time trial with every round solved, `best` holds the best time and whether this trial set it.
    """
    plan, totals = round_.plan, _totals(scorers)
    lines: list[Line] = []
    if round_.number < plan.rounds or round_.outcome == Outcome.STOPPED:
        lines.append(say("match-stopped" if round_.outcome == Outcome.STOPPED else "match-idle"))
    if not round_.guild_id:
        solved = [one.finish.seconds for one in scorers if one.finish.place]
        lines.append(say("trial-result", solved=len(solved), rounds=plan.rounds, time=wording.duration(sum(solved))))
        if totals and plan.deal.is_countdown:
            lines.append(say("match-points-in-all", points=totals[0][1]))
        if best:
            seconds, is_new = best
            lines.append(say("trial-record" if is_new else "trial-best", time=wording.duration(seconds)))
    else:
        lines += _rank_rows(totals, _MOST_NAMED)
        if len(totals) > _MOST_NAMED:
            lines.append(Note(say("match-others", count=len(totals) - _MOST_NAMED)))
    blocks = [Heading(say("match-over")), *(lines or [say("match-nobody")]), row(buttons.play_again(round_))]
    return Reply(blocks, card=Card.BOARD)


def _title(round_: Round, single: str) -> Heading:
    plan = round_.plan
    return Heading(say("match-title", number=round_.number, rounds=plan.rounds) if plan.is_match else say(single))


def _scorers_in(round_: Round, scorers: Sequence[Scorer]) -> list[Scorer]:
    return [one for one in scorers if one.finish.number == round_.number]


def _name_of(scorer: Scorer) -> Value:
    return say("someone") if scorer.hidden else Person(scorer.finish.user_id, scorer.name)


def _finish_line(round_: Round, scorer: Scorer) -> Message:
    finish, time = scorer.finish, wording.duration(scorer.finish.seconds)
    player, miss = _name_of(scorer), abs(finish.value - round_.target)
    if miss or (round_.is_server_match and round_.plan.deal.is_countdown):
        return say("match-near", player=player, value=wording.number(finish.value), miss=miss, points=finish.points)
    if not round_.guild_id:
        return say("round-solved-alone", time=time)
    if not round_.plan.is_match:
        return say("round-won", winner=player, time=time)
    return say("match-finish", rank=wording.rank(finish.place), player=player, time=time, points=finish.points)


def _totals(scorers: Sequence[Scorer]) -> list[tuple[Scorer, int]]:
    points = Counter[int]()
    for one in scorers:
        points[one.finish.user_id] += one.finish.points
    by_id = {one.finish.user_id: one for one in scorers}
    return [(by_id[user_id], total) for user_id, total in points.most_common()]


def _rank_rows(totals: Sequence[tuple[Scorer, int]], most: int) -> list[Message]:
    rows = []
    for scorer, points in totals[:most]:
        rank = wording.rank(1 + sum(other > points for _, other in totals))
        rows.append(say("match-row", rank=rank, player=_name_of(scorer), points=points))
    return rows


def _leaders(round_: Round, scorers: Sequence[Scorer]) -> list[Line]:
    rows = _rank_rows(_totals(scorers), _LEADERS) if round_.guild_id else []
    return [Note(say("match-leaders")), *rows] if rows else []
