from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Shards:
    """The shards that one process serves, out of `count`."""

    count: int = 1
    ids: tuple[int, ...] = (0,)

    def serves(self, guild_id: int | None) -> bool:
        """Whether this process serves that server. Discord sends DMs, which have no server, to shard 0."""
        return ((guild_id or 0) >> 22) % self.count in self.ids

    @property
    def share(self) -> float:
        """The fraction of all shards that this process serves."""
        return len(self.ids) / self.count
