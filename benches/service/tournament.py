#!/usr/bin/env python3
"""Reading and settling a tournament of 100,000 entrants, who all win a prize, beside play."""

import asyncio
import json
import time
from collections.abc import Awaitable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from itertools import cycle
from statistics import median

from rig import ADMIN_TOKEN, HERE, MIX, Server, arguments, conclude, serve
from wire import Wire, p99_ms, summary

MOST_P99_MS = 10
MOST_SETTLING_SECONDS = 60
LEAST_THROUGHPUT = 0.8
GIVE_UP_SECONDS = 180
READERS = 1000
PRIZES = [(1, 1, 500), (2, 10, 200), (11, 100, 100), (101, 1000, 50), (1001, 1_000_000, 10)]

FIFTH = """
select player_id, rank
from (select *, ntile(5) over (order by rank, player_id) as fifth from expected) placed
where fifth = {fifth} order by player_id limit {count}
"""
WRONGLY_PAID = """
select count(*)
from expected x
join jsonb_to_recordset('{prizes}') due (from_rank bigint, to_rank bigint, chips bigint)
    on x.rank between from_rank and to_rank
left join wallets w using (player_id)
left join entrants e using (player_id)
left join (
    select player_id, count(*) as lines, sum(amount) as paid from ledger
    where later_reason = 'prize' and tournament_id = '{id}' group by player_id
) l using (player_id)
where (l.lines, l.paid, e.rank, e.prize, w.chips)
    is distinct from (1, due.chips, x.rank, due.chips, 1000 - e.fee + due.chips)
"""

# A path and a token.
Read = tuple[str, str]


@dataclass
class Tournament:
    server: Server
    id: str
    prizes: str
    settling_seconds: float = 0

    @classmethod
    async def filled(cls, server: Server, wire: Wire, entrants: int) -> "Tournament":
        now = datetime.now(UTC)
        prizes = [{"from_rank": a, "to_rank": b, "chips": chips} for a, b, chips in PRIZES]
        body = {"name": "Everyone wins", "game": "dou_dizhu", "games": 3, "entry_fee": 20}
        body |= {"starts_at": now.isoformat(), "ends_at": (now + timedelta(days=1)).isoformat()}
        request = json.dumps({**body, "prizes": prizes})
        created = json.loads(await wire.ask("/v1/admin/tournaments", ADMIN_TOKEN, request))
        if "id" not in created:
            raise SystemExit(f"the tournament was refused: {created}")
        fill = server.resolve((HERE / "fill_tournament.sql").read_text())
        server.sql(f"\\set id {created['id']}\n\\set entrants {entrants}\n{fill}")
        return cls(server, created["id"], json.dumps(prizes))

    def ranks_in(self, fifth: int) -> dict[str, int]:
        """By token."""
        rows = self.server.sql(FIFTH.format(fifth=fifth, count=READERS)).splitlines()
        return {token: int(rank) for token, rank in (row.split("|") for row in rows)}

    async def plan_reads(self, wire: Wire) -> dict[str, list[Read]]:
        """Readers are from the middle fifth, and deep pages are in the last."""
        path = f"/v1/tournaments/{self.id}/standings"
        readers, deep = list(self.ranks_in(3)), []
        for reader, (token, rank) in zip(readers, self.ranks_in(5).items(), strict=False):
            page = json.loads(await wire.ask(f"{path}?around=me&limit=1", token))
            if page["me"]["rank"] != rank:
                raise SystemExit(f"an entrant of rank {rank} is shown as {page['me']}")
            if "next_cursor" in page:
                deep.append((f"{path}?cursor={page['next_cursor']}", reader))
        return {
            "top": [(path, reader) for reader in readers],
            "around me": [(f"{path}?around=me", reader) for reader in reversed(readers)],
            "deep page": deep,
        }

    async def settle(self) -> None:
        wire, ended = Wire(self.server.url), time.perf_counter() - 1
        # The server leaves a second for results in flight, which would flatter the throughput.
        self.server.sql("update tournaments set ends_at = now() - interval '1 second'")
        async with asyncio.timeout(GIVE_UP_SECONDS):
            while json.loads(await wire.ask(f"/v1/tournaments/{self.id}"))["status"] != "settled":
                await asyncio.sleep(0.1)
        self.settling_seconds = time.perf_counter() - ended

    def wrongly_paid(self) -> int:
        return int(self.server.sql(WRONGLY_PAID.format(id=self.id, prizes=self.prizes)))


class Readers:
    """They read at a steady rate, whether or not earlier reads have been answered."""

    def __init__(self, url: str, plan: dict[str, list[Read]], per_second: int) -> None:
        self.wires = {kind: Wire(url) for kind in plan}
        self.kinds = cycle([(self.wires[kind], cycle(reads)) for kind, reads in plan.items()])
        self.per_second = per_second

    async def read_for(self, seconds: int) -> None:
        started = time.perf_counter()
        async with asyncio.TaskGroup() as answers:
            for number in range(1, 1 + seconds * self.per_second):
                wire, reads = next(self.kinds)
                answers.create_task(wire.ask(*next(reads)))
                await asyncio.sleep(started + number / self.per_second - time.perf_counter())

    def report(self, when: str) -> list[str]:
        missed = []
        for kind, wire in self.wires.items():
            took = [seconds for each in wire.answers.values() for seconds in each]
            p50, p99 = 1000 * median(took), p99_ms(took)
            print(f"{kind:<10}{when:<12} p50 {p50:4.1f} ms, p99 {p99:4.1f} ms, {len(took)} reads")
            if p99 > MOST_P99_MS or set(wire.answers) != {200}:
                missed.append(f"{kind}, {when}: {summary(wire.answers)}")
            wire.answers.clear()
        return missed


@contextmanager
def playing(server: Server, connections: int) -> Iterator[None]:
    """One run for the whole measurement, since nobody knows how long the settlement will take."""
    with server.start_bench(1800, MIX, f"--connections={connections}") as bench:
        try:
            yield
            if bench.poll() is not None:
                raise SystemExit("cardroom bench stopped")
        finally:
            bench.terminate()


async def actions_a_second(server: Server, during: Awaitable[None]) -> float:
    def actions() -> float:
        return server.metric("cardroom_request_seconds_count", '/actions"', 'status="200"')

    before, started = actions(), time.perf_counter()
    await during
    return (actions() - before) / (time.perf_counter() - started)


async def measure(
    server: Server, entrants: int, per_second: int, connections: int, seconds: int, rounds: int
) -> list[str]:
    wire = Wire(server.url)
    tournament = await Tournament.filled(server, wire, entrants)
    readers = Readers(server.url, await tournament.plan_reads(wire), per_second)
    print(f"{entrants} entrants, {per_second} reads a second, {connections} playing", flush=True)
    await readers.read_for(seconds * rounds)
    missed = readers.report("idle")

    with playing(server, connections):
        await asyncio.sleep(seconds)
        controls = [await actions_a_second(server, asyncio.sleep(seconds))]

        async def kept(during: Awaitable[None]) -> float:
            """The control is the mean of the runs on either side, since the machine drifts."""
            beside = await actions_a_second(server, during)
            controls.append(await actions_a_second(server, asyncio.sleep(seconds)))
            return 2 * beside / sum(controls[-2:])

        while_read = [await kept(readers.read_for(seconds)) for _ in range(rounds)]
        while_settled = await kept(tournament.settle())

    missed += readers.report("beside play")
    each = " ".join(f"{ratio:.2f}" for ratio in while_read)
    print(f"play alone: {' '.join(f'{rate:.0f}' for rate in controls)} actions a second")
    print(f"play keeps {median(while_read):.2f} ({each}) beside reads")
    print(f"play keeps {while_settled:.2f} beside the settlement")
    print(f"settled {tournament.settling_seconds:.1f} s after its end")
    wrong = tournament.wrongly_paid()
    print(f"{entrants - wrong} of {entrants} were paid their rank's prize exactly once")
    checks = {
        "play's throughput beside reads": median(while_read) < LEAST_THROUGHPUT,
        "play's throughput beside the settlement": while_settled < LEAST_THROUGHPUT,
        "the time to settle": tournament.settling_seconds > MOST_SETTLING_SECONDS,
        "paying each prize once": wrong > 0,
    }
    return missed + [target for target, is_missed in checks.items() if is_missed]


def main() -> None:
    parser = arguments(__doc__)
    parser.add_argument("--entrants", type=int, default=100_000)
    parser.add_argument("--reads", type=int, default=100, help="of the standings, a second")
    parser.add_argument("--connections", type=int, default=32, help="of those who play")
    args = parser.parse_args()
    with serve(args.binary) as server:
        sizes = (args.entrants, args.reads, args.connections, args.seconds, args.rounds)
        conclude(asyncio.run(measure(server, *sizes)))


if __name__ == "__main__":
    main()
