// Measures the built site in Chromium: its size, the time to the first advice, its frame rate, and its longest task.

import { launchChromium, SITE, serve } from "./tests/support.js";

/** @typedef {import("playwright-core").Page} Page */

const LOADS = 5;
const RUN_SECONDS = 5;

const server = await serve(SITE);
const browser = await launchChromium();
/** The longest task of each page, in milliseconds. Chromium reports only those over 50. @type {Record<string, number>} */
const longest = {};

/**
 * Does a job on a page, in a browser that has cached nothing.
 * @template T
 * @param {string} game
 * @param {string} fragment
 * @param {(page: Page) => Promise<T>} job
 */
async function onPage(game, fragment, job) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
  page.setDefaultTimeout(120_000);
  await page.addInitScript(() => {
    const observer = new PerformanceObserver((tasks) => {
      for (const { duration } of tasks.getEntries()) performance.mark("task", { detail: duration });
    });
    observer.observe({ type: "longtask", buffered: true });
    new MutationObserver((changes) => {
      for (const { target, addedNodes } of changes) {
        if (target instanceof Element && target.id && addedNodes.length > 0) performance.mark(target.id);
      }
    }).observe(document, { childList: true, subtree: true });
  });
  // A new window starts some processes of its own. Wait for them, so that they do not slow the page down.
  await page.waitForTimeout(2000);
  await page.goto(`${server.url}${game}/${fragment}`);
  const result = await job(page);
  const tasks = await page.evaluate(() =>
    performance.getEntriesByName("task").map((mark) => /** @type {PerformanceMark} */ (mark).detail),
  );
  longest[game] = Math.max(longest[game] ?? 0, ...tasks);
  await page.close();
  return result;
}

/** The times when an element was given text, in milliseconds from the start of the navigation. */
const changesOf = (/** @type {Page} */ page, /** @type {string} */ id) =>
  page.evaluate((name) => performance.getEntriesByName(name).map(({ startTime }) => startTime), id);

const shows = (/** @type {Page} */ page, /** @type {string} */ selector, /** @type {string | RegExp} */ text) =>
  page.locator(selector).filter({ hasText: text }).waitFor();

const median = (/** @type {number[]} */ values) => values.sort((one, other) => one - other)[values.length >> 1] ?? 0;

/** @param {Page} page */
async function timeAdvice(page) {
  await shows(page, "#route", "expect");
  const [bed = 0, point = 0] = await changesOf(page, "advice");
  await page.evaluate(() => navigator.serviceWorker.ready);
  return { bed, point };
}

/** @param {Page} page */
async function useDarts(page) {
  for (const [name, result] of Object.entries({ Aim: "#measures", Chart: "#routes", Odds: "#chance" })) {
    await page.getByRole("tab", { name }).click();
    await shows(page, result, /\d/);
  }
}

/** @param {Page} page */
async function countFrames(page) {
  await shows(page, "#population", /\d/);
  await page.click("#play");
  await page.waitForTimeout(1000 * (1 + RUN_SECONDS));
  const frames = await changesOf(page, "generation");
  const end = frames.at(-1) ?? 0;
  return frames.filter((time) => time > end - 1000 * RUN_SECONDS).length / RUN_SECONDS;
}

/** @param {Page} page */
async function searchSoups(page) {
  await page.click("#search-button");
  await page.waitForTimeout(1000 * RUN_SECONDS);
  return page.locator("#tally dd").last().textContent();
}

/** @param {Page} page */
async function solveAndReplay(page) {
  await page.click("#solve");
  await page.frameLocator("iframe").locator("#play").click();
  await page.waitForTimeout(1000);
}

/** Returns the size of the files that were sent since the last call. */
function takeSize() {
  const bytes = [...server.sent.values()].reduce((sum, size) => sum + size, 0);
  server.sent.clear();
  return `${(bytes / 1000).toFixed(0)} KB`;
}

const loads = [];
for (let load = 0; load < LOADS; load++) loads.push(await onPage("darts", "", timeAdvice));
const dartsSize = takeSize();
await onPage("darts", "", useDarts);
takeSize();
const framesASecond = await onPage("life", "#v=1&random=1&speed=60", countFrames);
const lifeSize = takeSize();
const soupsASecond = await onPage("life", "#v=1&tab=soups", searchSoups);
await onPage("rescue", "#v=1&preset=final&limit=2", solveAndReplay);

console.table({
  "darts: all that it loads, gzipped": dartsSize,
  "darts: the best bed from 501": `${median(loads.map(({ bed }) => bed)).toFixed(0)} ms`,
  "darts: the best point from 501": `${median(loads.map(({ point }) => point)).toFixed(0)} ms`,
  "life: all that it loads, gzipped": lifeSize,
  "life: a 1000² soup": `${framesASecond.toFixed(1)} frames a second`,
  "life: a search": `${soupsASecond} soups a second`,
  ...Object.fromEntries(
    Object.entries(longest).map(([game, ms]) => [`${game}: the longest task`, ms ? `${ms} ms` : "under 50 ms"]),
  ),
});
await browser.close();
server.close();
