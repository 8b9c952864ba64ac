import { expect } from "@playwright/test";
import { asOwner, test, unique } from "./operator.js";
import { finishedTable } from "./seed.js";

test("a report shows what its player gave away, and its game has the review", async ({ operator }) => {
  const { server, main } = operator;
  const { id, winner, loser } = await finishedTable(server, ["Ann", "Bob", "Cy"].map(unique));
  await winner.api("POST", "reports", { category: "collusion", player_id: loser.id, session_id: id });
  const { session } = await asOwner(server, "GET", `sessions/${id}`);
  const { seat } = session.seats.find(({ player_id }) => player_id === loser.id);
  const { seats } = await asOwner(server, "GET", `sessions/${id}/review`);
  const figure = (seats[seat].given_away_permille / 1000).toLocaleString("en", { style: "percent" });

  await operator.open(`players/${loser.id}/reports`);
  const thisGame = main.getByRole("list", { name: "Given away in this game" });
  await expect(thisGame.getByRole("listitem")).toHaveCount(3);
  await expect(thisGame.locator(".reported > :last-child")).toHaveText(figure);
  await operator.press("Review their latest Dou Dizhu games");
  const latest = main.getByRole("list", { name: "Given away lately (mean of 1)" });
  await expect(latest.locator(".reported")).toHaveText(`This player${figure}`);

  await operator.follow("Open the game");
  await operator.press("Review");
  await expect(main.getByRole("slider", { name: "Chances of winning" })).toBeVisible();
  await operator.press("Summary");
  await expect(main.locator(".review-tally").nth(seat)).toContainText(`Gave away ${figure}`);
});
