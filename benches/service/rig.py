"""What the service benchmarks share: servers on a private PostgreSQL, and ways to load them."""

import argparse
import json
import os
import resource
import secrets
import shutil
import subprocess
import tempfile
import time
import urllib.request
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from glob import glob
from pathlib import Path
from typing import Any

HERE = Path(__file__).resolve().parent
ADMIN_TOKEN = secrets.token_hex(16)
MIX = "--games=dou_dizhu,san_gong,memory"
Json = dict[str, Any]


def arguments(description: str | None) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--binary", default=str(HERE.parents[1] / "target/release/cardroom"))
    parser.add_argument("--seconds", type=int, default=10, help="the length of each run")
    parser.add_argument("--rounds", type=int, default=3)
    return parser


def allow_many_connections() -> None:
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))


def conclude(missed: list[str]) -> None:
    if missed:
        raise SystemExit("\n".join(f"missed: {target}" for target in missed))
    print("every target is met")


def postgres_tool(name: str) -> str:
    """Debian keeps pgbench off the PATH."""
    return shutil.which(name) or max(glob(f"/usr/lib/postgresql/*/bin/{name}"), default=name)


@dataclass
class Postgres:
    # Its data is in `postgres/` here.
    folder: Path
    socket_folder: str

    def database_url(self, name: str = "postgres") -> str:
        return f"postgres:///{name}?host={self.socket_folder}&user=cardroom"

    def sql(self, statements: str, database: str = "postgres") -> str:
        command = [postgres_tool("psql"), "-XAtq", "-v", "ON_ERROR_STOP=1"]
        command.append(self.database_url(database))
        return subprocess.check_output(command, input=statements, text=True).strip()

    def wait_while(self, query: str, pause_seconds: float) -> None:
        while self.sql(query) == "t":
            time.sleep(pause_seconds)

    def resolve(self, statements: str) -> str:
        """Turns `cardroom.name` into the name that this build installed the function under."""
        probe = self.sql("select proname from pg_proc where proname like 'f%_probe_writes'")
        return statements.replace("cardroom.", probe.removesuffix("probe_writes"))

    def postgres_cpu_seconds(self) -> float:
        """With its backends, live or ended."""
        postmaster = int((self.folder / "postgres/postmaster.pid").read_text().split()[0])
        children = subprocess.check_output(["pgrep", "-P", str(postmaster)], text=True).split()
        return sum(sum(process_times(pid)) for pid in [*map(int, children), postmaster])


@dataclass
class Server(Postgres):
    binary: str
    process: subprocess.Popen[str]
    url: str

    def start_bench(self, seconds: int, *flags: str, driver: str = "") -> subprocess.Popen[str]:
        """The load comes from this server's own binary, unless `driver` names another."""
        command = [os.path.abspath(driver or self.binary), "bench", "--json"]
        command += [f"--url={self.url}", f"--seconds={seconds}", *flags]
        return subprocess.Popen(command, stdout=subprocess.PIPE, text=True)

    def bench(self, seconds: int, *flags: str, driver: str = "") -> Json:
        return report_of(self.start_bench(seconds, *flags, driver=driver))

    def metric(self, name: str, *labels: str) -> float:
        with urllib.request.urlopen(f"{self.url}/metrics") as answer:
            lines = answer.read().decode().splitlines()
        lines = [line for line in lines if all(label in line for label in labels)]
        return sum(float(line.split()[-1]) for line in lines if line.startswith(name))

    def peak_memory_mb(self) -> float:
        status = Path(f"/proc/{self.process.pid}/status").read_text()
        return int(status.split("VmHWM:")[1].split()[0]) * 1024 / 1e6

    def cpu_seconds(self) -> float:
        return sum(process_times(self.process.pid)[:2])


def process_times(pid: int) -> list[float]:
    """User and system seconds of a process, then of its ended children. Empty if it is gone."""
    try:
        fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    except (FileNotFoundError, ProcessLookupError):
        return []
    return [int(ticks) / os.sysconf("SC_CLK_TCK") for ticks in fields[11:15]]


def report_of(bench: subprocess.Popen[str]) -> Json:
    output, _ = bench.communicate()
    if bench.returncode:
        raise SystemExit("cardroom bench failed")
    report: Json = json.loads(output)
    return report


@contextmanager
def serve(binary: str, beside: Postgres | None = None, **settings: str) -> Iterator[Server]:
    """A server on a new database with durable commits, or on the one `beside`."""
    with tempfile.TemporaryDirectory(prefix="cardroom-bench-") as folder:
        # Run as root, PostgreSQL takes another user, who must reach its folder.
        os.chmod(folder, 0o755)
        environment = {
            **os.environ,
            "DATABASE_URL": beside.database_url() if beside else "",
            "CARDROOM_ADMIN_TOKEN": ADMIN_TOKEN,
            "CARDROOM_DATA_DIR": folder,
            "CARDROOM_LISTEN": "127.0.0.1:0",
            "CARDROOM_RATE_LIMITS": "off",
            "CARDROOM_LOG": "warn",
            **settings,
        }
        with subprocess.Popen(
            [os.path.abspath(binary)],
            cwd=folder,
            env=environment,
            stdout=subprocess.PIPE,
            text=True,
        ) as process:
            try:
                assert process.stdout
                url = process.stdout.readline().split()[-1]
                pid_file = Path(folder, "postgres/postmaster.pid")
                sockets = beside.socket_folder if beside else pid_file.read_text().splitlines()[4]
                yield Server(Path(folder), sockets, binary, process, url)
            finally:
                process.terminate()
