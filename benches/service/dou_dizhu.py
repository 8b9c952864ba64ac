"""Playing a hand of Dou Dizhu over HTTP, and ways to choose its moves."""

import json
import os
import subprocess
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from client import Player
from rig import Json

PASS: Json = {"type": "pass"}
LEAST_BUY_IN_STAKES = 6


@dataclass
class Seat:
    player: Player
    table: Json
    # Every turn since the opening lead, as `cardroom bot` takes them.
    plays: list[str] = field(default_factory=list)

    @property
    def view(self) -> Json:
        view: Json = self.table["dou_dizhu"]
        return view

    def follow(self, table: Json) -> None:
        self.table = table
        for event in table["events"]:
            if event["type"] == "played" or (event["type"] == "passed" and self.plays):
                self.plays.append(ranks(event.get("cards", [])))

    async def hints(self, limit: int) -> list[Json]:
        path = f"/v1/sessions/{self.table['id']}/hints?limit={limit}"
        return list((await self.player.call("GET", path))["items"])


Tactic = Callable[[Seat], Awaitable[Json]]


def ranks(cards: list[str]) -> str:
    return "".join(sorted(card[0] for card in cards))


async def play_hand(player: Player, table: Json, tactic: Tactic) -> Json:
    seat = Seat(player, table)
    while seat.table["status"] in ("waiting", "active"):
        if "ready" in seat.table["allowed"]:
            seat.follow(await player.act(table, type="ready"))
        elif seat.table["seat"] in seat.table["to_act"]:
            seat.follow(await player.act(table, **await tactic(seat)))
        else:
            seat.follow(await player.long_poll(seat.table))
    return seat.table


def winnings_by_seat(table: Json) -> dict[int, int]:
    """What the caller won from each opponent in a finished hand, before any fee."""
    own, landlord = table["seat"], table["dou_dizhu"]["landlord"]
    nets = {each["seat"]: each["net"] for each in table["dou_dizhu"]["result"]["net"]}
    if own == landlord:
        return {seat: -net for seat, net in nets.items() if seat != own}
    return {landlord: nets[own]}


def bid_by_high_cards(seat: Seat) -> Json:
    """The engine protocol has no bidding, so this goes by twos and jokers, as people do."""
    points = min(3, sum(card[0] in "2BR" for card in seat.view["hand"]) - 1)
    highest = max((bid.get("points", 0) for bid in seat.view["bids"]), default=0)
    return {"type": "bid", "points": points} if points > highest else PASS


@contextmanager
def bot_tactic(binary: str, level: str) -> Iterator[Tactic]:
    """Plays as `cardroom bot` does, so it needs none of the server's hints."""
    command = [os.path.abspath(binary), "bot", f"--level={level}"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as bot:

        async def choose(seat: Seat) -> Json:
            if seat.view["phase"] != "playing":
                return bid_by_high_cards(seat) if "bid" in seat.table["allowed"] else PASS
            position = {
                "seat": (seat.table["seat"] - seat.view["landlord"]) % 3,
                "hand": ranks(seat.view["hand"]),
                "kitty": ranks(seat.view["kitty"]),
                "plays": seat.plays,
            }
            assert bot.stdin and bot.stdout
            print(json.dumps(position), file=bot.stdin, flush=True)
            play = json.loads(bot.stdout.readline())["play"]
            cards = [
                card
                for rank in set(play)
                for card in [own for own in seat.view["hand"] if own[0] == rank][: play.count(rank)]
            ]
            return {"type": "play", "cards": cards} if cards else PASS

        yield choose
