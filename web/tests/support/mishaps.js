/** What networks, phones and fingers do to a page. */

import { expect } from "@playwright/test";

/** Lets the next such request land, and loses its answer. */
export function loseAnswer({ page, server }, method, path) {
  let isLost = false;
  const matches = (url) => url.pathname.endsWith(path);
  return page.route(matches, async (route) => {
    const request = route.request();
    if (isLost || request.method() !== method) return route.fallback();
    isLost = true;
    const { pathname, search } = new URL(request.url());
    await route.fetch({ url: server.origin + pathname + search });
    await route.abort();
  });
}

export const setOffline = ({ page }, offline) => page.context().setOffline(offline);

/** A headless page is always visible, so this tells it otherwise in the way that a browser would. */
export function setHidden({ page }, hidden) {
  return page.evaluate((hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);
}

/**
 * Taps `first`, and taps the same point again as soon as `next` is there. The page's clock all but stands
 * still in between, so it is a double tap however slow the machine.
 */
export async function doubleTap({ page }, first, next, meanwhile) {
  await first.click({ trial: true });
  const { x, y, width, height } = await first.boundingBox();
  const point = [x + 0.7 * width, y + height / 2];
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
  await page.touchscreen.tap(...point);
  await meanwhile?.();
  const hasAppeared = () => page.clock.runFor(50).then(() => next.isVisible());
  await expect.poll(hasAppeared, { intervals: [50] }).toBe(true);
  const hit = await page.evaluate((point) => document.elementFromPoint(...point).textContent, point);
  await page.touchscreen.tap(...point);
  await page.clock.resume();
  return hit;
}
