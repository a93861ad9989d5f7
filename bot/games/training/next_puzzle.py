"""Gives a trainee their next puzzle."""

from bot.core.app import App
from bot.core.caller import Caller
from bot.games import dealing
from bot.games.daily import hands
from bot.games.training import ratings
from bot.model.plan import Plan
from bot.storage.training import Trainee
from bot.workers.jobs.training import find_puzzle
from solver import Puzzle


async def deal_next(app: App, caller: Caller, last: Trainee | None, choice: Plan | Puzzle | None) -> Trainee:
    """Returns the trainee with their next puzzle. Nothing is stored.

    A `choice` is unrated, and sets the rated puzzle aside. Without one, a puzzle that was set aside comes back.
    """
    trainee = last or Trainee(ratings.FIRST_RATING, 0, 0, Puzzle([0]), app.now())
    trainee = trainee._replace(number=trainee.number + 1, dealt_at=app.now(), is_done=False)
    if choice:
        return await _deal_chosen(app, caller, trainee, choice)
    if puzzle := trainee.aside_puzzle:
        puzzle_rating, hints = trainee.aside_rating, trainee.aside_hints
    else:
        seen = frozenset(past.puzzle for past in await app.db.training.history(caller.user_id))
        wanted, hints = ratings.wanted_puzzle_rating(trainee.rating), 0
        arguments = wanted, seen, await hands.deal_ahead(app), app.random.random()
        puzzle, puzzle_rating = await app.workers.run(find_puzzle, *arguments, asker_id=caller.user_id)
    return trainee._replace(puzzle=puzzle, puzzle_rating=puzzle_rating, hints=hints, plan=None, aside_puzzle=None)


async def _deal_chosen(app: App, caller: Caller, trainee: Trainee, choice: Plan | Puzzle) -> Trainee:
    if (rating := trainee.puzzle_rating) is not None:
        trainee = trainee._replace(aside_puzzle=trainee.puzzle, aside_rating=rating, aside_hints=trainee.hints)
    trainee = trainee._replace(puzzle_rating=None, hints=0)
    if isinstance(choice, Puzzle):
        return trainee._replace(puzzle=choice, plan=None)
    dealt = await dealing.deal(
        app, caller.user_id, choice.deal, [trainee.puzzle.numbers, trainee.puzzle], solvable=True
    )
    return trainee._replace(puzzle=dealt.puzzle, plan=choice)
