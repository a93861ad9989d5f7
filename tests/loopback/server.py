"""The REST side: messages, buttons, nonces, rate limits, latency and injected faults."""

import asyncio
import itertools
import json
import time
from collections import Counter, defaultdict, deque
from contextlib import asynccontextmanager
from datetime import timedelta

import discord
from aiohttp import web

from bot.gateway.client import PERMISSIONS
from tests.loopback import payloads
from tests.loopback.gateway import TOKEN, Gateway, url_of

NONCE_LIFE = timedelta(minutes=2)
CAN_REMOVE = (PERMISSIONS | discord.Permissions(manage_messages=True)).value
GLOBAL_LIMIT = 50, 1
CHANNEL_LIMIT = 5, 5
NEW_MESSAGE, DEFERRED_MESSAGE, UPDATE, MODAL = 4, 5, 7, 9  # Kinds of response to an interaction.


class ClickRefused(Exception):
    """The message has no such button now, or it is disabled. A player sees "This interaction failed"."""


def reply(data, status=200, headers=None):
    """discord.py takes no charset after the content type."""
    headers = {"Content-Type": "application/json", "Via": "1.1 loopback", **(headers or {})}
    return web.Response(body=json.dumps(data).encode(), status=status, headers=headers)


def failure(status, code=0):
    return reply({"message": "Injected", "code": code}, status)


def too_many(seconds, *, is_global=False):
    return reply({"message": "You are being rate limited.", "retry_after": seconds, "global": is_global}, 429)


async def body_of(request):
    if request.content_type == "multipart/form-data":
        form = await request.post()
        return json.loads(form["payload_json"]) | {"files": len(form) - 1}
    return await request.json()


def update(message, body):
    payloads.trim_ids(body)
    message["content"] = body.get("content") or ""
    message["flags"] |= body.get("flags", 0)
    message |= {name: body[name] for name in ("components", "message_reference", "files") if name in body}
    return message


class Loopback:
    """`fault`, if set, is `async (request, proceed) -> response` and wraps each REST request."""

    def __init__(self, clock):
        self.clock = clock
        self.guilds = {}  # Each server's id, with the bot's permissions there.
        self.gateway = Gateway(self.guilds)
        self.messages = defaultdict(list)
        self.deleted = set()  # The ids of the people's messages that the bot has removed.
        self.requests = Counter()  # By method, path and status.
        self.limits_on = True
        self.latency = 0  # Seconds that Discord takes over each REST request.
        self.fault = None
        self.peak_per_second = 0
        self._windows = defaultdict(deque)
        self._nonces = {}
        self._originals = {}  # By each interaction's token, the message that its responses change.
        self._awaited = {}
        self._serial = itertools.count()

    def add_guilds(self, count, permissions=PERMISSIONS.value):
        ids = [(len(self.guilds) + n + 10**6) << 22 for n in range(count)]
        self.guilds.update(dict.fromkeys(ids, permissions))
        return ids

    def posts(self, guild_id):
        return [message for message in self.messages[guild_id] if "Daily Make 10" in payloads.text(message)]

    def answered(self, status):
        return sum(count for (_, _, given), count in self.requests.items() if given == status)

    def write(self, guild_id, user_id, text):
        """A person's message, to send, edit or pin."""
        return payloads.chat(self._snowflake(), guild_id, user_id, text)

    async def send(self, message):
        await self.gateway.dispatch(int(message["guild_id"]), "MESSAGE_CREATE", message)

    async def edit(self, message, text):
        message |= {"content": text, "edited_timestamp": self.clock().isoformat()}
        await self.gateway.dispatch(int(message["guild_id"]), "MESSAGE_UPDATE", message)

    async def pin(self, message):
        """Discord reports a pin as it does an edit, with the time of the last real edit."""
        message["pinned"] = True
        await self.gateway.dispatch(int(message["guild_id"]), "MESSAGE_UPDATE", message)

    async def chat(self, guild_id, user_id, text, patience=20):
        """Sends a message, and returns the text of the reply."""
        message = self.write(guild_id, user_id, text)
        return payloads.text(await self._exchange(message["id"], guild_id, "MESSAGE_CREATE", message, patience))

    async def slash(self, guild_id, user_id, name, patience=20, **options):
        interaction = payloads.slash(self._snowflake(), guild_id, user_id, self.guilds[guild_id], name, options)
        return payloads.text(await self._interact(interaction, patience))

    async def press(self, message, user_id, button_id, patience=20):
        """Returns the message or form that answers it. The bot is sent the message as it is now, not as it was seen."""
        if button_id not in payloads.button_ids(message):
            raise ClickRefused(button_id)
        guild_id = int(message["channel_id"])
        interaction = payloads.press(self._snowflake(), guild_id, user_id, self.guilds[guild_id], message, button_id)
        self._originals[interaction["token"]] = message
        return await self._interact(interaction, patience)

    async def submit(self, guild_id, user_id, form, typed, patience=20):
        interaction = payloads.submission(self._snowflake(), guild_id, user_id, self.guilds[guild_id], form, typed)
        return await self._interact(interaction, patience)

    async def _interact(self, interaction, patience):
        token, guild_id = interaction["token"], int(interaction["guild_id"])
        self._originals.setdefault(token, self._new_message(guild_id, {}))
        return await self._exchange(token, guild_id, "INTERACTION_CREATE", interaction, patience)

    async def _exchange(self, key, guild_id, event, data, patience):
        self._awaited[str(key)] = answer = asyncio.get_running_loop().create_future()
        try:
            async with asyncio.timeout(patience):
                await self.gateway.dispatch(guild_id, event, data)
                return await answer
        finally:
            del self._awaited[str(key)]

    def _deliver(self, key, content):
        if (answer := self._awaited.get(str(key))) and not answer.done():
            answer.set_result(content)

    def _snowflake(self):
        return discord.utils.time_snowflake(self.clock()) + next(self._serial) % (1 << 22)

    @asynccontextmanager
    async def serving(self, tls=None):
        """`tls` is a server's SSL context. Without one, it speaks plain HTTP."""

        def constant(data):
            async def handler(request):
                return reply(data(request))

            return handler

        limit = {"total": 1000, "remaining": 1000, "reset_after": 0, "max_concurrency": 1}
        app = web.Application(middlewares=[self._middleware])
        app.add_routes(
            [
                web.get("/gateway", self.gateway.handle),
                web.get("/api/users/@me", constant(lambda _: payloads.user(payloads.BOT_ID))),
                web.get("/api/oauth2/applications/@me", constant(lambda _: payloads.application())),
                web.get(
                    "/api/gateway/bot",
                    constant(lambda r: {"url": url_of(r), "shards": 1, "session_start_limit": limit}),
                ),
                web.get("/api/guilds/{id}", constant(lambda r: payloads.guild(int(r.match_info["id"]), 0))),
                web.put("/api/applications/{id}/commands", constant(lambda _: [])),
                web.post("/api/channels/{channel}/messages", self._create),
                web.get("/api/channels/{channel}/messages", self._history),
                web.patch("/api/channels/{channel}/messages/{message}", self._edit),
                web.delete("/api/channels/{channel}/messages/{message}", self._delete),
                web.post("/api/channels/{channel}/messages/bulk-delete", self._delete),
                web.post("/api/interactions/{id}/{token}/callback", self._callback),
                web.patch("/api/webhooks/{id}/{token}/messages/@original", self._edit_original),
                web.post("/api/webhooks/{id}/{token}", self._follow_up),
            ]
        )
        runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
        await runner.setup()
        await web.TCPSite(runner, "127.0.0.1", 0, backlog=1024, ssl_context=tls).start()
        self.port = runner.addresses[0][1]
        try:
            yield self
        finally:
            await runner.cleanup()

    @web.middleware
    async def _middleware(self, request, handler):
        if request.path == "/gateway":
            return await handler(request)

        async def proceed():
            if self.latency:
                await asyncio.sleep(self.latency)
            if "token" in request.match_info:  # Interactions carry no bot token, and have no global limit.
                return await handler(request)
            if request.headers.get("Authorization") != f"Bot {TOKEN}":
                return failure(401)
            return await (self._limited(request, handler) if self.limits_on else handler(request))

        try:
            response = await (self.fault(request, proceed) if self.fault else proceed())
        except ConnectionError:  # The bot was killed while sending.
            response = failure(400)
        self.requests[request.method, "token" if "token" in request.match_info else request.path, response.status] += 1
        return response

    async def _limited(self, request, handler):
        left, reset = self._spend("global", *GLOBAL_LIMIT)
        self.peak_per_second = max(self.peak_per_second, GLOBAL_LIMIT[0] - left)
        if left < 0:
            return too_many(reset, is_global=True)
        route = "bulk" if request.path.endswith("bulk-delete") else request.method
        left, reset = self._spend((route, request.match_info.get("channel", request.path)), *CHANNEL_LIMIT)
        response = too_many(reset) if left < 0 else await handler(request)
        figures = {"Limit": CHANNEL_LIMIT[0], "Remaining": max(left, 0), "Reset-After": reset, "Bucket": route}
        response.headers.update({f"X-RateLimit-{name}": str(value) for name, value in figures.items()})
        return response

    def _spend(self, bucket, allowed, seconds):
        """How many requests are left, below 0 if this is one too many, and when all are back."""
        now, window = time.monotonic(), self._windows[bucket]
        while window and window[0] <= now - seconds:
            window.popleft()
        left = allowed - len(window) - 1
        if left >= 0:
            window.append(now)
        return left, window[-1] + seconds - now

    async def _create(self, request):
        channel_id, body = int(request.match_info["channel"]), await body_of(request)
        if len(body.get("content") or "") > 2000 or len(str(body.get("nonce"))) > 25:
            return failure(400, 50035)
        sent_at, message = self._nonces.get(body["nonce"], (None, None))
        if not (message and body["enforce_nonce"] and self.clock() - sent_at < NONCE_LIFE):
            message = self._new_message(channel_id, body)
            self._nonces[body["nonce"]] = self.clock(), message
            self.messages[channel_id].append(message)
            self._deliver(body["nonce"], message)
        return reply(message)

    async def _history(self, request):
        channel_id = int(request.match_info["channel"])
        may_read = discord.Permissions(self.guilds[channel_id]).read_message_history
        later = [m for m in self.messages[channel_id] if may_read and int(m["id"]) > int(request.query["after"])]
        return reply(later[: int(request.query["limit"])][::-1])

    async def _edit(self, request):
        for message in self.messages[int(request.match_info["channel"])]:
            if message["id"] == request.match_info["message"]:
                return reply(update(message, await body_of(request)))
        return failure(404, 10008)

    async def _delete(self, request):
        is_one = request.method == "DELETE"
        self.deleted.update([request.match_info["message"]] if is_one else map(str, (await request.json())["messages"]))
        return web.Response(status=204)

    async def _callback(self, request):
        token, body = request.match_info["token"], await body_of(request)
        if body["type"] in (NEW_MESSAGE, DEFERRED_MESSAGE):
            self._originals[token] = self._new_message(self._originals[token]["channel_id"], body.get("data", {}))
        elif body["type"] == UPDATE:
            update(self._originals[token], body["data"])
        if body["type"] in (NEW_MESSAGE, UPDATE):
            self._deliver(token, self._originals[token])
        elif body["type"] == MODAL:
            payloads.trim_ids(body["data"])
            self._deliver(token, body["data"])
        return reply({"interaction": {"id": request.match_info["id"], "type": 2}})

    async def _edit_original(self, request):
        token = request.match_info["token"]
        message = update(self._originals[token], await body_of(request))
        self._deliver(token, message)
        return reply(message)

    async def _follow_up(self, request):
        token = request.match_info["token"]
        message = self._new_message(self._originals[token]["channel_id"], await body_of(request))
        self._deliver(token, message)
        return reply(message)

    def _new_message(self, channel_id, body):
        return update(payloads.message(self._snowflake(), channel_id, payloads.BOT_ID, "", flags=0), body)
