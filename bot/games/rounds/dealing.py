"""Chooses a round's puzzle."""

from bot.core.app import App
from bot.games.daily import deals
from bot.games.rounds.plans import STARS
from bot.jobs import dealing
from bot.storage.rounds import Plan
from bot.ui.messages import say
from bot.ui.reply import Refusal
from solver import DEFAULT_TARGET


async def deal(app: App, channel_id: int, plan: Plan) -> dealing.Dealt:
    """Deals a hand that cannot spoil a daily, and that the channel has not seen lately if possible."""
    could_spoil = abs(plan.target or 0) <= DEFAULT_TARGET
    dailies = await deals.deal_ahead(app) if could_spoil else []
    arguments = plan.target, plan.rules, STARS.get(plan.level, ()), dailies, await app.db.rounds.seen_in(channel_id)
    # Under house rules or for a large target, dealing may need a search for every hand.
    is_heavy = plan.rules.has_limits or abs(plan.target or 0) > 100
    dealt = await app.workers.run(
        dealing.deal, *arguments, app.random.random(), heavy_for=channel_id if is_heavy else None
    )
    if not dealt:
        raise Refusal(say("round-impossible"))
    return dealt
