import re
from functools import cache
from pathlib import Path

import pytest
from PIL import ImageFont

import bot
from bot.core.commands import COMMANDS
from bot.reading.prefixes import split_command
from bot.ui.messages import LANGUAGES, say, translate
from solver import Kind, Problem, Reason

SOURCE = Path(bot.__file__).parent


@cache
def catalogue(language):
    """Each message's name and the variables that it uses."""
    text = "".join(path.read_text("utf-8") for path in (SOURCE / "ui/locales" / language).iterdir())
    entries = re.findall(r"^([a-z][\w-]*) =(.*?)(?=^[a-z#]|\Z)", text, re.M | re.S)
    found = {}
    for name, body in entries:
        value, *attributes = re.split(r"^ +\.(\w+) =", body, flags=re.M)
        assert name not in found
        found |= {name: value} | {f"{name}.{a}": b for a, b in zip(attributes[::2], attributes[1::2], strict=True)}
    return {name: set(re.findall(r"\$(\w+)", body)) for name, body in found.items()}


@pytest.mark.parametrize("language", LANGUAGES[1:])
def test_every_language_has_the_same_messages(language):
    english, other = catalogue("en"), catalogue(language)
    assert english.keys() == other.keys()
    assert all(other[name] <= english[name] for name in english)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_message_can_be_rendered(language):
    for name in catalogue(language):
        for number in 0, 1, 2:
            variables = dict.fromkeys(catalogue("en")[name] | {"permission", "target", "numbers"}, number)
            assert translate(say(name, **variables), language)


def test_every_message_that_the_code_names_exists():
    named = {key for path in SOURCE.rglob("*.py") for key in re.findall(r'say\(\s*"([\w-]+)"', path.read_text("utf-8"))}
    named |= {f"problem-{problem}" for problem in Problem} | {f"hint-{kind}" for kind in Kind}
    named |= {f"verdict-{reason}" for reason in Reason if reason is not Reason.UNREADABLE}
    named |= {f"command-{name}.{part}" for name in COMMANDS for part in ("name", "words", "help", "example")}
    assert named <= catalogue("en").keys()


def test_no_two_commands_share_a_word_and_each_answers_to_its_name():
    for language in LANGUAGES:
        for name in COMMANDS.keys() - {"make10"}:
            for word in [
                *translate(say(f"command-{name}.words"), language).split(),
                translate(say(f"command-{name}.name"), language),
            ]:
                assert split_command(word)[0] == name


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_charts_font_has_every_character_of_its_labels(language):
    font = ImageFont.truetype(SOURCE / "ui/fonts/labels.otf", 20)
    labels = [
        say(name, target="0", lowest="0", highest="0", size="3456")
        for name in catalogue("en")
        if name.startswith("chart-")
    ]
    characters = set("".join(translate(label, language) for label in labels)) - {" "}
    assert [char for char in characters if bytes(font.getmask(char)) == bytes(font.getmask("猫"))] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_only_a_count_chooses_between_wordings(language):
    text = "".join(path.read_text("utf-8") for path in (SOURCE / "ui/locales" / language).iterdir())
    assert set(re.findall(r"^ +\*?\[([a-z]+)\]", text, re.M)) <= {"one", "other"}


@pytest.mark.parametrize("typed", ["{numbers}", "{", "}", "{0.__class__}", "{ $numbers }"])
def test_an_argument_stays_text(typed):
    assert translate(say("task", target=typed, numbers="1 2"), "en") == f"Make {typed} with 1 2"
