"""Deals the puzzles of matches and of training, so that none spoils a daily."""

from collections.abc import Sequence

from bot.core.app import App
from bot.games.daily import hands
from bot.model.match import Task
from bot.ui.messages import say
from bot.ui.reply import Refusal
from bot.workers.jobs import tasks
from solver import DEFAULT_TARGET, Deal, Hand, Puzzle


async def deal(app: App, asker_id: int, wanted: Deal, seen: Sequence[Hand | Puzzle], *, solvable: bool) -> Task:
    """Deals a hand that is not in `seen`, if another will do."""
    could_spoil = min(map(abs, wanted.targets)) <= DEFAULT_TARGET  # The daily asks for no target above this.
    dailies = await hands.deal_ahead(app) if could_spoil else []
    arguments = wanted, solvable, dailies, seen, app.random.random()
    if not (task := await app.workers.run(tasks.deal, *arguments, asker_id=asker_id)):
        raise Refusal(say("round-impossible"))
    return task
