"""Runs background requests to Discord. Each has its own task, so one that fails or hangs delays no other."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Hashable
from datetime import datetime, timedelta

import discord

from bot.core.app import Clock
from bot.core.games import ChannelRefused
from bot.gateway.pacing import Pacer
from bot.gateway.sending import UNCERTAIN
from bot.storage.connection import Unavailable
from bot.workers import AlreadySearching, Busy

log = logging.getLogger(__name__)

_MOST_AT_ONCE = 500
_AT_ONCE = timedelta(seconds=5)
_SOON = timedelta(minutes=1)
# Discord blocks an address that collects too many refusals.
_AFTER_A_REFUSAL = timedelta(hours=1)


class Background:
    def __init__(self, pacer: Pacer, now: Clock) -> None:
        self._pacer = pacer
        self._now = now
        self.running: dict[Hashable, asyncio.Task[None]] = {}
        self._held: dict[Hashable, tuple[datetime, str]] = {}

    async def start(
        self, key: Hashable, what: str, task: Callable[[], Awaitable[None]], *, is_urgent: bool = False
    ) -> None:
        """Starts a task, unless it is already running or has failed recently. The caller is expected to ask again.

        People are waiting for an urgent task, so it is paced like a reply and is retried sooner.
        """
        # No hold is longer than `_AFTER_A_REFUSAL`, so one that seems longer was set before the clock went back.
        held = key in self._held and self._now() < self._held[key][0] <= self._now() + _AFTER_A_REFUSAL
        if held or key in self.running or (len(self.running) >= _MOST_AT_ONCE and not is_urgent):
            return
        if not is_urgent:
            await self._pacer.background_turn()
        self.running[key] = asyncio.create_task(self._run(key, what, task, _AT_ONCE if is_urgent else _SOON))

    def hold(self, key: Hashable, what: str, why: str, delay: timedelta = timedelta()) -> None:
        """Delays a task's next try and logs the cause, unless the cause is the same as last time."""
        if key not in self._held or self._held[key][1] != why:
            log.warning("Could not %s: %s", what, why)
        self._held[key] = self._now() + delay, why

    def tidy(self) -> None:
        self._held = {key: held for key, held in self._held.items() if self._now() < held[0] + _AFTER_A_REFUSAL}

    async def _run(self, key: Hashable, what: str, task: Callable[[], Awaitable[None]], retry: timedelta) -> None:
        try:
            await task()
        except (Unavailable, Busy, AlreadySearching, *UNCERTAIN) as error:
            self.hold(key, what, repr(error), retry)
        except (ChannelRefused, discord.HTTPException) as error:
            self.hold(key, what, str(error), _AFTER_A_REFUSAL)
        except Exception as error:
            log.exception("Failed to %s", what)
            self._held[key] = self._now() + _SOON, repr(error)
        finally:
            del self.running[key]
