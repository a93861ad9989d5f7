import re
from pathlib import Path

import pytest

import bot
from bot.routes import COMMANDS
from bot.ui.messages import LANGUAGES, say, translate
from solver import Kind, Problem, Reason

SOURCE = Path(bot.__file__).parent


def catalogue(language):
    """Each message's name and the variables that it uses."""
    text = (SOURCE / "ui/locales" / f"{language}.ftl").read_text("utf-8")
    entries = re.findall(r"^([a-z][\w-]*) =(.*?)(?=^[a-z#]|\Z)", text, re.M | re.S)
    return {name: set(re.findall(r"\$(\w+)", body)) for name, body in entries}


def test_both_languages_have_the_same_messages():
    english, japanese = map(catalogue, LANGUAGES)
    assert english.keys() == japanese.keys()
    assert all(japanese[name] <= english[name] for name in english)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_message_can_be_rendered(language):
    for name in catalogue(language):
        for number in 0, 1, 2:
            variables = dict.fromkeys(catalogue("en")[name] | {"permission"}, number)
            assert translate(say(name, **variables), language)


def test_every_message_that_the_code_names_exists():
    named = {key for path in SOURCE.rglob("*.py") for key in re.findall(r'say\(\s*"([\w-]+)"', path.read_text("utf-8"))}
    named |= {f"problem-{problem}" for problem in Problem} | {f"hint-{kind}" for kind in Kind}
    named |= {f"verdict-{reason}" for reason in Reason if reason is not Reason.UNREADABLE}
    named |= {f"example-{command}" for command in COMMANDS}
    assert named <= catalogue("en").keys()
