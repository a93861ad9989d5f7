"""The real bot on SimCord, with a pinned clock and known deals."""

import re
from contextlib import AsyncExitStack
from datetime import UTC, date, datetime, timedelta
from random import Random

import discord

import solver
from bot.config import Settings
from bot.core.app import App
from bot.gateway.client import Make10Client
from bot.storage.database import open_database
from bot.storage.tables import heartbeats

START = datetime(2027, 3, 8, 12, tzinfo=UTC)  # A Monday, six days before New York's clocks change.
TODAY = START.date()
HAND = (6, 2, 9, 4)
OTHER_HANDS = {-2: (2, 2, 3, 5), -1: (7, 3, 2, 6), 1: (8, 2, 4, 6), 2: (9, 8, 7, 4)}
SETTINGS = Settings(_env_file=None, shard_count=1, shard_ids=None, requests_per_second=10**6)


class Clock:
    def __init__(self, now=START):
        self.now = now

    def __call__(self):
        return self.now


def ways(numbers=HAND, target=10):
    return [str(way) for way in solver.ways(numbers, target)]


def parts(message):
    """Its components, however they are nested."""
    waiting = list(getattr(message, "message", message).components)
    while waiting:
        yield (part := waiting.pop(0))
        waiting[:0] = getattr(part, "children", ())


def buttons(message):
    return {part.label: part.custom_id for part in parts(message) if isinstance(part, discord.Button)}


def keys_of(keypad):
    """Its numbers, signs and controls. Each id ends in the key's code."""
    return [part for part in parts(keypad) if isinstance(part, discord.Button) and ":tap:" in part.custom_id]


def text_of(message):
    return message.content or "\n".join(
        part.content for part in parts(message) if isinstance(part, discord.TextDisplay)
    )


def picture_of(message):
    """The description of a card's picture."""
    return next(part.items[0].description for part in parts(message) if isinstance(part, discord.MediaGalleryComponent))


def keys_for(numbers, expression):
    """The keys that enter an expression, each as the last character of its id."""
    free = list(enumerate(numbers))

    def take(number):
        at = next(place for place, (_, held) in enumerate(free) if held == number)
        return str(free.pop(at)[0])

    def enter(part):
        """The keys that make a part, and the slot that it is left in."""
        if isinstance(part, solver.Number):
            if part.number in (held for _, held in free):
                return "", take(part.number)
            slots = [take(int(digit)) for digit in str(part.number)]
            return "j".join(slots), slots[-1]
        code, made = solver.OPERATORS[part.operator].code, [enter(operand) for operand in part.operands]
        return "".join(keys for keys, _ in made) + made[0][1] + code + "".join(slot for _, slot in made[1:]), made[-1][
            1
        ]

    return enter(expression)[0]


def answer_of(result):
    """The message that an interaction ended in, whether or not it was deferred."""
    return result.followups[-1] if result.followups else result.response


def puzzle_in(message):
    return puzzle_in_text(text_of(message))


def puzzle_in_text(text):
    english = re.sub(r"(\*\*[\d ]+\*\*) で (\*\*\d+\*\*)", r"Make \2 with \1", text)
    target, numbers = re.findall(r"Make \*\*(\d+)\*\* with \*\*([\d ]+)\*\*", english)[-1]
    return tuple(map(int, numbers.split())), int(target)


def day_of(message):
    return date(TODAY.year, *map(int, re.search(r"(\d\d?)[-月](\d\d?)(?![-\d])", text_of(message)).groups()))


async def deal_known_hands(db):
    for offset, numbers in {0: HAND, **OTHER_HANDS}.items():
        await db.deals.add(TODAY + timedelta(days=offset), numbers)


class World:
    def __init__(self, url, workers, hands=None):
        self.clock = Clock()
        self.url = url
        self._workers = workers
        self._hands = hands or {}
        self._random = Random(10)
        self.stack = AsyncExitStack()

    async def new_client(self):
        self.db = await self.stack.enter_async_context(open_database(self.url))
        for day, numbers in self._hands.items():
            await self.db.deals.add(day, numbers)
        await deal_known_hands(self.db)
        self.app = App(self.db, self._workers, self.clock, self._random)
        return Make10Client(self.app, SETTINGS)

    def populate(self, env):
        self.env = env
        self.guild, self.channel, self.admin = self.add_server("Puzzlers")
        self.alice, self.bob = (self.guild.add_member(env.create_user(name)) for name in ("alice", "bob"))

    def add_server(self, name, **options):
        guild = self.env.create_guild(name, **options)
        managers = guild.create_role("managers", permissions=discord.Permissions(manage_guild=True))
        admin = guild.add_member(self.env.create_user(f"{name.lower()}-admin"), roles=[managers])
        return guild, guild.create_text_channel("general"), admin

    def channel_without(self, *permissions):
        denied = discord.PermissionOverwrite(**dict.fromkeys(permissions, False))
        return self.guild.create_text_channel("limited", overwrites={self.env.bot.user: denied})

    def from_bot(self, channel=None):
        history = (channel or self.channel).history()
        return [m for m in history if m.author.id == self.env.bot.user.id and not m.flags.ephemeral]

    def posts(self, channel=None):
        return [message for message in self.from_bot(channel) if message.attachments and not message.reference]

    async def thread(self, channel, message=None):
        parent = self.env.bot.get_channel(channel.id)
        made = await parent.create_thread(name="thread", message=message, type=discord.ChannelType.public_thread)
        await self.env.settle()
        return next(thread for thread in channel.threads if thread.id == made.id)

    async def say(self, text, who=None, channel=None, **options):
        """The bot's one reply, or None."""
        sent = await (who or self.alice).send(channel or self.channel, text, **options)
        replies = [message for message in self.from_bot(channel) if message.id > sent.id]
        assert len(replies) <= 1
        return replies[0] if replies else None

    async def slash(self, name, who=None, channel=None, **options):
        return answer_of(await (who or self.alice).slash(channel or self.channel, name, **options))

    async def press(self, message, label, who=None):
        return answer_of(await (who or self.alice).click(message, label=label))

    async def choose(self, message, menu, value, who=None):
        """Chooses from the menu whose id holds the text `menu`."""
        custom_id = next(part.custom_id for part in parts(message) if menu in (getattr(part, "custom_id", "") or ""))
        result = await (who or self.alice).select(message, [value], custom_id=custom_id)
        return result if result.modal else answer_of(result)

    async def tap(self, keypad, keys, who=None):
        """Taps each key, and returns the keypad as it is then."""
        for key in keys:
            (button,) = (button for button in keys_of(keypad) if button.custom_id.endswith(f" {key}"))
            keypad = answer_of(await (who or self.alice).click(keypad, custom_id=button.custom_id))
        return keypad

    async def tap_in(self, card, answer, who=None, label="Play"):
        keypad = await self.press(card, label, who)
        return await self.tap(keypad, keys_for(puzzle_in(keypad)[0], solver.read_answer(answer).expression), who)

    def now_of(self, message, channel=None):
        return next(later for later in (channel or self.channel).history() if later.id == message.id)

    async def submit(self, message, answer, who=None, label="Type"):
        form = await (who or self.alice).click(message, label=label)
        return answer_of(await (who or self.alice).submit_modal(form, {"answer": answer}))

    async def wait(self, until=None, **span):
        """Moves the bot's clock, then lets it post, edit and end rounds."""
        self.clock.now = until or self.clock.now + timedelta(**span)
        await self.env.advance_time(15.1)

    async def stay_up(self, until):
        """As if it had been running all along, so that the jump is not taken for an outage."""
        await self.db.connections.write(heartbeats.update().values(seen_at=until))
        await self.wait(until)

    async def restart(self, at=None):
        await self.env.bot.finish()
        self.clock.now = at or self.clock.now
        await self.env.restart_bot(await self.new_client())
        await self.env.advance_time(6)

    async def post(self):
        """Sets the daily up, and returns the post for TODAY."""
        await self.say("!setup 12:30 UTC", self.admin)
        await self.wait(minutes=30)
        return self.channel.last_message
