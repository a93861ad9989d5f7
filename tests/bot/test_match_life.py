"""Random play in a match, checked against a record that the test keeps for itself."""

import os
import re
from collections import Counter
from random import Random

import pytest

from tests.bot.formats import board_of
from tests.bot.test_matches import add_players, answer_to, begin, card_of, podium_of, send_privately
from tests.bot.world import buttons, text_of
from tests.marks import quick_then_slow


class Evening:
    def __init__(self, world, rng, can_remove):
        self.world, self.rng, self.can_remove = world, rng, can_remove
        self.channel = world.channel if can_remove else world.channel_without("manage_messages")
        self.players = add_players(world, 4)
        self.points = Counter()
        self.solvers, self.hinted, self.left_showing = {}, set(), set()  # Each is keyed by the round's card.

    @property
    def card(self):
        return card_of(self.world, self.channel)

    async def step(self):
        card, player = self.card, self.rng.choice(self.players)
        if "Play" not in buttons(card):
            await self.world.wait(seconds=5)
            return
        moves = self.tap, self.form, self.type, self.miss, self.hint, self.skip, self.restart, self.wait
        (move,) = self.rng.choices(moves, [3, 2, 3, 2, 3, 0.4, 0.6, 1])
        await move(card, player)

    def note(self, card, player, reply):
        """A right answer got this reply."""
        if scored := re.search(r"for \*\*(\d+)\*\* point", text_of(reply)):
            solvers = self.solvers.setdefault(card.id, [])
            assert player not in solvers, "scored twice"
            assert card.id not in self.left_showing, "scored with what was left showing"
            assert int(scored[1]) == [6, 5, 4, 3][len(solvers)] - ((card.id, player) in self.hinted)
            solvers.append(player)
            self.points[player.user.name] += int(scored[1])
        else:
            assert player in self.solvers.get(card.id, ()) or not self.is_before_the_bell(card), text_of(reply)

    def is_before_the_bell(self, card):
        return self.world.clock.now.timestamp() < int(re.search(r"<t:(\d+)", text_of(card))[1])

    async def tap(self, card, player):
        if self.is_before_the_bell(card):
            self.note(card, player, await self.world.tap_in(card, answer_to(card), player))

    async def form(self, card, player):
        if self.is_before_the_bell(card):
            self.note(card, player, await send_privately(self.world, card, answer_to(card), player))

    async def type(self, card, player):
        message = await player.send(self.channel, answer_to(card))
        self.note(card, player, next(one for one in self.world.from_bot(self.channel) if one.id > message.id))
        is_showing = any(one.id == message.id for one in self.channel.history())
        assert is_showing != self.can_remove
        if is_showing:
            self.left_showing.add(card.id)

    async def miss(self, card, player):
        await player.send(self.channel, f"{answer_to(card)}+1")

    async def hint(self, card, player):
        if "💡" in text_of(await self.world.press(card, "Hint", player)):
            self.hinted.add((card.id, player))

    async def skip(self, card, player):
        await self.world.press(card, "Skip")

    async def restart(self, card, player):
        await self.world.restart()

    async def wait(self, card, player):
        await self.world.wait(seconds=self.rng.choice([5, 25, 33]))


@pytest.mark.parametrize("can_remove", [True, False])
@pytest.mark.parametrize("seed", quick_then_slow(*range(int(os.environ.get("SEEDS", 4)))))
async def test_no_match_sticks_or_scores_twice_or_can_be_copied(world, seed, can_remove):
    evening = Evening(world, Random(seed), can_remove)
    await begin(world, f"!match {2 + seed % 3} rounds 24", *evening.players[:3], channel=evening.channel)
    for _ in range(200):
        if world.db.rounds.known:
            await evening.step()
    assert not world.db.rounds.known
    assert podium_of(world, evening.channel) == evening.points != {}
    assert all(points <= evening.points[name] for name, points, _ in await board_of(world, "rounds", world.admin))
