"""Turns a ruling into a reply: an outcome or an attempt at a live game, with Edit if it rests on a reading."""

from collections.abc import Callable
from dataclasses import replace

from bot.answers.verdicts import as_read, describe, show_answer
from bot.core.actions import action, button_if_id_fits
from bot.core.app import App
from bot.core.caller import Caller
from bot.core.games import Live, live_games, resume
from bot.reading.answers import judge_scene
from bot.reading.puzzles import Posed
from bot.reading.rulings import Basis, Ruling, Scene, is_near
from bot.ui import wording
from bot.ui.messages import Message, Person, say
from bot.ui.reply import Button, Field, Form, Note, Refusal, Reply, row
from solver import InputError, Puzzle, read_answer


async def judge_message(app: App, caller: Caller, scene: Scene, basis: Basis | None = None) -> Ruling | InputError:
    """Irrational and enormous values are slow to judge, so they go to a worker."""
    ruling = judge_scene(scene)
    if isinstance(ruling, Ruling) and ruling.needs_worker:
        ruling = await app.workers.run(
            judge_scene, replace(scene, in_worker=True), asker_id=caller.user_id, is_long=True
        )
    return replace(ruling, basis=basis) if basis and isinstance(ruling, Ruling) else ruling


async def submit_answer(app: App, caller: Caller, live: Live, typed: str, basis: Basis | None = None) -> Reply:
    """`basis` is for an answer that was taken from a sentence earlier, and must get no surer a mark than it had."""
    ruling = await judge_message(app, caller, Scene(typed, puzzle=live.puzzle), basis)
    return await _reply_to_ruling(app, caller, live, ruling)


async def reply_to_attempt(app: App, caller: Caller, live: Live, ruling: Ruling | InputError) -> Reply:
    """Replies to the caller's own attempt at a live puzzle, which was found in `caller.text`."""
    if isinstance(ruling, Ruling) and ruling.needs_worker:
        return await submit_answer(app, caller, live, caller.text)
    return await _reply_to_ruling(app, caller, live, ruling)


async def _reply_to_ruling(app: App, caller: Caller, live: Live, ruling: Ruling | InputError) -> Reply:
    if isinstance(ruling, InputError):
        return Reply([say("warning", cause=wording.describe_error(ruling)), *live.retry(caller)], own_work=True)
    reply = await live.attempt(app, caller, ruling)
    if ruling.basis is Basis.EXACT:
        return reply
    if live.scores(ruling):
        first, *rest = reply.blocks
        return replace(reply, blocks=[as_read(first) if isinstance(first, Message) else first, *rest])
    in_the_open = not caller.can_reply_privately
    edit = fit_answer(
        ruling, lambda written: edit_play.button(say("button-edit"), caller.user_id, live.ref, in_the_open, written)
    )
    return replace(reply, blocks=[*reply.lines, row(edit)])


async def reply_to_check(app: App, caller: Caller, ruling: Ruling | InputError, author: int) -> Reply:
    """Replies to a check of what `author` wrote. Only the caller's own answer can score."""
    if isinstance(ruling, InputError):
        raise ruling
    games = await live_games(app, caller)
    live = next((live for live in games if live.owns(ruling)), None)
    if live and author == caller.user_id:
        return await _reply_to_ruling(app, caller, live, ruling)
    edit = fit_answer(ruling, lambda written: edit_reading.button(say("button-edit"), author, ruling.puzzle, written))
    reply = Reply([*describe(ruling), row(check_button(ruling.puzzle) if ruling.basis is Basis.EXACT else edit)])
    if live and live.scores(ruling):
        return await live.reply_to_others_answer(app, caller, ruling.answer, reply)
    if ruling.skipped and not live:
        reply = reply.plus(wording.skipped(ruling.skipped))
    is_a_number_off = not live and any(game.is_personal and is_near(ruling.answer, game.puzzle) for game in games)
    return reply.plus(Note(say("not-for-today"))) if is_a_number_off and ruling.basis is not Basis.EXACT else reply


def fit_answer(ruling: Ruling, button_for: Callable[[str], Button]) -> Button:
    """Returns the button with the answer as written. Steps that are too long for its id become one expression."""
    for written in " ".join(ruling.written.replace("\n", ", ").split()), str(ruling.answer.expression):
        if button := button_if_id_fits(button_for(written)):
            return button
    return button_for("")


def check_button(posed: Posed | Puzzle) -> Button:
    """Returns a button that opens an answer form. A reply to the button's message is checked against its puzzle."""
    return open_form.button(say("button-check"), posed if isinstance(posed, Posed) else Posed(posed))


def verdict_button(ruling: Ruling, author: int) -> Button:
    label = say("button-verdict")
    return fit_answer(ruling, lambda written: show_verdict.button(label, author, ruling.basis, ruling.puzzle, written))


@action("play.ed")
async def edit_play(app: App, caller: Caller, author: int, ref: str, in_the_open: bool, written: str) -> Reply:
    live = await _resume_authors_game(app, caller, author, ref)
    return Reply(form=wording.answer_form(live.puzzle, send_play.id(author, ref, in_the_open), written))


@action("play.send")
async def send_play(app: App, caller: Caller, author: int, ref: str, in_the_open: bool) -> Reply:
    """In a race, an answer that the channel can still see counts as public, even if it is edited in private."""
    live = await _resume_authors_game(app, caller, author, ref)
    if in_the_open and not live.is_personal:
        caller = replace(caller, can_reply_privately=False)
    return await submit_answer(app, caller, live, caller.text)


async def _resume_authors_game(app: App, caller: Caller, author: int, ref: str) -> Live:
    _require_author(caller, author)
    live = await resume(app, caller, ref, was_open=True)
    if live.ref != ref:
        raise Refusal(say("round-moved-on"), example=False)
    return live


def _require_author(caller: Caller, author: int) -> None:
    if author != caller.user_id:
        raise Refusal(say("reading-not-yours", player=Person(author)), example=False)


@action("check.form")
async def open_form(app: App, caller: Caller, posed: Posed) -> Reply:
    return Reply(form=wording.answer_form(posed.puzzle, send_form.id(posed)))


@action("check.send")
async def send_form(app: App, caller: Caller, posed: Posed) -> Reply:
    ruling = await judge_message(app, caller, Scene(caller.text, parent=posed))
    return replace(await reply_to_check(app, caller, ruling, caller.user_id), private=True)


@action("check.show")
async def show_verdict(app: App, caller: Caller, author: int, basis: Basis, puzzle: Puzzle, written: str) -> Reply:
    ruling = await judge_message(app, caller, Scene(written, puzzle=puzzle), basis)
    return _make_private(await reply_to_check(app, caller, ruling, author), caller, author)


@action("check.ed")
async def edit_reading(app: App, caller: Caller, author: int, puzzle: Puzzle, written: str) -> Reply:
    """Opens a form with the answer and the puzzle, since either may have been misread.

    The reply also has the answer as a spoiler, so that the guard can see what the form reveals.
    """
    if await live_games(app, caller, lambda live: sorted(live.numbers) == sorted(puzzle.numbers)):
        _require_author(caller, author)
    task = Field(say("form-puzzle"), "puzzle", wording.task(puzzle), is_optional=True)
    form = wording.answer_form(puzzle, send_edit.id(author), written, task)
    answers = [read_answer(written, rules=puzzle.rules, numbers=puzzle.numbers)] if written else []
    shown = [replace(show_answer(answer, puzzle), unasked=False) for answer in answers]
    return Reply(shown, form=form, private=True, own_work=author == caller.user_id)


@action("check.any")
async def open_any_form(app: App, caller: Caller) -> Reply:
    answer = Field(say("form-label"), "answer", about=say("form-help"))
    task = Field(say("form-puzzle"), "puzzle", about=say("option-puzzle"), is_optional=True)
    return Reply(form=Form(say("button-check"), send_edit.id(caller.user_id), (answer, task)))


@action("check.again")
async def send_edit(app: App, caller: Caller, author: int) -> Reply:
    scene = Scene(caller.fields["answer"], caller.fields["puzzle"], rules=app.rules(caller))
    return _make_private(
        await reply_to_check(app, caller, await judge_message(app, caller, scene), author), caller, author
    )


def _make_private(reply: Reply, caller: Caller, author: int) -> Reply:
    """Makes the reply private, because the author's message may have been removed before others saw the answer."""
    return replace(reply, private=True, own_work=reply.own_work and author == caller.user_id)
