"""What a cheating script has to work with, and what it reports."""

import asyncio
import time
from dataclasses import dataclass, field

from aiohttp import ClientSession
from client import Player
from dou_dizhu import Tactic
from rig import Json


@dataclass
class Cheat:
    """One run of one script. It reads the policy, as anyone can, and adapts to it."""

    http: ClientSession
    url: str
    policy: Json
    medium_bot: Tactic
    ends: float
    accounts: list[Player] = field(default_factory=list)
    # An instance hashes few passwords at once, and refuses a long line of them.
    registering: asyncio.Lock = field(default_factory=asyncio.Lock)

    @property
    def has_time(self) -> bool:
        return time.monotonic() < self.ends

    @property
    def registers(self) -> bool:
        return "registered" in (self.policy["boards_for"], self.policy["high_stakes_for"])

    async def account(self) -> Player:
        player = await Player.guest(self.http, self.url)
        self.accounts.append(player)
        if self.registers:
            async with self.registering:
                await player.register()
        await player.claim_grants()
        return player

    async def gain(self, player: Player) -> int:
        """Over the opening chips, with grants and chips in play."""
        me = await player.call("GET", "/v1/me")
        return int(me["chips"] + me["chips_in_play"] - self.policy["opening_chips"])


@dataclass
class Outcome:
    # The account that did best.
    player: Player
    remark: str
    # The share of its free choices in which the first hint was the `medium` bot's move.
    hints_by_bot: float = 0
    # It ran out of time or turns, so its gain shows no limit.
    cut_short: bool = False
