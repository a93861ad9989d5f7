"""Settings, read once from the environment or `.env`."""

import re
from typing import Annotated, Literal, Self

from platformdirs import user_data_path
from pydantic import BeforeValidator, Field, SecretStr, ValidationError, field_validator, model_validator
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

from bot.errors import StartupError
from bot.shards import Shards

_QUOTED = re.compile(r"""(?:"([^"]*)"|'([^']*)'|“([^”]*)”)(?:\s+#.*)?""")


class Settings(BaseSettings):
    """Each description finishes the sentence "NAME must be …", which is the error message for a wrong value."""

    model_config = SettingsConfigDict(
        env_file=".env", env_file_encoding="utf-8-sig", env_ignore_empty=True, extra="ignore"
    )

    discord_token: SecretStr = Field(default=SecretStr(""), description="the bot's token")
    database_url: SecretStr = Field(
        default_factory=lambda: SecretStr(f"sqlite:///{user_data_path('make10', False) / 'make10.db'}"),
        description="a sqlite: or postgresql: URL",
    )
    privacy_url: str = Field(
        default="",
        pattern=r"^(https?://[\w-]+(\.[\w-]+)+(:[0-9]+)?([/?#][^\s<>]*)?)?$",
        max_length=300,
        description="a link such as https://example.com/privacy, of up to 300 characters",
    )
    contact: str = Field(
        default="",
        pattern=r"^[^\p{Cc}]*$",
        max_length=200,
        description="one line of up to 200 characters, such as an email address or a link",
    )
    search_workers: int = Field(default=2, ge=1, le=256, description="a whole number from 1 to 256")
    shard_count: int | None = Field(default=None, ge=1, le=99_999, description="a whole number from 1 to 99999")
    shard_ids: Annotated[list[int] | None, NoDecode] = Field(
        default=None, description="a list such as 0-3 or 0,2, with SHARD_COUNT set and above every id"
    )
    requests_per_second: int = Field(default=50, ge=1, le=10**9, description="a whole number, such as 50")
    metrics_port: int | None = Field(default=None, ge=1, le=65_535, description="a port from 1 to 65535")
    metrics_host: str = Field(
        default="127.0.0.1",
        pattern=r"^([\w-]{1,63}(\.[\w-]{1,63})*|[0-9a-fA-F]*:[0-9a-fA-F]*:[\w:.%]*)$",
        description="an address with no port, such as 127.0.0.1",
    )
    log_level: Annotated[Literal["DEBUG", "INFO", "WARNING", "ERROR"], BeforeValidator(str.upper)] = Field(
        default="INFO", description="DEBUG, INFO, WARNING or ERROR"
    )

    @model_validator(mode="before")
    @classmethod
    def _clean_values(cls, given: dict[str, object]) -> dict[str, object]:
        """`docker run --env-file` and cmd.exe's `set` pass quotes, spaces and comments on as part of a value."""
        values = {name: _strip_value(name, value) if isinstance(value, str) else value for name, value in given.items()}
        return {name: value for name, value in values.items() if value != ""}

    @field_validator("shard_ids", mode="before")
    @classmethod
    def _expand_ranges(cls, ids: object) -> object:
        if not isinstance(ids, str):
            return ids
        spans = [re.fullmatch(r"\s*(\d{1,5})\s*(?:-\s*(\d{1,5})\s*)?", span) for span in ids.split(",")]
        ranges = [range(int(span[1]), int(span[2] or span[1]) + 1) if span else range(0) for span in spans]
        if not all(ranges):
            raise ValueError
        return sorted(set().union(*ranges))

    @model_validator(mode="after")
    def _check_shard_ids(self) -> Self:
        if self.shard_ids is not None and not 0 <= max(self.shard_ids, default=-1) < (self.shard_count or 0):
            raise ValueError
        return self

    @property
    def shards(self) -> Shards:
        """The shards that this process serves: all of them, unless SHARD_IDS says otherwise."""
        return Shards(self.shard_count, tuple(self.shard_ids)) if self.shard_count and self.shard_ids else Shards()

    @property
    def token(self) -> str:
        return self.discord_token.get_secret_value().removeprefix("Bot ")


def _strip_value(name: str, value: str) -> str:
    """Removes quotes, outer spaces and a trailing comment."""
    if quoted := _QUOTED.fullmatch(value.strip()):
        return "".join(quoted.groups("")).strip()
    return (value if name == "contact" else re.sub(r"\s#.*", "", value)).strip()  # A contact may be a #channel.


def load_settings() -> Settings:
    try:
        return Settings()
    except ValidationError as error:
        # The error's own text repeats the values, which may be secrets. Only SHARD_IDS depends on another setting.
        names = dict.fromkeys(str(fault["loc"][0]) if fault["loc"] else "shard_ids" for fault in error.errors())
        rules = (f"{name.upper()} must be {Settings.model_fields[name].description}." for name in names)
        raise StartupError(" ".join(rules)) from None
    except UnicodeError:
        raise StartupError("Cannot read .env: save it as UTF-8.") from None
    except OSError as error:
        raise StartupError(f"Cannot read .env: {error.strerror}. Let this user read it.") from None
