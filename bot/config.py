"""Settings, read once from the environment or `.env`."""

import os
from typing import Annotated, Literal, Self

from platformdirs import user_data_path
from pydantic import BeforeValidator, Field, SecretStr, ValidationError, field_validator, model_validator
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

from bot.errors import StartupError
from bot.shards import Shards


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_file=".env", env_file_encoding="utf-8-sig", env_ignore_empty=True, extra="ignore"
    )

    discord_token: SecretStr = SecretStr("")
    database_url: SecretStr = Field(
        default_factory=lambda: SecretStr(f"sqlite:///{user_data_path('make10', False) / 'make10.db'}")
    )
    search_workers: int = Field(default=min(4, max(2, (os.cpu_count() or 1) - 1)), ge=1)
    shard_count: int | None = Field(default=None, ge=1)
    shard_ids: Annotated[list[int] | None, NoDecode] = None
    requests_per_second: int = Field(default=50, ge=1)
    metrics_port: int | None = Field(default=None, ge=1, le=65_535)
    metrics_host: str = "127.0.0.1"
    log_level: Annotated[Literal["DEBUG", "INFO", "WARNING", "ERROR"], BeforeValidator(str.upper)] = "INFO"

    @field_validator("shard_ids", mode="before")
    @classmethod
    def _expand_ranges(cls, ids: object) -> object:
        if not isinstance(ids, str):
            return ids
        spans = [span.split("-") for span in ids.split(",")]
        return sorted({n for span in spans for n in range(int(span[0]), int(span[-1]) + 1)})

    @model_validator(mode="after")
    def _shards_exist(self) -> Self:
        if self.shard_ids is not None and not 0 <= max(self.shard_ids, default=-1) < (self.shard_count or 0):
            raise ValueError("SHARD_IDS needs SHARD_COUNT, and each id must be below it")
        return self

    @property
    def shards(self) -> Shards:
        """This process's part of the servers: all of them, unless SHARD_IDS says otherwise."""
        return Shards(self.shard_count, tuple(self.shard_ids)) if self.shard_count and self.shard_ids else Shards()

    @property
    def token(self) -> str:
        return self.discord_token.get_secret_value().strip().removeprefix("Bot ")


def load_settings() -> Settings:
    try:
        return Settings()
    except ValidationError as error:
        # The error's own text repeats the values, which may be secrets.
        faults = (" ".join([*(str(name).upper() for name in f["loc"]), f["msg"]]) for f in error.errors())
        raise StartupError(f"Bad setting: {'; '.join(faults)}") from None
    except UnicodeError:
        raise StartupError("Cannot read .env: save it as UTF-8.") from None
