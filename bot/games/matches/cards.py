"""Builds the cards for a lobby, an open round, its result, and a match's podium."""

from collections import Counter
from typing import NamedTuple

from bot.games.matches import buttons, lifecycle, scoring, standings
from bot.games.matches.formats import format_of, scoring_of
from bot.model.match import Match, Round
from bot.model.plan import Plan
from bot.ui import wording
from bot.ui.messages import Joined, Message, Moment, Text, say
from bot.ui.reply import Block, Card, Heading, Line, Note, Reply, row

# A card holds 4,000 characters, and a line with a long name can take 100.
_MOST_NAMED, _PODIUM_PAGE = 20, 25
_ROWS_ON_A_PHONE = 15
_NAMED_IN_A_RECAP = 3


class Abilities(NamedTuple):
    """What the bot can do in the match's channel, which decides what a card says about typed answers."""

    hears_chat: bool
    can_remove: bool


def open_card(match: Match, abilities: Abilities) -> Reply:
    if not (round_ := match.round):
        return _lobby_card(match, abilities)
    format_, task, ends = format_of(match), round_.task, say("round-ends", ends=Moment(match.deadline))
    # Verdicts and chat push the last card off a phone's screen, so its result is repeated here.
    blocks: list[Block] = [*_recap(match, match.previous), _title(match, "round-title").text]
    if match.own_list and round_.number > 1 + (match.previous.number if match.previous else 0):
        blocks.append(Note(say("list-passed-over")))
    blocks += [
        *wording.task_heading(task.puzzle),
        Joined((wording.stars(task.stars), ends), " · ") if task.stars else ends,
    ]
    if not format_.waits_for_everyone:
        notes = _explain_play(match, abilities) if round_.number == 1 else []
        return Reply([*blocks, *buttons.controls(match), *map(Note, notes)], card=Card.RACE)
    players = len({*match.playing, *round_.finishes})
    blocks += [say(scoring_of(match).progress, count=len(round_.finishes), players=players), *buttons.controls(match)]
    if match.previous and (leaders := standings.describe_teams(match) or standings.describe_leaders(match)):
        blocks += [Note(say("match-leaders")), *leaders]
    if abilities.hears_chat and not abilities.can_remove:
        blocks.append(Note(say("match-typing-ends")))
    return Reply(blocks, card=Card.RACE)


def describe_plan(plan: Plan, *, is_own_list: bool = False) -> list[Text]:
    time = wording.duration(plan.seconds)
    title = say("match-lobby", rounds=plan.rounds, time=time) if plan.rounds > 1 else say("round-proposed", time=time)
    about = say("match-own-list") if is_own_list else wording.deal(plan.deal)
    return [title, Joined((about, say("match-teams", teams=plan.teams)), " · ") if plan.teams else about]


def _describe_match(match: Match) -> list[Line]:
    title, about = describe_plan(match.plan, is_own_list=bool(match.own_list))
    return [Heading(title), about]


def _lobby_card(match: Match, abilities: Abilities) -> Reply:
    sizes = Counter(player.team for player in match.players.values())
    teams = [say("team-size", team=say(f"team-{team}"), size=sizes[team]) for team in range(match.plan.teams)]
    blocks: list[Block] = [
        *_describe_match(match),
        say("match-players", count=len(match.players)),
        *([Joined(tuple(teams), " · ")] if teams else []),
        say("match-starts", starts=Moment(match.deadline)),
        *buttons.controls(match),
        Note(say("match-until-the-bell" if scoring_of(match).runs_to_the_bell else "match-until-all-solve")),
        *map(Note, _explain_play(match, abilities)),
    ]
    return Reply(blocks, card=Card.RACE)


def _explain_play(match: Match, abilities: Abilities) -> list[Message]:
    format_ = format_of(match)
    keys = [*scoring_of(match).notes, *format_.notes, *(["team-scoring"] if match.plan.teams else [])]
    if match.setter_id:
        keys.insert(0, "round-set-by")
    if not format_.is_solo and not scoring.can_be_ranked(match):
        keys.append("round-unranked")
    if not abilities.hears_chat:
        keys.append("round-how-button")
    elif format_.waits_for_everyone:
        keys.append("match-typing-removed" if abilities.can_remove else "match-typing-ends")
    else:
        keys.append("round-how")
    return list(map(say, keys))


def _recap(match: Match, round_: Round | None) -> list[Line]:
    """Leaves out the round's task, which could be taken for the next one's. Its solution shows the hand."""
    if not round_:
        return []
    result, task = standings.describe_result(match, round_, _NAMED_IN_A_RECAP), wording.task(round_.task.puzzle)
    return [Note(say("match-recap", number=round_.number)), *(line for line in result if line != task)]


def describe_ending(match: Match) -> list[Line]:
    """A short account of a match that another is replacing before its last message has been sent."""
    if not match.round:
        return []
    leaders = standings.describe_leaders(match) if format_of(match).has_lobby else []
    return [*standings.describe_result(match, match.round, _NAMED_IN_A_RECAP), *leaders]


def result_card(match: Match) -> Reply:
    if not (round_ := match.round):
        return Reply(
            [*_describe_match(match), say("match-cancelled" if match.is_stopped else "match-begun")], card=Card.RESULT
        )
    last: Block = row(buttons.play_again(match, round_))
    if format_of(match).has_podium:
        last = Note(say("match-next-follows" if lifecycle.has_next_round(match) else "match-podium-follows"))
    result = standings.describe_result(match, round_, _MOST_NAMED)
    return Reply([_title(match, "round-over"), *result, last], card=Card.RESULT)


def podium_cards(match: Match, round_: Round, best: tuple[int, bool] | None) -> list[Reply]:
    """Builds a match's last card, and any more that its players need.

    After a time trial with every round solved unaided, `best` holds the best time and whether this trial set it.
    """
    head: list[Block] = [*_recap(match, round_), Heading(say("match-over"))]
    if match.is_stopped or round_.number < match.plan.rounds:
        head.append(say("match-stopped" if match.is_stopped else "match-idle"))
    again = row(buttons.play_again(match, round_))
    if format_of(match).is_solo:
        return [Reply([*head, *_describe_trial(match, best), again], card=Card.BOARD)]
    if teams := standings.describe_teams(match):
        head += [*teams, Note(say("team-players"))]
    rows = standings.describe_players(match) or [say("match-nobody")]
    pages: list[list[Block]] = [[*rows[start : start + _PODIUM_PAGE]] for start in range(0, len(rows), _PODIUM_PAGE)]
    pages[0] = head + pages[0]
    if len(rows) > _ROWS_ON_A_PHONE and (winners := teams or standings.describe_leaders(match)):
        pages[-1] += [Heading(say("match-winners")), *winners]
    pages[-1] += [again] if match.is_ranked else [Note(say("match-unranked")), again]
    return [Reply(page, card=Card.BOARD) for page in pages]


def _describe_trial(match: Match, best: tuple[int, bool] | None) -> list[Message]:
    times = [seconds for player in match.players.values() for seconds in player.solve_seconds]
    lines = [say("trial-result", solved=len(times), rounds=match.plan.rounds, time=wording.duration(sum(times)))]
    if scoring_of(match).runs_to_the_bell:
        lines.append(say("match-points-in-all", points=sum(player.points for player in match.players.values())))
    if best:
        seconds, is_new = best
        lines.append(say("trial-record" if is_new else "trial-best", time=wording.duration(seconds)))
    return lines


def _title(match: Match, single: str) -> Heading:
    numbered = say("match-title", number=match.number, rounds=match.plan.rounds)
    return Heading(numbered if format_of(match).has_podium else say(single))
