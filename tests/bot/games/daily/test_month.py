"""A month of the daily, against figures worked out separately, in the comments."""

from datetime import timedelta

import pytest

import solver
from tests.bot.world import TODAY, puzzle_in, text_of

# From Monday 8 March to Tuesday 6 April. 1 is a solve, h a solve after a hint, and t a solve and a target.
MONTH = {
    "ann": "1111111 1111111 11..111 1111111 .1",
    "ben": "h111111 ..11111 1t.1111 1111ttt 11",
    "cat": "..t.... ....... ....... .....hh t.",
}
# Ann earns saves on the 7th and 14th days and spends both, then earns one on the 25th and spends it: 27 solved.
# Ben earns one, misses two, starts again on the 10th day, earns one on the 16th, spends it, and earns one on the 24th.
STATS = {"ann": (27, 27, 0), "ben": (20, 20, 1), "cat": (3, 3, 0)}
BOARDS = {
    "week": ["🥇 ben · **2** days · 🔎2 · 💡0", "🥈 cat · **1** day · 🔎2 · 💡0", "🥉 ann · **1** day · 🔎1 · 💡0"],
    "month": ["🥇 ben · **6** days · 🔎9 · 💡0", "🥈 ann · **5** days · 🔎5 · 💡0", "🥉 cat · **3** days · 🔎4 · 💡2"],
    "all": [
        "🥇 ben · **27** days · 🔎31 · 💡1",
        "🥈 ann · **27** days · 🔎27 · 💡0",
        "🥉 cat · **4** days · 🔎6 · 💡2",
    ],
}


@pytest.mark.slow
async def test_a_month(world):
    people = {name: world.guild.add_member(world.env.create_user(name)) for name in MONTH}
    await world.say("!setup 00:00 UTC", world.admin)
    said = []
    for number in range(30):
        await world.stay_up(world.clock.now + timedelta(days=bool(number)))
        post = world.channel.last_message if number else await world.say("!daily")
        numbers, _ = puzzle_in(post)
        for name, days in MONTH.items():
            mark = days.replace(" ", "")[number]
            if mark == "h":
                await world.press(post, "Hint", people[name])
            if mark != ".":
                said.append(
                    (name, number, text_of(await world.slash("daily", people[name], answer=str(solver.solve(numbers)))))
                )
            if mark == "t":
                await world.slash("daily", people[name], answer=str(solver.nearest(numbers, 3)))

    missed = await world.say(f"!daily {TODAY + timedelta(days=7)}")
    assert "✅" in text_of(await world.submit(missed, str(solver.solve(puzzle_in(missed)[0])), people["ben"]))
    for name, figures in STATS.items():
        stats = text_of(await world.say("!stats", people[name]))
        assert "Streak **{}** · Best **{}** · 🛟 Saves **{}**".format(*figures) in stats, name
    for board, rows in BOARDS.items():
        assert text_of(await world.say(f"!top {board}")).splitlines()[1:-1] == rows
    assert [number for name, number, text in said if name == "ann" and "🛟 You earned" in text] == [6, 13, 24]
    assert [number for name, number, text in said if name == "ann" and "🛟 A save covered" in text] == [18, 29]
    assert [number for name, number, text in said if name == "ann" and "🎊" in text] == [6, 13]
    assert "Server streak 13" in text_of(await world.say("!daily"))  # Nobody solved on the 17th day.
