"""DATABASE_URL: how it is read, and the one line that a wrong one gets."""

import socket
import uuid
from pathlib import Path
from urllib.parse import quote

import pytest
from hypothesis import given
from hypothesis import strategies as st
from sqlalchemy import make_url, text

from bot.errors import StartupError
from bot.storage.backend.address import parse_url, passwords_in
from bot.storage.backend.remedies import explain_open_failure
from bot.storage.database import open_database

psycopg = pytest.importorskip("psycopg")
conninfo_to_dict = pytest.importorskip("psycopg.conninfo").conninfo_to_dict

PLAIN = "postgresql://me:p%40ss@db.example/make10"


@pytest.mark.parametrize(
    "address",
    [
        PLAIN,
        "postgres://me.abcdef:pw@pooler.example:6543/postgres?sslmode=require&connect_timeout=10",
        "postgresql://me:pw@ep.example/db?sslmode=require&channel_binding=require&options=endpoint%3Dep",
        "postgresql://me:pw@one.example:5433,two.example,[::1]:5434/db?target_session_attrs=read-write",
        "postgresql://one.example,two.example/db",
        "postgresql:///make10?host=/var/run/postgresql",
        "postgresql://me@%2Fvar%2Frun%2Fpostgresql/make10",
        "postgresql://me:pw@/db?host=/cloudsql/project:region:instance",
        "postgresql://db.example:5432/db?user=me@server&password=a+b@c",
        "postgresql://me:pw@db.example/db?application_name=bot@home&sslrootcert=system",
        "postgresql://",
        "host=db.example port=5432 dbname=make10 password='a b'",
    ],
)
def test_what_libpq_reads_is_read_the_same(address):
    assert parse_url(address) == conninfo_to_dict(address)


@pytest.mark.parametrize(
    ("address", "query"),
    [
        (" postgresql+asyncpg://me:p@ss@db.example/make10 ", ""),
        (f"psql '{PLAIN}?sslmode=require'", "sslmode=require"),
        ("jdbc:postgresql://db.example/make10?user=me&password=p%40ss&ssl=true", "sslmode=require"),
        (f"{PLAIN}?pgbouncer=true&connection_limit=1&pool_timeout=0&schema=public&supa=base-pooler.x", ""),
        (f"{PLAIN}?ssl=true&sslmode=verify-full", "sslmode=verify-full"),
        (f"{PLAIN}?sslmode=no-verify&", "sslmode=require"),
        (f"{PLAIN}?sslmode=require&sslaccept=strict", "sslmode=verify-full&sslrootcert=system"),
    ],
)
def test_other_clients_dialects(address, query):
    assert parse_url(address) == conninfo_to_dict(f"{PLAIN}?{query}")
    assert passwords_in(address) == ["p@ss", "p%40ss"]


@given(st.text("ab1@/?#:&[],+! ", min_size=1), st.booleans(), st.sampled_from(["me", "me@server"]))
def test_a_password_is_read_whole_escaped_or_not(password, escaped, user):
    typed = quote(password, safe="") if escaped else password
    options = parse_url(f"postgresql://{user}:{typed}@db.example:5432/make10?application_name=a@b")
    assert [options[name] for name in ("user", "password", "host", "dbname")] == [
        user,
        password,
        "db.example",
        "make10",
    ]


def test_sqlite_paths():
    assert parse_url("sqlite:///~/make10.db") == Path.home() / "make10.db"
    assert parse_url(r"sqlite:///C:\Users\a b\make10.db") == Path(r"C:\Users\a b\make10.db")


async def refusal(address):
    with pytest.raises(StartupError) as raised:
        async with open_database(address):
            pass
    (line,) = str(raised.value).splitlines()
    assert "hunter" not in line
    return line


@pytest.mark.parametrize(
    ("address", "words"),
    [
        ("mysql://me:hunter2@127.0.0.1/db", "must look like"),
        ("postgresql://me:hunter2/db", "must look like"),
        ("host=127.0.0.1 hunter2", "must look like"),
        ("sqlite://make10.db", "must look like"),
        ("sqlite:///:memory:", "must look like"),
        ("postgresql://me:hunter2@127.0.0.1:99999/db", "from 1 to 65535"),
        ("postgresql://me:hunter2@127.0.0.1:{port}/db?sslmod=require", "remove sslmod"),
        ("postgresql://me:hunter2@127.0.0.1:{port}/db?sslmode=yes", "Correct that option"),
        ("postgresql://me:hunter2@127.0.0.1:{port}/db?connect_timeout=soon", "whole number"),
        ("postgresql://me:hunter2@127.0.0.1:{port}/db", "is running"),
        ("postgresql://me:hunter2@a..b/db", "host"),
        ("sqlite:///{folder}", "can write to"),
        ("sqlite:///{folder}/notes.txt/make10.db", "can write to"),
        ("sqlite:///{folder}/notes.txt", "Restore a backup"),
    ],
)
async def test_a_wrong_address_is_one_line(address, words, tmp_path):
    (tmp_path / "notes.txt").write_text("Not a database. " * 99)
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        assert words in await refusal(address.format(folder=tmp_path, port=closed.getsockname()[1]))


@pytest.fixture
def admin(postgres_url):
    with psycopg.connect(postgres_url, autocommit=True) as connection:
        yield connection


async def test_what_the_server_refuses_is_one_line(postgres_url, admin):
    url, user = make_url(postgres_url), f"user_{uuid.uuid4().hex}"
    as_user = url.set(username=user, password="hunter2").render_as_string(False)
    assert "createdb" in await refusal(postgres_url + "_missing")
    assert "user and password" in await refusal(as_user)
    assert "Create the schema" in await refusal(postgres_url + "?schema=missing")
    assert "primary" in await refusal(postgres_url + "?options=-c%20default_transaction_read_only%3Don")
    admin.execute(f"REVOKE CREATE ON SCHEMA public FROM PUBLIC; CREATE USER {user} PASSWORD 'hunter2'")
    try:
        assert "GRANT" in await refusal(as_user)
    finally:
        admin.execute(f"DROP USER {user}")


async def test_options_reach_the_server_and_a_dead_host_is_passed_over(postgres_url, admin):
    admin.execute('CREATE SCHEMA "My games"')
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        address = postgres_url.replace("@", f"@127.0.0.1:{closed.getsockname()[1]},")
        async with open_database(f"{address}?schema=My%20games&pgbouncer=true&connect_timeout=10") as db:
            assert await db.connections.read(text('SELECT count(*) FROM "My games".players')) == [(0,)]


def test_a_path_may_hold_any_kind_of_space():
    assert parse_url("sqlite:////home/山田\u3000太郎/a\xa0b.db") == Path("/home/山田\u3000太郎/a\xa0b.db")


def test_a_folder_that_is_a_file_is_not_taken_for_a_damaged_database():
    windows = FileExistsError("[WinError 183] Cannot create a file when that file already exists")
    assert "in a folder" in explain_open_failure(Path("a/b.db"), windows)
