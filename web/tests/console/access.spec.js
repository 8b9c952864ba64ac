import { expect } from "@playwright/test";
import { setOffline } from "../support/mishaps.js";
import { asOwner, test, unique } from "./operator.js";

test("a pasted key signs in, a wrong one says why, and a revoked one returns to sign-in", async ({
  newOperator,
  server,
}) => {
  const operator = await newOperator({ signedIn: false });
  const { page, main, key } = operator;
  await page.goto("/console");
  await expect(main).toContainText('cargo run --release -- key "Your name"');
  for (const wrong of ["crk_wrong", "密钥"]) {
    await operator.fill({ Key: wrong }, main);
    await operator.press("Sign in");
    await expect(main.getByRole("alert")).toContainText("does not know this key");
  }
  await operator.fill({ Key: ` ${key.secret}\n` }, main);
  await operator.press("Sign in");
  await expect(page).toHaveTitle(/^Overview/);
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain(key.secret);

  await asOwner(server, "DELETE", `keys/${key.id}`);
  await operator.follow("Reports", page);
  await expect(page).toHaveTitle(/^Sign in/);
  await expect(page.getByText("Your key no longer works")).toBeVisible();
});

test("a second tab borrows the key, and signing out ends both", async ({ operator }) => {
  const tab = await operator.secondTab("reports");
  await expect(tab.page).toHaveTitle(/^Reports/);
  await tab.press("Sign out", tab.page);
  await expect(tab.page).toHaveTitle(/^Sign in/);
  await expect(operator.page).toHaveTitle(/^Sign in/);
});

test("a key is offered only what its scopes allow", async ({ newOperator, server }) => {
  const { id } = await server.guest("Scoped");
  const support = await newOperator({ scopes: ["read", "support"] });
  await support.open(`players/${id}`);
  await expect(support.main.getByRole("button", { name: "Ban" })).toBeVisible();
  await expect(support.main.getByRole("button", { name: "Give chips" })).toHaveCount(0);
  await expect(support.page.getByRole("link", { name: /Keys|Webhooks/ })).toHaveCount(0);
  await support.open("keys");
  await expect(support.main).toHaveText(/Your key may not do this/);
});

test("a key is made, shown once, and revoked", async ({ operator, server }) => {
  const name = unique("Night shift");
  await operator.open("keys");
  await operator.submit("Create key", { Name: operator.key.name, Support: true });
  await expect(operator.dialog.getByRole("alert")).toContainText("Another key has this name");
  await operator.fill({ Name: name });
  await operator.press("Create key", operator.dialog);
  const secret = await operator.takeSecret();
  expect(await server.call("GET", "admin/me", undefined, secret)).toMatchObject({
    name,
    scopes: ["read", "support"],
  });
  await operator.act("Revoke", {}, operator.row(name));
  await expect(operator.row(name)).toContainText("Revoked");
});

test("a page says when it is offline, comes back by itself, and waits out a busy server", async ({
  operator,
}) => {
  const { page, main } = operator;
  await setOffline(operator, true);
  await operator.follow("Overview", page);
  await expect(main.getByRole("alert")).toContainText("cannot be reached");
  await expect(main.getByRole("button", { name: "Try again" })).toBeVisible();
  await page.route(
    "**/totals?*",
    (route) => route.fulfill({ status: 429, headers: { "Retry-After": "1" } }),
    { times: 1 },
  );
  await setOffline(operator, false);
  await expect(page).toHaveTitle(/^Overview/);
});
