import pytest

from bot.ui.reply import NotOurs, Refusal
from solver import InputError


def refusal(read, *arguments, **options):
    """Why a reader refuses: its message's key, the solver's problem, or "silent" if it is left to another bot."""
    with pytest.raises((Refusal, InputError)) as raised:
        read(*arguments, **options)
    if isinstance(raised.value, InputError):
        return raised.value.problem.value
    return "silent" if isinstance(raised.value, NotOurs) else raised.value.cause.key
