#!/usr/bin/env python3
"""How near honest players come to the `live` policy's limits in an ordinary day.

They are all new accounts, which is the worst case: what they win from each other counts as won
from newcomers, and so from the house.
"""

import asyncio
import json
from collections import Counter
from collections.abc import Sequence
from dataclasses import fields
from math import ceil

from aiohttp import ClientSession, TCPConnector
from client import Player
from dou_dizhu import Tactic, bot_tactic
from honest import Day, HonestPlayer, live_a_day
from rig import ADMIN_TOKEN, Json, Server, allow_many_connections, arguments, conclude, serve

# The day is played in minutes, so a public table's wait shrinks with it.
SETTINGS = {"CARDROOM_POLICY": "live", "CARDROOM_MATCH_WAIT_SECONDS": "1"}
LEDGER_TOTALS = "select coalesce(later_reason, reason), sum(amount) from ledger group by 1"


def print_spread(name: str, nearest_last: Sequence[float], limit: int) -> None:
    if nearest_last:
        shown = [nearest_last[ceil(share * len(nearest_last)) - 1] for share in (0.5, 0.99, 1)]
        print(f"{name:<32}" + "".join(f"{value:>9.0f}" for value in [*shown, limit]))


def print_spreads(players: list[HonestPlayer], policy: Json) -> None:
    house, seating, memory = policy["house_winnings_a_day"], policy["seating"], policy["memory"]
    print(f"{'at its nearest in the day':<32}{'median':>9}{'p99':>9}{'nearest':>9}{'limit':>9}")
    from_house = sorted(house - min([house, *each.winnings_left]) for each in players)
    print_spread("net from the house", from_house, house)
    from_players = sorted(each.most_from_players for each in players)
    print_spread("net from newcomers", from_players, seating["newcomer_winnings_a_day"])
    from_one = sorted(each.most_from_one for each in players)
    print_spread("net from one opponent", from_one, seating["opponent_winnings_a_day"])
    attempts = sorted(len(each.paces_ms) for each in players)
    print_spread("Memory attempts", attempts, memory["ranked_attempts_a_day"])
    paces = sorted((min(each.paces_ms) for each in players if each.paces_ms), reverse=True)
    print_spread("Memory ms a flip, fastest game", paces, memory["least_ms_per_move"])


def print_economy(server: Server, players: list[HonestPlayer], policy: Json) -> None:
    lines = server.sql(LEDGER_TOTALS).splitlines()
    chips = Counter({reason: int(total) for reason, total in (line.split("|") for line in lines)})
    grants, fees = chips["daily"] + chips["relief"], -chips["fee"]
    growth = (chips.total() - chips["opening"]) / len(players)
    print(
        f"a player's day: {chips['daily'] / len(players):.0f} chips daily, "
        f"{chips['relief'] / len(players):.0f} relief, {fees / len(players):.0f} in fees of "
        f"{policy['table_fee_percent']}% ({fees / max(grants, 1):.2f} of the grants), "
        f"{growth:+.0f} in all"
    )


async def simulate(
    server: Server, size: int, tactics: list[Tactic], day: Day, overrides: Json
) -> list[str]:
    async with ClientSession(connector=TCPConnector(limit=0)) as http:
        admin = Player(http, server.url, ADMIN_TOKEN)
        policy = (await admin.call("PUT", "/v1/admin/policy", overrides))["policy"]
        await asyncio.sleep(2)
        guests = [await Player.guest(http, server.url) for _ in range(size)]
        players = await live_a_day(guests, tactics, day)
    over_limit = server.sql(
        "select player_id from ledger where later_reason = 'over_limit'"
    ).split()
    for each in players:
        if each.player.id in over_limit:
            each.limits_met.add("over_limit")
    limited = sum(bool(each.limits_met) for each in players)
    reasons = Counter(reason for each in players for reason in each.limits_met)
    kept_apart = int(server.metric("cardroom_seats_kept_apart_total"))

    print(f"{size} players, {day}")
    print_spreads(players, policy)
    print(f"players who met a limit: {limited}", *(f"({n} {why})" for why, n in reasons.items()))
    print(f"kept apart: {kept_apart} in {sum(each.public_hands for each in players)} public seats")
    print(f"games skipped for want of chips: {sum(each.games_too_dear for each in players)}")
    print_economy(server, players, policy)
    missed = [f"{limited} honest players met a limit"] * bool(limited)
    return missed + [f"honest players were kept apart {kept_apart} times"] * bool(kept_apart)


def main() -> None:
    parser = arguments(__doc__)
    parser.add_argument("--players", type=int, default=100)
    parser.add_argument("--overrides", type=json.loads, default={}, help="of the policy, as JSON")
    for part in fields(Day):
        flag = "--" + part.name.replace("_", "-")
        parser.add_argument(flag, type=type(part.default), default=part.default)
    args = parser.parse_args()
    day = Day(**{part.name: getattr(args, part.name) for part in fields(Day)})
    allow_many_connections()
    with (
        serve(args.binary, None, **SETTINGS) as server,
        bot_tactic(args.binary, "easy") as weak,
        bot_tactic(args.binary, "medium") as fair,
    ):
        conclude(asyncio.run(simulate(server, args.players, [weak, fair], day, args.overrides)))


if __name__ == "__main__":
    main()
