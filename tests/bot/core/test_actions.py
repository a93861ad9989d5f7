from hypothesis import example, given
from hypothesis import strategies as st

from bot.core.actions import Action
from bot.core.app import App
from bot.core.caller import Caller
from bot.ui.reply import Reply


async def sample(app: App, caller: Caller, number: int, word: str, text: str) -> Reply:
    return Reply()


SAMPLE = Action("sample", sample, paced=True)


@given(st.integers(), st.text("ab:"), st.text("a+ \n\u3000"))
@example(1, "", "")
def test_no_id_depends_on_a_space_at_either_end(number, word, text):
    button_id = SAMPLE.id(number, word, text)
    assert button_id == button_id.strip()
    assert SAMPLE.arguments(button_id.removeprefix("m10:sample:")) == [number, word, text.rstrip()]
