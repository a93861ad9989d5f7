"""Builds the cards for an open round, its result, and a match's podium."""

from collections import Counter
from collections.abc import Sequence

from bot.core.actions import ID_PREFIX
from bot.storage.rounds import Outcome, Round
from bot.storage.scores import Scorer
from bot.ui import wording
from bot.ui.messages import Joined, Message, Moment, Person, Value, say
from bot.ui.reply import Block, Button, Card, Heading, Line, Note, Reply, Row, Spoiler, Tone, row

NEXT = "round.next"
_NAMED = 6
_ON_THE_PODIUM = 12


def next_button(round_: Round) -> Button:
    """Returns the Next or Rematch button.

    The id holds this round's puzzle, so that a reply to the button's message is checked against that puzzle.
    """
    label = say("button-rematch" if round_.plan.is_match else "button-next-round")
    return Button(label, f"{ID_PREFIX}{NEXT}:{round_.puzzle.code} {round_.plan.code}", Tone.MAIN)


def open_card(round_: Round, scorers: Sequence[Scorer], controls: Row, how: Message) -> Reply:
    blocks: list[Block] = [_title(round_, "round-title").text, *wording.task_heading(round_.puzzle)]
    if first := next((one for one in _scorers_in(round_, scorers) if one.finish.place), None):
        blocks.append(say("match-last-call", player=_name_of(first), ends=Moment(round_.ends_at)))
    else:
        ends = say("round-ends", ends=Moment(round_.ends_at))
        blocks.append(Joined((wording.stars(round_.stars), ends), " · ") if round_.stars else ends)
    blocks += [controls, *_running_score(round_, [one for one in scorers if one.finish.number < round_.number])]
    if round_.is_challenge:
        blocks.append(Note(say("round-set-by")))
    if round_.number == 1:
        if round_.plan.scores_near_misses:
            blocks.append(Note(say("match-countdown")))
        elif round_.plan.is_match:
            blocks.append(Note(say("match-points" if round_.guild_id else "match-trial")))
        blocks.append(Note(how))
    return Reply(blocks, card=Card.RACE)


def describe_result(round_: Round, scorers: Sequence[Scorer]) -> list[Line]:
    """Lists who solved the round and how fast, with the winner's solution or else the bot's."""
    finished, solution = _scorers_in(round_, scorers), round_.solution
    lines: list[Line] = [_finish_line(round_, one) for one in finished[:_NAMED]]
    if len(finished) > _NAMED:
        lines.append(Note(say("match-others", count=len(finished) - _NAMED)))
    if finished and finished[0].finish.place:
        solution = finished[0].finish.answer
    elif round_.outcome != Outcome.SOLVED:
        lines.insert(0, say(f"round-{round_.outcome}", near=len(finished)))
    lines.append(wording.task(round_.puzzle))
    if solution:
        lines.append(Spoiler(round_.puzzle, wording.equation(solution, round_.target), unasked=True))
    return lines


def result_card(round_: Round, scorers: Sequence[Scorer]) -> Reply:
    last = _running_score(round_, scorers) if round_.plan.is_match else [row(next_button(round_))]
    return Reply([_title(round_, "round-over"), *describe_result(round_, scorers), *last], card=Card.RESULT)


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
        if totals and plan.scores_near_misses:
            lines.append(say("match-points-in-all", points=totals[0][1]))
        if best:
            seconds, is_new = best
            lines.append(say("trial-record" if is_new else "trial-best", time=wording.duration(seconds)))
    else:
        for one, points in totals[:_ON_THE_PODIUM]:
            rank = wording.rank(1 + sum(other > points for _, other in totals))
            lines.append(say("match-row", rank=rank, player=_name_of(one), points=points))
        if len(totals) > _ON_THE_PODIUM:
            lines.append(Note(say("match-others", count=len(totals) - _ON_THE_PODIUM)))
    return Reply(
        [Heading(say("match-over")), *(lines or [say("match-nobody")]), row(next_button(round_))], card=Card.BOARD
    )


def _title(round_: Round, single: str) -> Heading:
    plan = round_.plan
    return Heading(say("match-title", number=round_.number, rounds=plan.rounds) if plan.is_match else say(single))


def _scorers_in(round_: Round, scorers: Sequence[Scorer]) -> list[Scorer]:
    return [one for one in scorers if one.finish.number == round_.number]


def _name_of(scorer: Scorer) -> Value:
    return say("someone") if scorer.hidden else Person(scorer.finish.user_id, scorer.name)


def _finish_line(round_: Round, scorer: Scorer) -> Message:
    finish, time = scorer.finish, wording.duration(scorer.finish.seconds)
    if not finish.place:
        return say("match-near", player=_name_of(scorer), value=wording.number(finish.value), points=finish.points)
    if not round_.guild_id:
        return say("round-solved-alone", time=time)
    if not round_.plan.is_match:
        return say("round-won", winner=_name_of(scorer), time=time)
    return say(
        "match-finish", rank=wording.rank(finish.place), player=_name_of(scorer), time=time, points=finish.points
    )


def _totals(scorers: Sequence[Scorer]) -> list[tuple[Scorer, int]]:
    points = Counter[int]()
    for one in scorers:
        points[one.finish.user_id] += one.finish.points
    by_id = {one.finish.user_id: one for one in scorers}
    return [(by_id[user_id], total) for user_id, total in points.most_common()]


def _running_score(round_: Round, scorers: Sequence[Scorer]) -> list[Block]:
    totals = _totals(scorers) if round_.guild_id else []
    named: list[Value] = [say("match-total", player=_name_of(one), points=points) for one, points in totals[:_NAMED]]
    if len(totals) > _NAMED:
        named.append("…")
    return [say("match-score", scores=Joined(tuple(named), " · "))] if totals else []
