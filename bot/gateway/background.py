"""Runs background requests to Discord. Each has its own task, so one that fails or hangs delays no other."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Hashable
from datetime import datetime, timedelta

import discord

from bot.core.app import Clock
from bot.core.games import ChannelRefused, ChannelUnavailable
from bot.gateway.pacing import Pacer
from bot.gateway.sending import TRANSIENT_ERRORS
from bot.storage.backend.connection import Unavailable
from bot.workers import AlreadySearching, Busy

log = logging.getLogger(__name__)

_MAX_RUNNING = 500
_URGENT_RETRY = timedelta(seconds=5)
_NORMAL_RETRY = timedelta(minutes=1)
# Discord blocks an address that collects too many refusals.
_REFUSED_RETRY = timedelta(hours=1)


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
        # No hold is longer than `_REFUSED_RETRY`, so one that seems longer was set before the clock went back.
        held = key in self._held and self._now() < self._held[key][0] <= self._now() + _REFUSED_RETRY
        if held or key in self.running or (len(self.running) >= _MAX_RUNNING and not is_urgent):
            return
        if not is_urgent:
            await self._pacer.wait_for_background_slot()
        retry = _URGENT_RETRY if is_urgent else _NORMAL_RETRY
        self.running[key] = asyncio.create_task(self._run(key, what, task, retry))

    def hold(self, key: Hashable, what: str, why: str, delay: timedelta = timedelta()) -> None:
        """Delays a task's next try and logs the cause, unless the cause is the same as last time."""
        if key not in self._held or self._held[key][1] != why:
            log.warning("Could not %s: %s", what, why)
        self._held[key] = self._now() + delay, why

    def tidy(self) -> None:
        self._held = {key: held for key, held in self._held.items() if self._now() < held[0] + _REFUSED_RETRY}

    async def _run(self, key: Hashable, what: str, task: Callable[[], Awaitable[None]], retry: timedelta) -> None:
        try:
            await task()
        except (Unavailable, Busy, AlreadySearching, ChannelUnavailable, *TRANSIENT_ERRORS) as error:
            self.hold(key, what, repr(error), retry)
        except (ChannelRefused, discord.HTTPException) as error:
            self.hold(key, what, str(error), retry if retry == _URGENT_RETRY else _REFUSED_RETRY)
        except Exception as error:
            log.exception("Failed to %s", what)
            self._held[key] = self._now() + _NORMAL_RETRY, repr(error)
        finally:
            del self.running[key]
