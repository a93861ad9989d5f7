"""Reads DATABASE_URL, as libpq and the hosting providers write it. No error here repeats a password."""

import re
from importlib import import_module
from pathlib import Path
from urllib.parse import quote, unquote

from sqlalchemy import exc, make_url

from bot.errors import StartupError

# A SQLite file, or libpq's connection keywords.
Address = Path | dict[str, str]

_EXPECTED_FORM = "DATABASE_URL must look like sqlite:///make10.db or postgresql://user:password@host:5432/name"
_HOST = r"(?:\[([\w:.%]+)\]|([\w.%-]*))(?::([0-9]*))?"
# People paste passwords unescaped, so the login ends at the first @ after which all the rest makes sense.
_URL = re.compile(
    r"(?:jdbc:)?(?i:postgres(?:ql)?)(?:\+\w+)?://(?:(?P<user>[^:]*?)(?::(?P<password>.*?))?@)??"
    rf"(?P<hosts>{_HOST}(?:,{_HOST})*)(?:/(?P<dbname>[^@?]*))?(?:\?(?P<query>(?:\w+=[^&]*(?:&+|$))*))?"
)
# These options tune the pools of other clients, or tell a provider who is calling.
_IGNORED_OPTIONS = {
    *("pgbouncer", "connection_limit", "pool_timeout", "socket_timeout", "max_idle_connection_lifetime"),
    *("max_connection_lifetime", "statement_cache_size", "prepared_statement_cache_size", "preparethreshold"),
    *("pool_mode", "pool_max_conns", "pool_min_conns", "supa", "workaround", "uselibpqcompat"),
}
_SSL_MODES = {
    **dict.fromkeys(["true", "1", "no-verify", "accept_invalid_certs"], "require"),
    **dict.fromkeys(["false", "0"], "disable"),
}


def parse_url(text: str) -> Address:
    # A provider's Copy button often gives a whole command: psql 'postgresql://…'.
    text = re.sub(r"""^psql\s+(['"]?)(.*)\1$""", r"\2", text.strip())
    if text.startswith("sqlite"):
        return _parse_sqlite_url(text)
    url = _URL.fullmatch(text)
    if not url and not re.match(r"\w+\s*=", text):
        raise StartupError(_EXPECTED_FORM)
    _require_psycopg()
    options = _translate_for_libpq(_read_url_options(url) if url else _parse_keywords(text))
    for port in filter(None, options.get("port", "").split(",")):
        if not re.fullmatch("[0-9]{1,5}", port) or not 0 < int(port) < 2**16:
            raise StartupError("The port in DATABASE_URL must be from 1 to 65535. PostgreSQL's usual one is 5432.")
    if not re.fullmatch("-?[0-9]{1,6}", options.get("connect_timeout", "0")):
        raise StartupError("connect_timeout in DATABASE_URL must be a whole number of seconds.")
    return options


def passwords_in(text: str) -> list[str]:
    """The URL's passwords, both plain and escaped, so that the log can redact them."""
    address = parse_url(text)
    passwords = [] if isinstance(address, Path) else [v for k, v in address.items() if re.search("password|secret", k)]
    return passwords + [quote(password, safe="") for password in passwords]


def _require_psycopg() -> None:
    """SQLite's users need not install psycopg, so this module imports it only inside functions."""
    try:
        import_module("psycopg")
    except ImportError:
        raise StartupError("PostgreSQL needs its driver. Add --extra postgres after `uv run`.") from None


def _parse_sqlite_url(text: str) -> Path:
    try:
        url = make_url(text)
        if url.database and url.database != ":memory:" and not url.host and not re.search(r"[\0-\x1f]", url.database):
            return Path(url.database).expanduser()
    except (exc.ArgumentError, ValueError, RuntimeError):
        pass
    raise StartupError(_EXPECTED_FORM)


def _read_url_options(url: re.Match[str]) -> dict[str, str]:
    hosts = [found for host in url["hosts"].split(",") if (found := re.fullmatch(_HOST, host))]
    options = {
        **{name: url[name] or "" for name in ("user", "password", "dbname")},
        "host": ",".join(host[1] or host[2] for host in hosts),
        "port": ",".join(host[3] or "" for host in hosts),
        **{name.lower(): value for name, value in re.findall(r"(\w+)=([^&]*)", url["query"] or "")},
    }
    return {name: _unescape(value) for name, value in options.items() if value}


def _unescape(value: str) -> str:
    try:
        return unquote(value, errors="strict")
    except UnicodeError:
        return value  # The % was part of the password, and not an escape.


def _parse_keywords(text: str) -> dict[str, str]:
    """Parses libpq's other form of address: `host=localhost dbname=make10`."""
    from psycopg import ProgrammingError, conninfo

    try:
        return {name: str(value) for name, value in conninfo.conninfo_to_dict(text).items()}
    except ProgrammingError:
        raise StartupError(_EXPECTED_FORM) from None


def _translate_for_libpq(given: dict[str, str]) -> dict[str, str]:
    """Rewrites other clients' options as libpq's. For example, `ssl=true` becomes `sslmode=require`."""
    from psycopg import pq

    known = {option.keyword.decode() for option in pq.Conninfo.get_defaults()}
    options = {name: value for name, value in given.items() if name in known}
    for name, value in given.items():
        if name == "sslaccept" and value == "strict":
            options["sslmode"] = "verify-full"
            options.setdefault("sslrootcert", "system")
        elif name in ("ssl", "sslaccept"):
            options.setdefault("sslmode", value)
        elif name in ("schema", "currentschema", "search_path"):
            if value != "public":  # The default needs no option, which a pooler might refuse.
                path = re.sub(r"[\\\s]", r"\\\g<0>", f'"{value}"' if name == "schema" else value)
                options["options"] = f"{options.get('options', '')} -c search_path={path}".strip()
        elif name not in known | _IGNORED_OPTIONS:
            raise StartupError(f"DATABASE_URL has an option that PostgreSQL does not know. Correct or remove {name}.")
    if mode := options.get("sslmode", "").lower():
        options["sslmode"] = _SSL_MODES.get(mode, mode)
    return options
