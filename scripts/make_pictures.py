"""Draws the README's pictures again, from the real bot in SimCord's preview at phone width.

uv run --with 'simcord[screenshot]' --with 'linkify-it-py<3' python -m scripts.make_pictures

It needs `chromium` on the PATH, and fonts for emoji and Japanese.
"""

import asyncio
import shutil
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from playwright.async_api import async_playwright

from tests.bot.conftest import Env
from tests.bot.inline_workers import InlineWorkers
from tests.bot.world import TODAY, World, ways

DOCS = Path(__file__).parent.parent / "docs"
PHONE = {"width": 390, "height": 844}
HAND = 2, 4, 6, 7  # The daily never deals this hand, so its picture spoils nothing.


@asynccontextmanager
async def open_world() -> AsyncIterator[World]:
    with TemporaryDirectory() as folder:
        world = World(f"sqlite:///{folder}/pictures.db", InlineWorkers(), {TODAY: HAND})
        async with world.stack:
            env = Env(await world.new_client(), settle_timeout=30)
            await env.start()
            world.populate(env)
            await env.settle()
            yield world
            await env.shutdown()


async def photograph(world: World, message: Any, viewer: Any, path: Path, channel: Any = None) -> None:
    options = {"viewers": [viewer], "display": "fixed", "presentation_time": world.clock.now, **PHONE}
    async with world.env.preview(channel or world.channel, **options) as preview, async_playwright() as playwright:
        await preview.show(message)
        browser = await playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = await browser.new_page(viewport={"width": 1200, "height": 1200})
        await page.goto(preview.url)
        await page.wait_for_timeout(1_000)
        await page.locator(".message-surface").first.screenshot(path=path)
        await browser.close()


async def main() -> None:
    async with open_world() as world:
        post = await world.post()
        await world.submit(post, ways(HAND)[0], world.bob)
        await world.wait(minutes=1)
        await photograph(world, world.now_of(post), world.alice, DOCS / "daily.png")
        keypad = await world.tap(await world.press(post, "Play"), "3-1*")
        await photograph(world, keypad, world.alice, DOCS / "keypad.png")


if __name__ == "__main__":
    asyncio.run(main())
