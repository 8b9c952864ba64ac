#!/usr/bin/env python3
"""The review of Dou Dizhu: its speed, its calibration, and whether it finds a thrown game."""

import asyncio
import random
import time
from collections.abc import Callable
from dataclasses import dataclass
from statistics import mean, median, quantiles

from aiohttp import ClientSession
from client import Player
from dou_dizhu import PASS, Seat, Tactic, play_hand
from rig import Json, arguments, conclude, serve

MOST_SECONDS = 1.0
MOST_BRIER = 0.20
LEAST_RATIO = 2.0
BINS = 10


@dataclass
class Reviewed:
    review: Json
    winner: str
    seconds: float

    def forecasts(self, side: str | None = None) -> list[tuple[float, bool]]:
        """Each turn's chance for its mover's side, and whether that side went on to win."""
        sides = [seat["side"] for seat in self.review["seats"]]
        return [
            (turn["win_permille"] / 1000, sides[turn["seat"]] == self.winner)
            for turn in self.review["turns"]
            if side in (None, sides[turn["seat"]])
        ]

    def given_away(self) -> int:
        return int(self.review["seats"][0]["given_away_permille"])


async def honest(seat: Seat) -> Json:
    """The first hint is the `medium` bot's choice."""
    return (await seat.hints(1))[0]


def thrower(pick: Callable[[list[Json]], Json]) -> Tactic:
    """Bids honestly, so that it plays the same kind of hand as the honest seat."""

    async def choose(seat: Seat) -> Json:
        hints = await seat.hints(100)
        return pick(hints) if seat.view["phase"] == "playing" else hints[0]

    return choose


THROWERS = {
    "takes the last hint": thrower(lambda hints: hints[-1]),
    "plays at random": thrower(random.choice),
    "passes whenever it can": thrower(lambda hints: PASS if PASS in hints else hints[0]),
}


async def review_games(http: ClientSession, url: str, tactic: Tactic, count: int) -> list[Reviewed]:
    reviewed = []
    for _ in range(count):
        player = await Player.guest(http, url)
        table = await play_hand(player, await player.create("dou_dizhu"), tactic)
        started = time.perf_counter()
        review = await player.call("GET", f"/v1/sessions/{table['id']}/review")
        seconds = time.perf_counter() - started
        reviewed.append(Reviewed(review, table["dou_dizhu"]["result"]["winner"], seconds))
    return reviewed


def print_calibration(forecasts: list[tuple[float, bool]]) -> None:
    print("chance given    turns   mean given   won")
    for number in range(BINS):
        held = [each for each in forecasts if min(int(each[0] * BINS), BINS - 1) == number]
        if held:
            given, won = (mean(column) for column in zip(*held, strict=True))
            span = f"{number / BINS:.1f} to {(number + 1) / BINS:.1f}"
            print(f"{span}   {len(held):8}   {given:10.2f}   {won:.2f}")


async def measure(url: str, games: int, thrown_games: int) -> list[str]:
    missed = []
    async with ClientSession() as http:
        everything = played = await review_games(http, url, honest, games)
        forecasts = [forecast for game in played for forecast in game.forecasts()]
        brier = mean((chance - won) ** 2 for chance, won in forecasts)
        print_calibration(forecasts)
        for side in ("landlord", "peasants"):
            own = [forecast for game in played for forecast in game.forecasts(side)]
            given, won = (mean(column) for column in zip(*own, strict=True))
            print(f"the {side}: {given:.2f} given, {won:.2f} won")
        print(f"Brier score: {brier:.3f} over {len(forecasts)} turns of {games} games")
        if brier > MOST_BRIER:
            missed.append(f"a Brier score of {MOST_BRIER}")

        fair = mean(game.given_away() for game in played)
        print(f"an honest seat gives away {fair:.0f} thousandths a game")
        for way, tactic in THROWERS.items():
            thrown = await review_games(http, url, tactic, thrown_games)
            everything = everything + thrown
            given = mean(game.given_away() for game in thrown)
            print(f"a seat that {way} gives away {given:.0f}: {given / fair:.1f} times as much")
            if given <= LEAST_RATIO * fair:
                missed.append(f"a seat that {way} gives away twice as much")

    seconds = [game.seconds for game in everything]
    p99 = quantiles(seconds, n=100)[-1]
    print(f"a review takes {median(seconds):.2f} s, {p99:.2f} at p99, {max(seconds):.2f} at most")
    if max(seconds) >= MOST_SECONDS:
        missed.append("every review in under a second")
    return missed


def main() -> None:
    parser = arguments(__doc__)
    parser.add_argument("--games", type=int, default=300, help="between three medium players")
    parser.add_argument("--thrown-games", type=int, default=150, help="for each way to throw one")
    args = parser.parse_args()
    with serve(args.binary) as server:
        conclude(asyncio.run(measure(server.url, args.games, args.thrown_games)))


if __name__ == "__main__":
    main()
