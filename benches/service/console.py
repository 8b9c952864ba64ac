#!/usr/bin/env python3
"""The console's first page with a million sessions stored. Fails if it takes over 200 ms.

It needs `chromium`, and `npm ci` in web/.
"""

import asyncio
import json
import os
import subprocess
import time
from statistics import median

from rig import ADMIN_TOKEN, HERE, Server, arguments, conclude, report_of, serve
from wire import Wire

LONGEST_MS = 200
READS = 10
FIRST_PAGE = ("/totals?days=30", "/totals?days=366")
SEARCHES = ("/players?name_contains=c4ca42", "/players?name_contains=layer")


async def time_reads(server: Server, path: str) -> list[float]:
    """In milliseconds, a second apart, as a person would ask."""
    wire = Wire(server.url)
    for _ in range(READS):
        await wire.ask(f"/v1/admin{path}", ADMIN_TOKEN)
        await asyncio.sleep(1)
    wire.close()
    if list(wire.answers) != [200]:
        raise SystemExit(f"{path} answered {list(wire.answers)}")
    return [1000 * seconds for seconds in wire.answers[200]]


def measure(server: Server, path: str, when: str) -> float:
    took = asyncio.run(time_reads(server, path))
    print(f"{path} {when}: median {median(took):.0f} ms, slowest {max(took):.0f} ms", flush=True)
    return max(took)


def measure_in_chromium(server: Server) -> float:
    """Gives the median time from a click on the page's link until its charts are drawn."""
    settings = {"CARDROOM_URL": server.url, "CARDROOM_ADMIN_TOKEN": ADMIN_TOKEN}
    script = HERE.parents[1] / "web/time-console.js"
    took = json.loads(subprocess.check_output(["node", script], env=os.environ | settings))
    for how, times in took.items():
        print(f"{how} in Chromium: median {median(times):.0f} ms, slowest {max(times):.0f} ms")
    return float(median(took["opened"]))


def main() -> None:
    parser = arguments(__doc__)
    parser.add_argument("--sessions", type=int, default=1_000_000)
    args = parser.parse_args()
    with serve(args.binary) as server:
        server.sql(f"\\set sessions {args.sessions}\n" + (HERE / "fill_year.sql").read_text())
        started = time.monotonic()
        server.wait_while("select counted_until < now() - interval '1 minute' from counting", 0.5)
        counted = server.sql("select sum(amount) from daily_totals where name like 'games:%'")
        print(f"{counted} past games were counted in {time.monotonic() - started:.0f} s")
        for path in SEARCHES:
            measure(server, path, "when idle")
        slowest = {f"{path} when idle": measure(server, path, "when idle") for path in FIRST_PAGE}
        slowest["drawn in Chromium"] = measure_in_chromium(server)
        play = server.start_bench(40, "--games=dou_dizhu,san_gong,memory")
        time.sleep(25)
        slowest["beside play"] = measure(server, FIRST_PAGE[0], "beside saturating play")
        report_of(play)
    conclude([f"{LONGEST_MS} ms, {what}" for what, took in slowest.items() if took > LONGEST_MS])


if __name__ == "__main__":
    main()
