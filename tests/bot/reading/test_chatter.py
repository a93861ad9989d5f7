"""Right and wrong answers, wrapped in generated chatter. A mark may be withheld, but is never false."""

from random import Random

import pytest

import solver
from solver import Puzzle
from tests.bot.reading.outcomes import outcome, said
from tests.marks import quick_then_slow

ENGLISH = {
    "hand before": [
        "{h}: {e}",
        "for {h}, {e}",
        "{h} - {e}",
        "my ticket was {h} and I did {e}",
        "{h}\n{e}",
        "{h} → {e}",
    ],
    "hand after": ["{e} for {h}", "{e} ({h})", "{e} solves {h}", "{e} - {h}", "{e}, and the numbers were {h}"],
    "target": ["{t} with {h}: {e}", "to make {t} from {h}, do {e}", "{e} for {t} with {h}", "{h} makes {t}: {e}"],
    "no hand": ["{e}", "it's {e}", "got it—{e}", "is it {e}?", "easy - {e}"],
    "first try": ["I tried {x} first but it's {e}", "not {x} but {e}", "~~{x}~~ {e}", "{x}? no wait, {e}"],
    "claim": [" = {t}", "={t}", " makes {t}", " → {t}"],
    "noise": [
        *[
            "took {n} minutes",
            "{n} tries",
            "day {n}",
            "{n}th go",
            "{n}% sure",
            "at {clock}",
            "on {date}",
            "{n}-{d} mins",
        ],
        *["my {d} kids helped", "I owe you ${n}", "best of 2027", "we won {d}-{d}", "10/10", "#{n}", "{d}.{d} seconds"],
        *["I'm {n}", "Jan {n}", "on 2027-03-1{d}", "only {d} left", "lol", "in order to win", "my whole day", "{n}s"],
    ],
    "glue": [", ", ". ", " - ", "! ", "\n", " — ", "... ", "; "],
}
JAPANESE = {
    "hand before": ["{h}は{e}", "{h}なら{e}でできる", "切符が{h}で、{e}", "「{h}」→{e}", "{h}：{e}"],
    "hand after": ["{e}でいけた！{h}", "{e}（{h}）", "{e}が{h}の答え"],
    "target": ["{h}で{t}は{e}", "{h}で{t}を作るなら{e}", "{t}を{h}で作ると{e}", "{h}から{t}：{e}"],
    "no hand": ["{e}", "答えは{e}です", "{e}かな", "できたー{e}", "「{e}」だよ"],
    "first try": ["{x}じゃなくて{e}", "最初{x}だと思ったけど{e}", "{x}はダメで、{e}"],
    "claim": ["＝{t}", "={t}", "→{t}"],
    "noise": [
        *["{n}分かかった", "{d}回目", "{d}月{n}日", "{n}時{n}分", "{n}%合ってる", "{d}通りある", "第{n}問", "{n}00円"],
        *["2027年", "{clock}", "{d}人で考えた", "{d}連勝", "{date}", "あまり自信ない", "時間かけて考えた", "{n}秒"],
    ],
    "glue": ["、", "。", "！", "\n", "　", "…"],
}
FACES = [":)", ":-(", "=)", "^^", "^_^", "<3", "xD", "(^o^)", "(笑)", "www", "🎉", ";)", ":3", "orz", "(>_<)", ":/"]
SIGNS = [{}, {"*": "×", "/": "÷"}, {"*": "x"}, {"+": " + ", "-": " - ", "*": " * ", "/": " / "}, {"-": "−", "*": "＊"}]


def wrong_answer(random, hand, target):
    """A miss on the right numbers, or a hit with a number left out or changed."""
    while True:
        numbers = random.sample(hand, 4)
        near = random.choice([None, None, numbers[:3], [*numbers[:3], random.randint(1, 9)]])
        if near and sorted(near) != sorted(hand) and (solution := solver.solve(near, target)):
            return str(solution), False
        text = random.choice(["{}{}{}{}{}{}{}", "({}{}{}){}{}{}{}", "{}{}{}{}({}{}{})"]).format(
            *(part for number in numbers for part in (number, random.choice("+-*/")))
        )
        if not solver.check(text, hand, target):
            return text, True


def message(random, language):
    """A message, and whether its answer is right."""

    def pick(part):
        return random.choice(language[part])

    def typed(text):
        return text.translate(str.maketrans(signs))

    def noise():
        parts = pick("noise").split("{d}")
        text = "".join(part + str(random.randint(1, 9)) for part in parts[:-1]) + parts[-1]
        clock, date = (
            f"{random.randint(1, 23)}:{random.randint(0, 59):02}",
            f"{random.randint(1, 12)}/{random.randint(1, 28)}",
        )
        return text.format(n=random.randint(4, 20), clock=clock, date=date)

    signs, target = random.choice(SIGNS), random.choice([10, 10, 10, 24, 7])
    while not (solution := solver.solve(hand := [random.randint(0, 9) for _ in range(4)], target)):
        pass
    is_right = random.random() < 0.5
    answer, has_the_hand = (str(solution), True) if is_right else wrong_answer(random, hand, target)
    text = typed(answer) + (pick("claim").format(t=target) if random.random() < 0.3 else "")
    if random.random() < 0.15:
        text = f"||{text}||"
    if random.random() < 0.2 and (first := wrong_answer(random, hand, target))[1]:
        text = pick("first try").format(x=typed(first[0]), e=text)
    frame = "target" if target != 10 else random.choice(["hand before", "hand after", "no hand"][: 2 + has_the_hand])
    text = pick(frame).format(h=random.choice(["", "", " ", ", "]).join(map(str, hand)), t=target, e=text)
    for _ in range(random.randint(0, 2)):
        text = noise() + pick("glue") + text if random.random() < 0.5 else text + pick("glue") + noise()
    return text + (f" {random.choice(FACES)}" if random.random() < 0.3 else ""), is_right


def results(language, seed, count):
    random = Random(seed)
    for _ in range(count):
        text, is_right = message(random, language)
        yield text, is_right, outcome(said(text, games=(Puzzle((6, 2, 9, 4)),)))


@pytest.mark.parametrize("language", [ENGLISH, JAPANESE], ids=["en", "ja"])
@pytest.mark.parametrize("count", quick_then_slow(200, 2_000))
def test_no_mark_is_false_and_most_right_answers_get_a_tick(language, count):
    found = list(results(language, seed=10, count=count))
    assert [text for text, is_right, result in found if result == ("wrong" if is_right else "right")] == []
    right = [result for _, is_right, result in found if is_right]
    assert right.count("right") > 0.7 * len(right)
