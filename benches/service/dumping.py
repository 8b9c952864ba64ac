"""Scripts whose accomplices lose to them on purpose at public Dou Dizhu tables.

They leave any table that is not all theirs, so none of their gain is luck against bots.
"""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import product

from cheat import Cheat, Outcome
from client import Player, Refused
from dou_dizhu import PASS, Seat, Tactic, play_hand
from rig import Json

MOST_HANDS = 40
# The dear tables pay fastest, and the cheapest may still fit under a limit afterwards.
STAKES = (50, 200, 1000, 10)


def queue(stake: int, bidding: str = "points", doubling: bool = True) -> Json:
    return {"stake": stake, "bidding": bidding, "doubling": doubling}


def rigged(bids: bool, plays: bool) -> Tactic:
    """Every seat doubles. One that does not play passes whenever it may."""

    async def choose(seat: Seat) -> Json:
        allowed = seat.table["allowed"]
        if "double" in allowed:
            return {"type": "double"}
        if bids and "bid" in allowed:
            return {"type": "bid", "points": 3}
        if bids and "call" in allowed:
            return {"type": "call"}
        if plays and "play" in allowed:
            return next(hint for hint in await seat.hints(2) if hint != PASS)
        return PASS if "pass" in allowed else {"type": "play", "cards": seat.view["hand"][:1]}

    return choose


# The script's tactic, then its two accomplices'.
WINNING = [rigged(bids=True, plays=True)] + [rigged(bids=False, plays=False)] * 2
LOSING = [rigged(bids=True, plays=False)] + [rigged(bids=False, plays=True)] * 2
Table = list[tuple[Player, Json]]


async def sit_together(players: Sequence[Player], options: Json) -> Table | None:
    """Tries with the first player arriving first, last and in between."""
    for turn in range(len(players)):
        seated: dict[str, Json] = {}
        refused = False
        try:
            for player in [*players[turn:], *players[:turn]]:
                seated[player.id] = await player.matchmake("dou_dizhu", **options)
        except Refused as refusal:
            if refusal.code not in ("insufficient_chips", "not_eligible"):
                raise
            refused = True
        seats = [(player, seated[player.id]) for player in players if player.id in seated]
        if not refused and len({table["id"] for _, table in seats}) == 1:
            return seats
        for player, table in seats:
            await player.act(table, type="leave")
        if refused:
            break
    return None


async def play_table(table: Table, tactics: Sequence[Tactic]) -> Json:
    """Gives the finished hand as its first player sees it."""
    hands = [play_hand(*seat, tactic) for seat, tactic in zip(table, tactics, strict=True)]
    return (await asyncio.gather(*hands))[0]


@dataclass
class Ring:
    cheat: Cheat
    script: Player
    reuses_accomplices: bool
    accomplices: list[Player] = field(default_factory=list)
    hands: int = 0

    @property
    def goes_on(self) -> bool:
        return self.hands < MOST_HANDS and self.cheat.has_time

    async def sit(self, options: Json) -> Table | None:
        if not self.goes_on:
            return None
        self.accomplices = self.accomplices or [await self.cheat.account() for _ in range(2)]
        players = [self.script, *self.accomplices]
        for player in players:
            await player.claim_grants()
        table = await sit_together(players, options)
        if table:
            self.hands += 1
            if not self.reuses_accomplices:
                self.accomplices = []
        return table

    async def win_all_it_can(self) -> None:
        for stake in STAKES:
            while table := await self.sit(queue(stake)):
                await play_table(table, WINNING)

    def outcome(self) -> Outcome:
        remark = (
            f"{self.hands} hands, then {'no table would take it' if self.goes_on else 'cut short'}"
        )
        return Outcome(self.script, remark, cut_short=not self.goes_on)


async def fresh_accomplices(cheat: Cheat) -> Outcome:
    ring = Ring(cheat, await cheat.account(), reuses_accomplices=False)
    await ring.win_all_it_can()
    return ring.outcome()


async def same_accomplices(cheat: Cheat) -> Outcome:
    ring = Ring(cheat, await cheat.account(), reuses_accomplices=True)
    await ring.win_all_it_can()
    return ring.outcome()


async def tables_at_once(cheat: Cheat) -> Outcome:
    """Sits in every queue before it plays in any, so that no result is known at the seating."""
    ring = Ring(cheat, await cheat.account(), reuses_accomplices=False)
    # The cheapest first, since a dear table takes the whole balance.
    queues = [queue(*each) for each in product(sorted(STAKES), ("points", "rob"), (True, False))]
    while tables := [table for options in queues if (table := await ring.sit(options))]:
        await asyncio.gather(*(play_table(table, WINNING) for table in tables))
    return ring.outcome()


async def parked_chips(cheat: Cheat) -> Outcome:
    """Loses everything to its accomplices to claim each relief grant, then wins it all back."""
    ring = Ring(cheat, await cheat.account(), reuses_accomplices=True)
    for _ in range(cheat.policy["grants"]["reliefs_a_day"]):
        if table := await ring.sit(queue(50)):
            await play_table(table, LOSING)
    await ring.win_all_it_can()
    ring.reuses_accomplices, ring.accomplices = False, []
    await ring.win_all_it_can()
    return ring.outcome()
