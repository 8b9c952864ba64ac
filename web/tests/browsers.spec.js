import { expect, test } from "@playwright/test";

test("a browser that is too old is told so in both languages, and nothing else starts", async ({ page }) => {
  await page.addInitScript(() => (CSS.supports = (condition) => !condition.includes(":has")));
  await page.goto("/");
  await expect(page.getByText("This browser is too old")).toBeVisible();
  await expect(page.getByText("浏览器版本过低")).toBeVisible();
  await expect(page.locator("main")).toHaveCount(0);
});

test("a browser that refuses storage is told so", async ({ page }) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException("Access is denied", "SecurityError");
    };
    Object.defineProperty(window, "localStorage", { get });
  });
  await page.goto("/");
  await expect(page.getByText("Please allow cookies and site data")).toBeVisible();
  await expect(page.getByText("This browser is too old")).toBeHidden();
});
