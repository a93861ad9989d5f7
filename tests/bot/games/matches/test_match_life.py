"""Random evenings of matches, checked against books that the test keeps for itself."""

import os
from collections import Counter
from fractions import Fraction
from random import Random

import pytest

from bot.core.app import App
from bot.storage.database import open_database
from bot.ui.reply import Removal
from tests.bot.replies import keys, said
from tests.bot.table import HOST, Table
from tests.bot.world import Clock, deal_known_hands
from tests.marks import quick_then_slow


class Evening:
    """One match. Everyone gives the same answer, so any answer is a copy of one that stayed."""

    def __init__(self, table, random):
        self.table, self.random = table, random
        self.has_list, self.teams = random.random() < 0.3, random.choice([0, 0, 2, 4])
        self.everyone = range(1, random.choice([2, 3, 6, 30]) + 1)
        self.points, self.team_points, self.team_of = Counter(), Counter(), {}
        self.watching, self.number, self.is_ranked = set(), 0, None

    async def play(self):
        table, self.first_card = self.table, len(self.table.channel.sent)
        deal = "1158; 24 with 3388; 1199" if self.has_list else "24, 3 rounds"
        lobby = await table.say(HOST, f"!match {deal} {f'{self.teams} teams' if self.teams else ''}")
        self.enter(*([] if self.has_list else [HOST]))
        for player in self.everyone[:-1]:
            await table.press(player, lobby, "Join")
            self.enter(player)
        await table.press(HOST, lobby, "Start")
        while table.match:
            await self.play_round()

    def enter(self, *players):
        for player in players:
            if player not in self.points:
                sizes = Counter(team for other, team in self.team_of.items() if other not in self.watching)
                self.team_of[player] = min(
                    sorted(self.team_points) or range(self.teams), key=sizes.__getitem__, default=None
                )
                self.points[player] = 0
            self.watching.discard(player)

    async def play_round(self):
        table, random, card = self.table, self.random, self.table.card
        roster = {player: team for player, team in self.team_of.items() if self.teams and player not in self.watching}
        self.team_points.update(dict.fromkeys(roster.values(), 0))
        earned, hinted, stayed_since = {}, set(), None
        table.channel.removal = Removal.FAILED
        for _ in range(random.randint(1, 2 * len(self.everyone))):
            if table.match.stage != "open" or table.app.now() >= table.match.deadline:
                break
            player, roll = random.choice(self.everyone), random.random()
            if roll < 0.6:
                removal = random.choice([Removal.DONE] * 12 + [Removal.FAILED, None])
                is_typed = roll < 0.3
                await (table.say(player, table.solution, removal) if is_typed else table.answer(player))
                self.enter(player)
                is_a_copy = (
                    stayed_since
                    and (table.app.now() - stayed_since[0]).total_seconds() > 2
                    and player != stayed_since[1]
                )
                if player not in earned and not is_a_copy:
                    earned[player] = 3 + max(0, 3 - len(earned)) - (player in hinted)
                if is_typed and removal is not Removal.DONE:
                    stayed_since = stayed_since or (table.app.now(), player)
            elif roll < 0.7:
                await table.press(player, card, "Hint")
                self.enter(player)
                hinted.add(player)
            elif roll < 0.8:
                await table.say(player, "!leave")
                self.watching |= {player} & self.points.keys()
            elif roll < 0.85:  # The process is killed.
                table.app.memory.clear()
                await table.app.db.refresh()
            else:
                await table.wait(random.choice([1, 3]))
        self.points.update(earned)
        for team, size in Counter(roster.values()).items():
            self.team_points[team] += Fraction(sum(earned.get(one, 0) for one in roster if roster[one] == team), size)
        if self.is_ranked is None:
            contenders = [player for player in self.points if self.points[player] or player not in self.watching]
            self.is_ranked = len(contenders) > 1 and not self.has_list
        await self.end_round()

    async def end_round(self):
        table, number = self.table, self.table.match.number
        table.channel.fails = self.random.random() < 0.3
        if self.random.random() < 0.15 and number < 3:
            await table.say(HOST, "!stop")
            assert not table.match or table.match.is_stopped
        for _ in range(20):
            if table.match and (table.match.number == number or table.match.stage != "open"):
                await table.wait(5)
                table.channel.fails = False

    def check_podium(self):
        sent = self.table.channel.sent[self.first_card :]
        start = next(place for place, card in enumerate(sent) if "match-over" in keys(card))
        players, teams = {}, {}
        for _, who, points in (row for card in sent[start:] for row in said(card, "match-row")):
            if getattr(who, "key", "team-member") == "team-member":
                players[(dict(who.arguments)["player"] if self.teams else who).id] = points
            else:
                teams[int(who.key[-1])] = float(points)
        assert players == dict(self.points)
        assert teams == pytest.approx({team: float(points) for team, points in self.team_points.items()}, abs=0.01)


@pytest.mark.parametrize("seed", quick_then_slow(*range(int(os.environ.get("SEEDS", 4)))))
async def test_podiums_and_boards_equal_the_books(database_url, workers, seed):
    async with open_database(database_url) as db:
        await deal_known_hands(db)
        table, random, board = Table(App(db, workers, Clock(), Random(seed))), Random(seed), Counter()
        for _ in range(5):
            evening = Evening(table, random)
            await evening.play()
            evening.check_podium()
            board += evening.points if evening.is_ranked else Counter()
            assert await table.board() == board
