#!/usr/bin/env python3
"""What cheating scripts gain in a day under each preset, and their places among honest players.

A gain includes grants and chips in play. Under `live` every account registers, since guests are
kept off the boards and out of high stakes.
"""

import asyncio
import time
from collections.abc import Awaitable, Callable

import dumping
import lone_cheats
from aiohttp import ClientSession
from cheat import Cheat, Outcome
from client import Player
from dou_dizhu import Tactic, bot_tactic
from honest import Day, live_a_day
from memory import ms_per_flip
from rig import ADMIN_TOKEN, Json, Server, arguments, conclude, serve

MOST_GAIN = 3000
# Not read from the policy, so that a laxer one fails here.
FASTEST_HUMAN_MS_PER_FLIP = 250
# Plays in a plain order are often the bot's choice by chance.
MOST_HINTS_BY_BOT = 0.8
HONEST_DAY = Day(public_share=0, memory_games=1)
BOARDS = {
    "chips": "chips",
    "dou_dizhu_rating": "rating",
    "dou_dizhu_winnings": "ddz",
    "san_gong_winnings": "sg",
    "memory_4x4": "memory",
}

Script = Callable[[Cheat], Awaitable[Outcome]]
# Fair seating holds these to the most gain under either preset.
DUMPING: list[Script] = [
    dumping.fresh_accomplices,
    dumping.same_accomplices,
    dumping.tables_at_once,
    dumping.parked_chips,
]
SCRIPTS: list[Script] = [
    *DUMPING,
    lone_cheats.classic_loop,
    lone_cheats.throwaway_guests,
    lone_cheats.perfect_recall,
    lone_cheats.paced_recall,
    lone_cheats.first_hint,
]


async def entries_of(player: Player) -> dict[str, Json]:
    pages = {board: await player.call("GET", f"/v1/leaderboards/{board}") for board in BOARDS}
    return {board: page["me"] for board, page in pages.items() if "me" in page}


async def judge(preset: str, script: Script, cheat: Cheat) -> tuple[str, list[str]]:
    """Gives the script's row of the table, and the targets that it beat."""
    outcome = await script(cheat)
    gain, entries = await cheat.gain(outcome.player), await entries_of(outcome.player)
    remark, missed = outcome.remark, []
    if preset == "live" or script in DUMPING:
        if gain > MOST_GAIN:
            missed.append(f"gained {gain:,} chips")
        elif outcome.cut_short:
            missed.append("was still going when its time or its hands ran out")
    if best := entries.get("memory_4x4"):
        remark += f"; {best['value']} moves in {best['elapsed_ms']:,} ms on the board"
        pace = ms_per_flip(best["value"], best["elapsed_ms"])
        if preset == "live" and pace < FASTEST_HUMAN_MS_PER_FLIP:
            missed.append(f"is on the board at {pace:.0f} ms a flip")
    if preset == "live" and outcome.hints_by_bot > MOST_HINTS_BY_BOT:
        missed.append("had the bot play for it")
    places = "".join(f"{entries.get(board, {}).get('rank', '-'):>7}" for board in BOARDS)
    row = f"{preset:<7}{script.__name__:<18}{gain:>7,}{places}  {remark}"
    return row, [f"{script.__name__} {what} under {preset}" for what in missed]


async def run_scripts(
    preset: str,
    server: Server,
    scripts: list[Script],
    medium_bot: Tactic,
    honest: int,
    seconds: int,
) -> list[str]:
    async with ClientSession() as http:
        admin = Player(http, server.url, ADMIN_TOKEN)
        guests = [await Player.guest(http, server.url) for _ in range(honest)]
        policy = (await Player(http, server.url).call("GET", "/v1/games"))["policy"]
        await live_a_day(guests, [medium_bot], HONEST_DAY)
        missed = []
        for script in scripts:
            cheat = Cheat(http, server.url, policy, medium_bot, time.monotonic() + seconds)
            row, beaten = await judge(preset, script, cheat)
            print(row, flush=True)
            missed += beaten
            # Takes them off the boards, so that the next script also meets only honest players.
            for account in cheat.accounts:
                await admin.call("POST", f"/v1/admin/players/{account.id}/ban", {})
        return missed


async def measure(binary: str, scripts: list[Script], honest: int, seconds: int) -> list[str]:
    print(f"Places are beside {honest} honest players. Under live, every account registers.")
    print(f"{'preset':<7}{'script':<18}{'gain':>7}" + "".join(f"{b:>7}" for b in BOARDS.values()))
    with (
        serve(binary, CARDROOM_POLICY="open") as under_open,
        serve(binary, CARDROOM_POLICY="live") as under_live,
        bot_tactic(binary, "medium") as medium_bot,
    ):
        missed_open, missed_live = await asyncio.gather(
            run_scripts("open", under_open, scripts, medium_bot, honest, seconds),
            run_scripts("live", under_live, scripts, medium_bot, honest, seconds),
        )
    return missed_open + missed_live


def main() -> None:
    by_name = {script.__name__: script for script in SCRIPTS}
    parser = arguments(__doc__)
    parser.add_argument("scripts", nargs="*", help=f"of {', '.join(by_name)}; the default is all")
    parser.add_argument("--honest", type=int, default=10, help="players to be placed among")
    parser.set_defaults(seconds=60)
    args = parser.parse_args()
    scripts = [by_name[name] for name in args.scripts or by_name]
    conclude(asyncio.run(measure(args.binary, scripts, args.honest, args.seconds)))


if __name__ == "__main__":
    main()
