/** Things for an operator to look at. */

import { act, ScriptedTable } from "../support/api.js";
import { query } from "../support/servers.js";

/** Three guests at a ranked table, dealt. Seats are in the order of `names`. */
export async function rankedTable(server, names) {
  const guests = [];
  let session;
  for (const name of names) {
    guests.push(await server.guest(name));
    session = await guests.at(-1).api("POST", "matchmaking", { game: "dou_dizhu", dou_dizhu: { stake: 10 } });
  }
  const seated = session.seats.map(({ player_id }) => guests.find(({ id }) => id === player_id));
  for (const guest of seated) await act(guest, session.id, { type: "ready", client_seed: "luck" });
  return new ScriptedTable(session.id, seated);
}

/** The same, played to the end. Its landlord has won from the other two. */
export async function finishedTable(server, names) {
  const table = await rankedTable(server, names);
  await table.move({ type: "bid", points: 3 });
  const { dou_dizhu } = await table.playToSpring();
  const winner = table.seats[dou_dizhu.landlord];
  return { id: table.id, winner, loser: table.seats.find((seat) => seat !== winner) };
}

/** Gives the suite's shared server a past of 40 days, in which a game grows. */
export const addHistory = () =>
  query(`
    insert into daily_totals (day, name, amount)
    select current_date - ago, name, round(size * (1.6 - ago / 45.0)
      * (1 + 0.14 * (extract(isodow from current_date - ago) > 5)::int) * (0.93 + abs(hashtext(name || ago) % 100) / 700.0))
    from generate_series(1, 40) ago, (values
      ('active', 2400), ('new', 380), ('returned:1', 160), ('returned:7', 72),
      ('games:dou_dizhu', 9100), ('games:san_gong', 6400), ('games:memory', 2900),
      ('made:opening', 380000), ('made:daily', 310000), ('made:relief', 96000), ('made:san_gong', 140000),
      ('made:prize', 30000), ('destroyed:fee', 150000), ('destroyed:dou_dizhu', 210000),
      ('destroyed:san_gong', 120000), ('destroyed:entry_fee', 36000)) kinds (name, size)
    on conflict do nothing`);
