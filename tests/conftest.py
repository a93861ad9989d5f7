import asyncio
import gc
import os
import shutil
import sys
import time
import uuid
from concurrent.futures import ThreadPoolExecutor
from random import Random
from types import SimpleNamespace

import pytest
from hypothesis import settings
from sqlalchemy import make_url

from bot.core.app import App
from bot.storage.backend import sqlite
from bot.storage.database import open_database
from solver import errors
from tests.bot.inline_workers import InlineWorkers
from tests.bot.world import Clock, deal_known_hands

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=150)
settings.load_profile("seeded")

if sys.platform == "win32":
    # The loop that `make10` uses there. It starts no subprocesses, and the live tests need POSIX signals besides.
    asyncio.set_event_loop_policy(asyncio.WindowsSelectorEventLoopPolicy())
    collect_ignore = ["live"]


def pytest_collection_finish():
    """As in the running bot, the collector need not keep scanning all that was imported."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture(scope="session")
def workers():
    """Shared, so that what one test has had solved or drawn is remembered for the next."""
    return InlineWorkers()


@pytest.fixture(scope="session", autouse=True)
def deadlines_count_processor_time():
    """So that a busy machine cannot make a search give up."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(errors, "time", SimpleNamespace(monotonic=time.process_time, process_time=time.process_time))
        yield


@pytest.fixture(autouse=True)
def commits_skip_the_disk(monkeypatch):
    """No test cuts the power. The bots of the live tests, which do get killed, are not patched."""
    monkeypatch.setattr(sqlite, "_SYNCHRONOUS", "OFF")


@pytest.fixture(scope="session")
def empty_database(tmp_path_factory):
    """Migrated once, since that would otherwise be most of a short test's time."""
    path = tmp_path_factory.mktemp("empty") / "make10.db"

    async def migrate():
        async with open_database(f"sqlite:///{path}"):
            pass

    with ThreadPoolExecutor() as thread:  # Away from any test's event loop.
        thread.submit(asyncio.run, migrate()).result()
    return path


@pytest.fixture
def sqlite_url(tmp_path, empty_database):
    return f"sqlite:///{shutil.copy(empty_database, tmp_path)}"


@pytest.fixture
def postgres_url():
    """A new, empty database on the server that TEST_POSTGRES_URL names."""
    if not (server := os.environ.get("TEST_POSTGRES_URL")):
        pytest.skip("TEST_POSTGRES_URL is not set")
    import psycopg  # The other tests run on platforms that have no wheel for it.

    name = f"test_{uuid.uuid4().hex}"
    with psycopg.connect(server, autocommit=True) as admin:
        admin.execute(f"CREATE DATABASE {name}")
        yield make_url(server).set(database=name).render_as_string(hide_password=False)
        admin.execute(f"DROP DATABASE {name} WITH (FORCE)")


@pytest.fixture
def pgbouncer_url(request):
    """The same, through the PgBouncer that TEST_PGBOUNCER_URL names. It must pool every database of that server."""
    if not (pooler := os.environ.get("TEST_PGBOUNCER_URL")):
        pytest.skip("TEST_PGBOUNCER_URL is not set")
    name = make_url(request.getfixturevalue("postgres_url")).database
    return make_url(pooler).set(database=name).render_as_string(hide_password=False)


@pytest.fixture(params=["sqlite", "postgres", "pgbouncer"])
def database_url(request):
    return request.getfixturevalue(f"{request.param}_url")


@pytest.fixture
async def app(sqlite_url, workers):
    async with open_database(sqlite_url) as db:
        await deal_known_hands(db)
        yield App(db, workers, Clock(), Random(10))
