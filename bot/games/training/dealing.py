"""Gives a trainee their next puzzle."""

from bot.core.app import App
from bot.core.caller import Caller
from bot.games.daily import deals
from bot.games.rounds import dealing
from bot.games.training import ratings
from bot.jobs.training import find_puzzle
from bot.storage.plans import Plan
from bot.storage.training import Trainee
from solver import Puzzle


async def deal_next(app: App, caller: Caller, last: Trainee | None, choice: Plan | Puzzle | None) -> Trainee:
    """Returns the trainee with a new puzzle, which is rated only if they made no `choice`. Nothing is stored."""
    rating, rated, number = (last.rating, last.rated, last.number) if last else (ratings.FIRST_RATING, 0, 0)
    puzzle_rating = None
    if isinstance(choice, Puzzle):
        puzzle = choice
    elif choice:
        recent = [last.puzzle.numbers] if last else []
        puzzle = (await dealing.deal_for(app, caller.user_id, choice.deal, recent, solvable=True)).puzzle
    else:
        seen = frozenset(past.puzzle for past in await app.db.training.history(caller.user_id))
        arguments = ratings.wanted_puzzle_rating(rating), seen, await deals.deal_ahead(app), app.random.random()
        puzzle, puzzle_rating = await app.workers.run(find_puzzle, *arguments)
    plan = choice if isinstance(choice, Plan) else None
    return Trainee(rating, rated, number + 1, puzzle, app.now(), puzzle_rating, plan)
