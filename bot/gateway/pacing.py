"""Keeps within Discord's global rate limit. discord.py only reacts once the limit has been broken."""

import asyncio
import time
from collections import deque

import aiohttp

# Requests bunch up on their way, so not all of the limit is used.
_USABLE_SHARE = 0.9
_BACKGROUND_SHARE = 0.6
_TIMER_RESOLUTION = 0.001


class Pacer:
    def __init__(self, per_second: float) -> None:
        self._allowed = max(1, int(per_second * _USABLE_SHARE))
        self._window = max(1.0, 1 / (per_second * _USABLE_SHARE))
        self._background_gap = 1 / (per_second * _BACKGROUND_SHARE)
        self._slots: deque[float] = deque()  # These are the times at which recent requests were or will be sent.
        self._background_at = 0.0

    async def take_slot(self) -> None:
        now = time.monotonic()
        slot = self._slots[-self._allowed] + self._window if self._count_recent(now) >= self._allowed else now
        self._slots.append(slot)
        if slot > now:
            await asyncio.sleep(slot - now)

    async def wait_for_background_slot(self) -> None:
        """Spaces out posts and edits, and delays them while replies are using most of the limit."""
        now = time.monotonic()
        self._background_at = max(self._background_at + self._background_gap, now)
        # A wait that is too short for a timer is carried over to the next turn.
        if self._background_at - now >= _TIMER_RESOLUTION:
            await asyncio.sleep(self._background_at - now)
        while self._count_recent(time.monotonic()) > self._allowed * _USABLE_SHARE:  # noqa: ASYNC110 - time frees slots
            await asyncio.sleep(self._background_gap)

    def _count_recent(self, now: float) -> int:
        while self._slots and self._slots[0] <= now - self._window:
            self._slots.popleft()
        return len(self._slots)


def build_pacing_hook(pacer: Pacer) -> aiohttp.TraceConfig:
    """Returns an aiohttp hook that delays each request until it has a slot. discord.py's retries are paced too."""

    async def wait_for_slot(_session: object, _context: object, request: aiohttp.TraceRequestStartParams) -> None:
        path = request.url.raw_path
        if "/interactions/" not in path and "/webhooks/" not in path:  # The global limit exempts these.
            await pacer.take_slot()

    trace = aiohttp.TraceConfig()
    trace.on_request_start.append(wait_for_slot)
    return trace
