"""How a round, its result and a podium look."""

from collections import Counter
from collections.abc import Sequence

from bot.core.actions import ID_PREFIX
from bot.games.rounds.plans import Plan
from bot.games.rounds.scoring import Outcome
from bot.storage.rounds import Round
from bot.storage.scores import Scorer
from bot.ui import wording
from bot.ui.messages import Listed, Message, Moment, Person, Value, say
from bot.ui.reply import Block, Button, Card, Heading, Line, Note, Reply, Row, Spoiler, Tone, row

NEXT = "round.next"
_NAMED = 6
_ON_THE_PODIUM = 12


def next_button(round_: Round) -> Button:
    """It carries the last puzzle too, so that a reply to its message is checked against that."""
    label = say("button-rematch" if Plan.from_code(round_.plan).is_match else "button-next-round")
    return Button(label, f"{ID_PREFIX}{NEXT}:{round_.puzzle.code} {Plan.from_code(round_.plan).code}", Tone.MAIN)


def open_card(round_: Round, scorers: Sequence[Scorer], controls: Row, how: Message) -> Reply:
    blocks: list[Block] = [_title(round_, "round-title").text, *wording.task_of_a_card(round_.puzzle)]
    if first := next((one for one in _of(round_, scorers) if one.finish.place), None):
        blocks.append(say("match-last-call", player=_who(first), ends=Moment(round_.ends_at)))
    else:
        ends = say("round-ends", ends=Moment(round_.ends_at))
        blocks.append(Listed((wording.stars(round_.stars), ends), " · ") if round_.stars else ends)
    blocks += [controls, *_running_score(round_, [one for one in scorers if one.finish.number < round_.number])]
    if round_.is_challenge:
        blocks.append(Note(say("round-set-by")))
    if round_.number == 1:
        plan = Plan.from_code(round_.plan)
        scoring = "match-countdown" if plan.scores_near_misses else "match-points" if round_.guild_id else "match-trial"
        blocks += [*[Note(say(scoring))] * plan.is_match, Note(how)]
    return Reply(blocks, card=Card.RACE)


def result(round_: Round, scorers: Sequence[Scorer], solution: str) -> list[Line]:
    """Who solved it and how fast, and a solution: the winner's own, if there is one."""
    finished = _of(round_, scorers)
    lines: list[Line] = [_finish(round_, one) for one in finished[:_NAMED]]
    if len(finished) > _NAMED:
        lines.append(Note(say("match-others", count=len(finished) - _NAMED)))
    if finished and finished[0].finish.place:
        solution = finished[0].finish.answer
    elif round_.outcome != Outcome.SOLVED:
        lines.insert(0, say(f"round-{round_.outcome}", near=len(finished)))
    shown = Spoiler(round_.puzzle, wording.equation(solution, round_.target), unasked=True)
    return [*lines, wording.task(round_.puzzle), *[shown] * bool(solution)]


def result_card(round_: Round, scorers: Sequence[Scorer], solution: str) -> Reply:
    last = _running_score(round_, scorers) if Plan.from_code(round_.plan).is_match else [row(next_button(round_))]
    return Reply([_title(round_, "round-over"), *result(round_, scorers, solution), *last], card=Card.RESULT)


def podium(round_: Round, scorers: Sequence[Scorer], best: tuple[int, bool] | None) -> Reply:
    """`best` is for a time trial in which every round was solved."""
    plan, totals = Plan.from_code(round_.plan), _totals(scorers)
    lines: list[Line] = []
    if round_.number < plan.rounds or round_.outcome == Outcome.STOPPED:
        lines.append(say("match-stopped" if round_.outcome == Outcome.STOPPED else "match-idle"))
    if not round_.guild_id:
        solved = [one.finish.seconds for one in scorers if one.finish.place]
        lines.append(say("trial-result", solved=len(solved), rounds=plan.rounds, time=wording.duration(sum(solved))))
        lines += [say("match-points-in-all", points=totals[0][1])] if totals and plan.scores_near_misses else []
        lines += [say("trial-record" if best[1] else "trial-best", time=wording.duration(best[0]))] if best else []
    else:
        for one, points in totals[:_ON_THE_PODIUM]:
            rank = wording.rank(1 + sum(other > points for _, other in totals))
            lines.append(say("match-row", rank=rank, player=_who(one), points=points))
        lines += [Note(say("match-others", count=len(totals) - _ON_THE_PODIUM))] * (len(totals) > _ON_THE_PODIUM)
    return Reply(
        [Heading(say("match-over")), *(lines or [say("match-nobody")]), row(next_button(round_))], card=Card.BOARD
    )


def _title(round_: Round, single: str) -> Heading:
    plan = Plan.from_code(round_.plan)
    return Heading(say("match-title", number=round_.number, rounds=plan.rounds) if plan.is_match else say(single))


def _of(round_: Round, scorers: Sequence[Scorer]) -> list[Scorer]:
    return [one for one in scorers if one.finish.number == round_.number]


def _who(scorer: Scorer) -> Value:
    return say("someone") if scorer.hidden else Person(scorer.finish.user_id, scorer.name)


def _finish(round_: Round, scorer: Scorer) -> Message:
    finish, time = scorer.finish, wording.duration(scorer.finish.seconds)
    if not finish.place:
        return say("match-near", player=_who(scorer), value=wording.number(finish.value), points=finish.points)
    if not round_.guild_id:
        return say("round-solved-alone", time=time)
    if not Plan.from_code(round_.plan).is_match:
        return say("round-won", winner=_who(scorer), time=time)
    return say("match-finish", rank=wording.rank(finish.place), player=_who(scorer), time=time, points=finish.points)


def _totals(scorers: Sequence[Scorer]) -> list[tuple[Scorer, int]]:
    points = Counter[int]()
    for one in scorers:
        points[one.finish.user_id] += one.finish.points
    by_id = {one.finish.user_id: one for one in scorers}
    return [(by_id[user_id], total) for user_id, total in points.most_common()]


def _running_score(round_: Round, scorers: Sequence[Scorer]) -> list[Block]:
    totals = _totals(scorers) if round_.guild_id else []
    named: list[Value] = [say("match-total", player=_who(one), points=points) for one, points in totals[:_NAMED]]
    return [say("match-score", scores=Listed((*named, *["…"] * (len(totals) > _NAMED)), " · "))] if totals else []
