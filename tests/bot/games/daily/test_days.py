"""A seeded random life of a server, in which the rules for dates and posts must always hold."""

import os
from datetime import timedelta
from random import Random

import pytest

from bot.days import DAY
from bot.storage.tables import finds
from tests.bot.world import TODAY, buttons, day_of, picture_of, text_of, ways

ZONES = ["UTC-12", "New_York", "UTC", "UTC+5:30", "Tokyo", "Kiritimati"]


class Life:
    def __init__(self, world, rng):
        self.world, self.rng = world, rng
        self.today = None
        self.scored = set()

    def someone(self):
        return self.rng.choice([self.world.alice, self.world.bob])

    async def change_the_schedule(self):
        at = f"{self.rng.randrange(24)}:{self.rng.choice(['00', '59'])}"
        await self.world.say(f"!setup {at} {self.rng.choice(['', *ZONES])}", self.world.admin)

    async def change_a_setting(self):
        await self.world.say(f"!setup {self.rng.choice(['en', 'ja', 'off', 'on', 'on'])}", self.world.admin)

    async def let_time_pass(self):
        """Less than the shortest day, so that every date is seen."""
        self.world.clock.now += timedelta(minutes=self.rng.choice([1, 200, 350, 350]))

    async def put_the_clock_back(self):
        self.world.clock.now -= timedelta(minutes=self.rng.choice([1, 10, 240]))

    async def restart(self):
        await self.world.restart()

    async def hide_or_show(self):
        await self.world.say(f"!privacy {self.rng.choice(['hide', 'show'])}", self.someone())

    async def delete(self):
        who = self.someone()
        question = await self.world.say("!privacy delete", who)
        await self.world.press(question, next(iter(buttons(question))), who)
        self.scored = {find for find in self.scored if find.user_id != who.id}

    async def answer(self):
        world, who, day = self.world, self.someone(), self.today + DAY * self.rng.choice([-2, -1, 0, 0, 0, 1])
        if not (numbers := (await world.db.deals.get_hands(day)).get(day)):
            return
        typed = f"{self.rng.choice(['!daily', '!check'])} {self.rng.choice(ways(numbers))}"
        in_dm = self.rng.random() < 0.4 and (await world.db.players.get(who.id)).home_guild_id
        await (who.send_dm(typed) if in_dm else world.say(typed, who))
        new = set(await world.db.connections.read(finds.select())) - self.scored
        self.scored |= new
        assert {find.day for find in new} <= {self.today}
        assert day != self.today or (await world.db.plays.get(who.id, day)).ways

    async def ask_for_tomorrows_hand(self):
        for numbers in (await self.world.db.deals.get_hands(self.today + DAY)).values():
            assert "= 10||" in text_of(await self.world.say(f"!make10 {''.join(map(str, numbers))}"))

    async def check(self):
        world = self.world
        await world.wait(seconds=0)
        today = day_of(await world.say("!daily"))
        if today != self.today:
            assert self.today is None or today == self.today + DAY
            self.today = today
        days = list(map(day_of, world.posts()))
        assert days == sorted(set(days))
        assert max(days, default=today) <= today

    async def check_that_posts_are_fresh(self):
        def looks(posts):
            return [(text_of(post), buttons(post), picture_of(post)) for post in posts]

        await self.world.wait(seconds=0)
        shown = looks(self.world.posts())
        await self.world.db.posts.mark_stale(self.world.guild.id)
        await self.world.wait(seconds=0)
        assert looks(self.world.posts()) == shown


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.slow
async def test_a_random_life(world, seed):
    life = Life(world, Random(seed))
    weights = {
        life.let_time_pass: 12,
        life.answer: 8,
        life.change_the_schedule: 3,
        life.change_a_setting: 2,
        life.put_the_clock_back: 2,
        life.hide_or_show: 2,
        life.delete: 1,
        life.restart: 1,
        life.ask_for_tomorrows_hand: 1,
    }
    await world.post()
    await life.check()
    for step in life.rng.choices(list(weights), weights.values(), k=int(os.environ.get("STEPS", 45))):
        await step()
        await life.check()
        if step not in (life.let_time_pass, life.put_the_clock_back, life.ask_for_tomorrows_hand):
            await life.check_that_posts_are_fresh()
    assert life.today > TODAY
