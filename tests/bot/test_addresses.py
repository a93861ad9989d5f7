import pytest

from bot.storage.address import parse_url, passwords_in


@pytest.mark.parametrize(
    "address",
    [
        "postgres://me:p%40ss@db.example/make10?sslmode=require",
        "postgresql://me:p@ss@db.example/make10?sslmode=require&channel_binding=require",
        " postgresql+asyncpg://me:p%40ss@db.example/make10?sslmode=require ",
    ],
)
def test_addresses_as_providers_write_them(address):
    assert parse_url(address).render_as_string(False) == "postgresql://me:p%40ss@db.example/make10?sslmode=require"
    assert passwords_in(address) == ["p@ss", "p%40ss"]


def test_no_part_of_an_unescaped_password_is_taken_for_anything_else():
    url = parse_url("postgresql://me:a@b/c?d#e:f@db.example:5432/make10")
    assert (url.password, url.host, url.database) == ("a@b/c?d#e:f", "db.example", "make10")
