"""Takes the steps that `lifecycle` calls for: sends cards and results, and deals a match's next round.

Each message is sent with a nonce, and tried again only for as long as Discord remembers that. So a crash can lose
a message, but never doubles one, and never stops the match.
"""

from contextlib import suppress
from dataclasses import replace
from functools import partial

from bot.core.app import App
from bot.core.games import ChannelRefused, ChannelUnavailable, Outlet
from bot.games import dealing
from bot.games.matches import buttons, cards, lifecycle, moves, own_lists, standings, trials
from bot.games.matches.formats import format_of
from bot.games.matches.lifecycle import Step
from bot.model.match import Exposure, Match, Outcome, Posting, Task
from bot.storage.matches import Move
from bot.ui.reply import Refusal, Removal, Reply, row
from solver import GaveUp

_NAMED_IN_A_MESSAGE = 10


async def take_step(app: App, match: Match, step: Step, outlet: Outlet) -> None:
    match step:
        case Step.SEND_CARD:
            await _send_card(app, match, outlet)
        case Step.EDIT_CARD:
            # The card is built after the mark is cleared, so that it misses no change.
            if latest := await move_on(app, match, lambda one: replace(one, is_stale=False, edited_at=app.now())):
                await _edit_card(latest, outlet, open_card(app, latest, can_remove=outlet.can_remove))
        case Step.TIME_OUT:
            # A starter who has just changed the lobby has put its deadline back.
            await move_on(
                app, match, lambda one: lifecycle.timed_out(one, app.now()) if one.deadline == match.deadline else one
            )
        case Step.SHOW_RESULT:
            await _show_result(app, match, outlet)
        case Step.DEAL_NEXT:
            await _deal_next(app, match)
        case Step.FINISH:
            await _finish(app, match, outlet)


async def move_on(app: App, match: Match, move: Move) -> Match | None:
    """Makes a move only if the match is still at the stage that was read, so two processes cannot both make it."""
    is_made = False

    def if_unchanged(latest: Match) -> Match:
        nonlocal is_made
        is_made = (latest.token, latest.stage) == (match.token, match.stage)
        return move(latest) if is_made else latest

    applied = await app.db.matches.apply(match, if_unchanged)
    return applied.match if applied and is_made else None


def open_card(app: App, match: Match, *, can_remove: bool, can_converse: bool = True) -> Reply:
    return cards.open_card(match, cards.Abilities(can_converse and (app.reads_chat or not match.guild_id), can_remove))


async def note_card(app: App, match: Match, message_id: int) -> None:
    """Stores a card's id at any stage, since an answer can end the round before the id comes."""

    def note(latest: Match) -> Match:
        card_id = message_id if latest.token == match.token else latest.card_id
        return replace(latest, card_id=card_id, card_ids=(*latest.card_ids, message_id))

    await app.db.matches.apply(match, note)


async def deal(app: App, match: Match) -> Task:
    """In a server, Countdown deals any target. Someone who plays alone gets only those that can be made."""
    solvable = format_of(match).is_solo or not match.plan.deal.is_countdown
    # Where every puzzle has the same hand, only the puzzles themselves can be avoided.
    latest = [round_.task.puzzle for round_ in (match.previous, match.round) if round_]
    seen = await app.db.matches.seen_in(match.channel_id)
    return await dealing.deal(app, match.channel_id, match.plan.deal, [*seen, *latest], solvable=solvable)


async def remove_late_answer(app: App, match: Match, exposure: Exposure, outlet: Outlet) -> None:
    """Removes an answer that a failure or a crash has left in the channel."""
    removal = await outlet.remove(exposure.channel_id, exposure.message_id)

    def settle(latest: Match) -> Match:
        if removal is Removal.REFUSED:
            latest = moves.leave_showing(latest, exposure.user_id, [exposure.value], app.now(), may_yet_score=False)
        return moves.removed(latest, exposure.message_id)

    if removal is not Removal.FAILED:
        await move_on(app, match, settle)


async def _post(app: App, match: Match, outlet: Outlet, *replies: Reply) -> bool:
    """Sends the messages that the match's stage calls for, or gives them up.

    Returns True if the match may go on to its next stage, and False if the messages are to be tried again.
    """
    if not lifecycle.may_send(match, app.now()):
        return True
    posting = replace(match.posting, tried_at=match.posting.tried_at or app.now())
    if not await move_on(app, match, partial(replace, posting=posting)):
        return False
    try:
        for page, reply in enumerate(replies):
            message_id = await outlet.send(reply, f"{match.channel_id} {match.token} {match.stage} {page}")
            if lifecycle.is_running(match):
                await note_card(app, match, message_id)
    except ChannelRefused:
        await move_on(app, match, partial(replace, posting=Posting(posting.tried_at, posting.refusals + 1)))
        return False
    return True


async def _edit_card(match: Match, outlet: Outlet, card: Reply) -> None:
    """An edit that fails is not tried again, since the next message has the same news."""
    with suppress(ChannelRefused, ChannelUnavailable):
        if match.card_id:
            await outlet.edit(match.card_id, card)


async def _send_card(app: App, match: Match, outlet: Outlet) -> None:
    if lifecycle.is_refused(match):  # A round must never run with no card.
        await move_on(app, match, partial(lifecycle.stop, now=app.now()))
    elif await _post(app, match, outlet, open_card(app, match, can_remove=outlet.can_remove)):
        await move_on(app, match, partial(lifecycle.card_sent, now=app.now()))


async def _show_result(app: App, match: Match, outlet: Outlet) -> None:
    """Edits the card into the result. It may have scrolled away, so a message follows unless another card will."""
    if not match.posting.tried_at:
        await _edit_card(match, outlet, cards.result_card(match))
    if (round_ := match.round) and not format_of(match).has_podium and round_.outcome is not Outcome.ANSWERED:
        result = standings.describe_result(match, round_, _NAMED_IN_A_MESSAGE)
        if not await _post(app, match, outlet, Reply([*result, row(buttons.play_again(match, round_))])):
            return
    await move_on(app, match, lifecycle.shown)


async def _deal_next(app: App, match: Match) -> None:
    following = None
    with suppress(Refusal, GaveUp):
        following = (
            await own_lists.next_task(app, match) if match.own_list else (match.number + 1, await deal(app, match))
        )

    def open_it(latest: Match) -> Match:
        if not following or latest.is_stopped:  # A stop may have come during the deal.
            return lifecycle.stop(latest, app.now())
        return lifecycle.next_round(latest, following[1], following[0], app.now())

    await move_on(app, match, open_it)


async def _finish(app: App, match: Match, outlet: Outlet) -> None:
    if not match.round:
        await _edit_card(match, outlet, cards.result_card(match))
    elif format_of(match).has_podium:
        podium = cards.podium_cards(match, match.round, await trials.record(app, match))
        if not await _post(app, match, outlet, *podium):
            return
        if lifecycle.is_refused(match):
            await _edit_card(replace(match, card_id=max(match.card_ids, default=None)), outlet, podium[0])
    await app.db.matches.remove(match)
