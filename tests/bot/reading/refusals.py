import pytest

from bot.ui.reply import Refusal
from solver import InputError


def refusal(read, *arguments, **options):
    """Why a reader refuses: its message's key, or the solver's problem."""
    with pytest.raises((Refusal, InputError)) as raised:
        read(*arguments, **options)
    return raised.value.problem.value if isinstance(raised.value, InputError) else raised.value.cause.key
