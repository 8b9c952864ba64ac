import { once } from "node:events";
import { createServer } from "node:http";
import { expect } from "@playwright/test";
import { asOwner, test } from "./operator.js";

test.afterEach(({ server }) => server.setPolicy({}));

test("the policy is edited as a form, and another tab's change is not overwritten", async ({
  operator,
  server,
}) => {
  const overrides = async () => (await asOwner(server, "GET", "policy")).overrides;
  const save = async (tab) => {
    await tab.press("Review changes");
    await tab.press("Save policy", tab.dialog);
  };
  await operator.open("policy");
  await operator.fill({ "Opening chips": "lots" }, operator.main);
  await operator.press("Review changes");
  await expect(operator.main.getByRole("alert")).toHaveText("Opening chips: type a whole number.");
  await operator.fill({ "Opening chips": "２，０００", "Stakes in": "10，50、 1,000" }, operator.main);

  const other = await operator.secondTab("policy");
  await other.fill({ "Who appears": "Registered players" }, other.main);
  await save(other);
  await expect(other.dialog).toBeHidden();

  await save(operator);
  await expect(operator.dialog).toContainText(/Nothing was saved.*Registered players/);
  expect(await overrides()).toEqual({ boards_for: "registered" });
  await operator.press("Close", operator.dialog);
  await expect(operator.main.getByLabel("Who appears")).toHaveValue("registered");
  await save(operator);
  await expect(operator.row("Opening chips")).toContainText("2,000");
  expect(await overrides()).toEqual({
    boards_for: "registered",
    opening_chips: 2000,
    dou_dizhu: { public_stakes: [10, 50, 1000] },
  });

  await operator.fill({ "Opening chips": "" }, operator.main);
  await save(operator);
  await expect(operator.row("Opening chips")).toContainText("1,000");
  await operator.follow("Changes");
  await expect(operator.rows.first()).toContainText("Opening chips: 2,000 → As the preset");
});

test("a webhook is added, delivered to, resent, paused, edited, rotated and deleted", async ({
  operator,
  server,
}) => {
  const received = [];
  const receiver = createServer((request, response) => {
    received.push(request.headers["webhook-id"]);
    response.end();
  });
  await once(receiver.listen(0, "127.0.0.1").unref(), "listening");
  const url = `http://127.0.0.1:${receiver.address().port}/events`;
  const { main } = operator;
  await operator.open("webhooks");
  await operator.submit("Add webhook", { URL: ` ${url} `, "Player created": true });
  const secret = await operator.takeSecret();
  expect(secret).toMatch(/^whsec_/);

  await server.guest("Newcomer");
  await expect.poll(() => received.length).toBe(1);
  await operator.follow(url);
  await operator.act("Resend");
  await expect.poll(() => received).toEqual([received[0], received[0]]);
  await operator.fill({ Status: "Failed" }, main);
  await expect(operator.rows).toHaveCount(0);

  await operator.press("Pause");
  await expect(main).toContainText("Paused");
  await operator.act("Edit", { "Report made": true });
  const [edited] = (await asOwner(server, "GET", "webhooks")).items;
  expect(edited).toMatchObject({ url, status: "paused", types: ["player.created", "report.created"] });
  await operator.press("Resume");
  await expect(main).toContainText("Active");

  await operator.submit("Rotate secret");
  expect(await operator.takeSecret()).not.toBe(secret);
  await operator.act("Delete webhook");
  await expect(main).toContainText("No webhook yet");
  receiver.close();
});
