/** The test server's PostgreSQL, and further instances that a test starts and stops for itself. */

import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { createInterface } from "node:readline";
import pg from "pg";
import { Api } from "./api.js";

function databaseUrl(name) {
  const postmaster = readFileSync(`${process.env.TEST_SERVER_DATA}/postgres/postmaster.pid`, "utf8");
  const [port, socketFolder] = postmaster.split("\n").slice(3);
  return `postgres://cardroom@localhost:${port}/${name}?host=${encodeURIComponent(socketFolder)}`;
}

export async function query(sql, values) {
  const client = new pg.Client(databaseUrl("postgres"));
  await client.connect();
  await client.query(sql, values).finally(() => client.end());
}

/** Brings a session's deadline to now, however far off it was. The server then enforces it as usual. */
export async function runOutClock(sessionId) {
  // A stall of the machine may have passed for an outage, which would give the turn back.
  await query("update clock_keeping set resumed_at = 'epoch'");
  await query("update sessions set deadline = now(), wake_at = now() where id = $1", [sessionId]);
}

/** Where the browser finds a server. Under a name it is no secure context, as on a home network. */
export const siteOf = (origin) => `http://cardroom.test:${new URL(origin).port}`;

class Instance extends Api {
  #database;
  #process;

  constructor(database) {
    super("http://127.0.0.1:0");
    this.#database = database;
  }

  /** A second start keeps the first one's port, so that open pages find it again. */
  async start(...settings) {
    const flags = [
      "--listen",
      new URL(this.origin).host,
      "--rate-limits",
      "off",
      "--log",
      "error",
      ...settings,
    ];
    const env = { ...process.env, DATABASE_URL: databaseUrl(this.#database) };
    const stdio = ["ignore", "pipe", "inherit"];
    this.#process = spawn(process.env.TEST_SERVER_BINARY, flags, { env, stdio, cwd: tmpdir() });
    const [greeting] = await once(createInterface(this.#process.stdout), "line");
    this.origin = greeting.split(" ").at(-1);
    return this;
  }

  async crash() {
    if (this.#process.kill("SIGKILL")) await once(this.#process, "exit");
  }
}

/** A fixture: starts instances that share a new, empty database. */
export async function newInstance(use) {
  const database = `test_${crypto.randomUUID().slice(-12)}`;
  await query(`create database ${database}`);
  const instances = [];
  await use((...settings) => {
    instances.push(new Instance(database));
    return instances.at(-1).start(...settings);
  });
  for (const instance of instances) await instance.crash();
}
