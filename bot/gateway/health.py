"""The optional endpoint: /health for a supervisor, and /metrics for Prometheus."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from datetime import timedelta

from aiohttp import web
from prometheus_client import (
    CONTENT_TYPE_LATEST,
    CollectorRegistry,
    Gauge,
    Histogram,
    ProcessCollector,
    generate_latest,
)

from bot.errors import StartupError
from bot.gateway.client import Make10Client

_LONGEST_SILENCE = timedelta(minutes=3)
_BUCKETS = (0.001, 0.005, 0.025, 0.1, 0.5, 2.5, 10)


def is_healthy(client: Make10Client) -> bool:
    """Whether every shard is connected and a heartbeat was stored in the database recently."""
    connected = client.is_ready() and not any(shard.is_closed() for shard in client.shards.values())
    return connected and client.app.now() - client.schedule.last_heartbeat < _LONGEST_SILENCE


def _build_registry(client: Make10Client) -> CollectorRegistry:
    registry, app = CollectorRegistry(), client.app
    ProcessCollector(registry=registry)
    times = Histogram(
        "make10_request_seconds",
        "Time to work out a reply",
        ["request", "outcome"],
        registry=registry,
        buckets=_BUCKETS,
    )
    app.record_request = lambda request, outcome, seconds: times.labels(request, outcome).observe(seconds)
    for name, meaning, read in [
        ("healthy", "1 if /health answers 200", lambda: is_healthy(client)),
        ("servers", "Servers on this process's shards", lambda: len(client.guilds)),
        ("quick_jobs", "Small jobs running or queued", lambda: app.workers.quick.jobs),
        ("heavy_jobs", "Big searches running or queued", lambda: app.workers.heavy.jobs),
    ]:
        Gauge(f"make10_{name}", meaning, registry=registry).set_function(read)
    return registry


@asynccontextmanager
async def serving_health(client: Make10Client, host: str, port: int) -> AsyncIterator[None]:
    registry = _build_registry(client)

    async def health(_: web.Request) -> web.Response:
        return web.Response(text="ok\n") if is_healthy(client) else web.Response(text="not ready\n", status=503)

    async def metrics(_: web.Request) -> web.Response:
        return web.Response(body=generate_latest(registry), headers={"Content-Type": CONTENT_TYPE_LATEST})

    site = web.Application()
    site.add_routes([web.get("/health", health), web.get("/metrics", metrics)])
    runner = web.AppRunner(site, access_log=None)
    await runner.setup()
    try:
        try:
            await web.TCPSite(runner, host, port).start()
        except OSError as error:
            raise StartupError(
                f"Cannot listen on METRICS_PORT: {error}. Choose a free port, or check METRICS_HOST."
            ) from None
        yield
    finally:
        await runner.cleanup()
