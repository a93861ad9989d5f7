"""The WebSocket side: sessions, shards, resuming, and the close codes for a bad token or intent."""

import json
from contextlib import suppress
from dataclasses import dataclass, field

from aiohttp import WSMsgType, web

from tests.loopback import payloads

TOKEN = "loopback.token.for-tests-only"
MESSAGE_CONTENT = 1 << 15


def url_of(request):
    return f"{'wss' if request.secure else 'ws'}://{request.host}/gateway"


@dataclass
class Session:
    socket: web.WebSocketResponse
    shard: list[int]
    intents: int
    sequence: int = 0
    missed: list = field(default_factory=list)

    def serves(self, guild_id):
        return (guild_id >> 22) % self.shard[1] == self.shard[0]

    async def dispatch(self, event, data):
        if self.socket.closed:
            self.missed = [*self.missed[-99:], (event, data)]
            return
        self.sequence += 1
        with suppress(ConnectionError):
            await self.socket.send_str(json.dumps({"op": 0, "t": event, "s": self.sequence, "d": data}))


class Gateway:
    def __init__(self, guilds):
        self.guilds = guilds
        self.sessions = []
        self.allows_content = True
        self.identifies = 0

    async def dispatch(self, guild_id, event, data):
        for session in self.sessions:
            if session.serves(guild_id):
                await session.dispatch(event, data)

    async def drop(self, code):
        for session in self.sessions:
            await session.socket.close(code=code)

    async def handle(self, request):
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        await socket.send_json({"op": 10, "d": {"heartbeat_interval": 41_250}})
        async for frame in socket:
            if frame.type is not WSMsgType.TEXT:
                break
            op, data = frame.json()["op"], frame.json()["d"]
            if op == 1:
                await socket.send_json({"op": 11})
            elif op == 2:
                await self._identify(socket, data, url_of(request))
            elif op == 8:
                members = list(map(payloads.member, data["user_ids"]))
                chunk = {"guild_id": data["guild_id"], "nonce": data["nonce"], "chunk_index": 0, "chunk_count": 1}
                await self.dispatch(int(data["guild_id"]), "GUILD_MEMBERS_CHUNK", chunk | {"members": members})
            elif op == 6:
                session = self.sessions[int(data["session_id"])]
                session.socket, missed, session.missed = socket, session.missed, []
                for event in [*missed, ("RESUMED", {})]:
                    await session.dispatch(*event)
        return socket

    async def _identify(self, socket, data, url):
        self.identifies += 1
        if data["token"] != TOKEN or (data["intents"] & MESSAGE_CONTENT and not self.allows_content):
            await socket.close(code=4014 if data["token"] == TOKEN else 4004)
            return
        session = Session(socket, data.get("shard", [0, 1]), data["intents"])
        served = list(filter(session.serves, self.guilds))
        ready = {
            "user": payloads.user(payloads.BOT_ID),
            "guilds": [{"id": str(guild_id), "unavailable": True} for guild_id in served],
            "session_id": str(len(self.sessions)),
            "resume_gateway_url": url,
            "shard": session.shard,
            "application": {"id": str(payloads.BOT_ID), "flags": 0},
        }
        self.sessions.append(session)
        await session.dispatch("READY", ready)
        for guild_id in served:
            await session.dispatch("GUILD_CREATE", payloads.guild(guild_id, self.guilds[guild_id]))
