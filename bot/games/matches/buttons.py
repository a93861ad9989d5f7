"""The buttons of matches. `controls.py`, `lobby.py` and `command.py` have the actions that they name."""

from bot.core.actions import action_id, named_button
from bot.games.keypad import forms
from bot.games.matches.formats import format_of
from bot.model.match import Match, Outcome, Round
from bot.ui.messages import say
from bot.ui.reply import Button, Choice, Control, Menu, Tone, row
from solver import max_to_count

NAME = "round"
PLAY, PLAY_ON, HINT, END, AGAIN = "round.play", "round.play-on", "round.hint", "round.end", "round.again"
JOIN, LEAVE, START, CHANGE = "round.join", "round.leave", "round.start", "round.change"


def play(match: Match, round_: Round) -> Button:
    return named_button("button-play", PLAY, round_.task.puzzle.code, match.token_of(round_)).with_tone(Tone.MAIN)


def play_on(round_: Round) -> Button:
    return named_button("button-next-board", PLAY_ON, round_.number).with_tone(Tone.MAIN)


def hint(match: Match, round_: Round, level: int = 1) -> Button | None:
    label, puzzle = "button-hint" if level == 1 else "button-next-hint", round_.task.puzzle
    return (
        named_button(label, HINT, puzzle.code, match.token_of(round_), level)
        if len(puzzle.numbers) <= max_to_count(puzzle.rules)
        else None
    )


def play_again(match: Match, round_: Round) -> Button | None:
    """The id holds the round's puzzle, so that a reply to the button's message is checked against that puzzle."""
    if len(match.own_list) > 1:
        return None
    label = "button-rematch" if format_of(match).has_podium else "button-next-round"
    return named_button(label, AGAIN, round_.task.puzzle.code, match.language, match.plan.code).with_tone(Tone.MAIN)


def join() -> Button:
    return named_button("button-join", JOIN).with_tone(Tone.MAIN)


def leave() -> Button:
    return named_button("button-leave", LEAVE)


def start(match: Match) -> Button:
    return named_button("button-start", START, match.token)


def skip(match: Match) -> Button:
    return named_button("button-skip", END, match.token, Outcome.SKIPPED)


def stop(match: Match) -> Button:
    return named_button("button-stop", END, match.token, Outcome.STOPPED)


def team_menus(match: Match) -> list[Menu]:
    """Returns the menu of teams, if a team can still be picked."""
    choices = [Choice(say(f"team-{team}"), str(team)) for team in range(match.plan.teams)]
    return [Menu(say("team-pick"), action_id(JOIN, "team"), choices)] if choices and not match.round else []


def controls(match: Match) -> list[Control]:
    if not (round_ := match.round):
        change = named_button("button-change", CHANGE, match.token)
        return [row(join(), start(match)), *team_menus(match), row(change, stop(match))]
    if format_of(match).has_podium:
        return [row(play(match, round_), hint(match, round_), skip(match), stop(match))]
    return [row(play(match, round_), forms.button(f"{NAME}.{match.token}"), hint(match, round_), skip(match))]
