"""An honest player's ordinary day, and their record of what it came to."""

import asyncio
import random
from collections import Counter
from collections.abc import Awaitable
from dataclasses import dataclass, field
from functools import partial

from client import Player, Refused
from dou_dizhu import LEAST_BUY_IN_STAKES, Tactic, play_hand, winnings_by_seat
from memory import Recall, ms_per_flip
from rig import Json

ROUNDS_A_SITTING = 20
BETS = (10, 20, 30, 40, 50)
POLICY_REFUSALS = ("daily_limit_reached", "not_eligible")


@dataclass(frozen=True)
class Day:
    hands_at_10: int = 30
    hands_at_50: int = 3
    public_share: float = 0.5
    san_gong_rounds: int = 100
    memory_games: int = 10


@dataclass
class HonestPlayer:
    player: Player
    tactic: Tactic
    limits_met: set[str] = field(default_factory=set)
    won_from: Counter[str] = field(default_factory=Counter)
    # These three are the highest that the day reached, since a limit applies at every moment.
    most_from_players: int = 0
    most_from_one: int = 0
    winnings_left: list[int] = field(default_factory=list)
    paces_ms: list[float] = field(default_factory=list)
    public_hands: int = 0
    games_too_dear: int = 0

    async def live(self, day: Day) -> None:
        await asyncio.gather(self.play_for_chips(day), self.play_memory(day.memory_games))

    async def play_for_chips(self, day: Day) -> None:
        stakes = [10] * day.hands_at_10 + [50] * day.hands_at_50
        games = [partial(self.hand, stake, random.random() < day.public_share) for stake in stakes]
        for played in range(0, day.san_gong_rounds, ROUNDS_A_SITTING):
            games.append(partial(self.sitting, min(ROUNDS_A_SITTING, day.san_gong_rounds - played)))
        random.shuffle(games)
        for game in games:
            await self.noting_refusals(game())

    async def noting_refusals(self, game: Awaitable[None]) -> None:
        try:
            await game
        except Refused as refusal:
            if refusal.code not in POLICY_REFUSALS:
                raise
            self.limits_met.add(refusal.code)

    def note(self, table: Json) -> None:
        if not table["ranked"]:
            self.limits_met.add(table["unranked_because"])
        if "winnings_left" in table:
            self.winnings_left.append(table["winnings_left"])

    async def hand(self, stake: int, public: bool) -> None:
        if await self.player.claim_grants() < LEAST_BUY_IN_STAKES * stake:
            self.games_too_dear += 1
            return
        sit = self.player.matchmake if public else self.player.create
        table = await play_hand(self.player, await sit("dou_dizhu", stake=stake), self.tactic)
        self.note(table)
        self.public_hands += public
        humans = {seat["seat"]: seat["player_id"] for seat in table["seats"] if "bot" not in seat}
        for seat, chips in winnings_by_seat(table).items():
            if seat in humans:
                self.won_from[humans[seat]] += chips
        self.most_from_players = max(self.most_from_players, self.won_from.total())
        self.most_from_one = max([self.most_from_one, *self.won_from.values()])

    async def sitting(self, rounds: int) -> None:
        table = await self.player.create("san_gong")
        try:
            for _ in range(rounds):
                bet = random.choice(BETS)
                if table["chips"] < bet and await self.player.claim_grants() < bet:
                    self.games_too_dear += 1
                    return
                table = await self.player.act(table, type="bet", amount=bet)
                self.note(table)
        finally:
            await self.player.act(table, type="leave")

    async def play_memory(self, games: int) -> None:
        """At the pace of a quick person, since the limit is on speed."""
        chance, seconds_a_flip = random.uniform(0.6, 0.95), random.uniform(0.4, 0.5)
        for _ in range(games):
            table, recall = await self.player.create("memory"), Recall(chance)
            while table["status"] == "active":
                await asyncio.sleep(seconds_a_flip * random.uniform(0.5, 1.5))
                index = recall.next_flip(table["memory"])
                table = await self.player.act(table, type="flip", index=index)
                recall.see(table["memory"], index)
            self.note(table)
            self.paces_ms.append(
                ms_per_flip(table["memory"]["moves"], table["memory"]["elapsed_ms"])
            )


async def live_a_day(guests: list[Player], tactics: list[Tactic], day: Day) -> list[HonestPlayer]:
    # One at a time, since an instance hashes few passwords at once.
    for guest in guests:
        await guest.register()
    players = [HonestPlayer(guest, random.choice(tactics)) for guest in guests]
    await asyncio.gather(*(player.live(day) for player in players))
    return players
