// What the site's tests share: a browser, a server, and the things that a user does.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after } from "node:test";
import { launchChromium, SITE, serve } from "../support.js";

export const DESKTOP = { viewport: { width: 1280, height: 800 } };
export const phone = (width = 390, height = 720) => ({ viewport: { width, height }, isMobile: true, hasTouch: true });

/** Only a failing test waits this long. */
const TIMEOUT_MS = 90_000;

export const [browser, server] = [await launchChromium(), await serve(SITE)];
after(() => browser.close().then(server.close));

/**
 * Opens `address` in a browser that has never seen the site. Any error in the browser fails the test.
 * Service workers are off unless `options` allows them, because installing one takes time.
 * `prepare` is called with the browser context before the first page opens.
 */
export async function visit(t, address, { prepare, ...options } = phone()) {
  const context = await browser.newContext({
    serviceWorkers: "block",
    permissions: ["clipboard-read", "clipboard-write"],
    ...options,
  });
  const complaints = [];
  const isComplaint = (message) =>
    ["error", "warning"].includes(message.type()) && !message.text().includes("blocked by Playwright");
  context.setDefaultTimeout(TIMEOUT_MS);
  context.on("console", (message) => isComplaint(message) && complaints.push(message.text()));
  context.on("weberror", (error) => complaints.push(String(error.error())));
  context.on("dialog", (dialog) => complaints.push(dialog.message()));
  t.after(async () => {
    await context.close();
    assert.deepEqual(complaints, []);
  });
  await prepare?.(context);
  return go(await context.newPage(), address);
}

/** Waits until the page's script has connected the controls. */
export async function ready(page) {
  await page.waitForFunction(() => !document.querySelector("nav") || document.querySelector("nav [aria-current]"));
  return page;
}

export async function go(page, address) {
  await page.goto(new URL(address, server.url).href);
  return ready(page);
}

export async function reload(page) {
  await page.reload();
  return ready(page);
}

/**
 * Opens another tab in the same browser. If `isFrozen` is true, the tab receives no `storage` events, like a background
 * tab on a phone.
 */
export async function secondTab(page, address, { isFrozen = false } = {}) {
  const tab = await page.context().newPage();
  if (isFrozen) await tab.addInitScript(() => addEventListener("storage", (event) => event.stopImmediatePropagation()));
  return go(tab, address);
}

/** Waits until `condition` returns true. */
export async function until(condition) {
  for (const deadline = Date.now() + TIMEOUT_MS; !(await condition()); ) {
    assert(Date.now() < deadline, `never true: ${condition}`);
    await new Promise((resolve) => setTimeout(resolve, 20));
  }
}

/**
 * Waits until two browser tabs see the same local storage. Chromium needs a moment to share it between tabs. A real
 * user does not switch tabs fast enough to notice.
 */
export function storageIsShared(one, other) {
  const read = (page) => page.evaluate(() => JSON.stringify(Object.entries(localStorage).sort()));
  return until(async () => (await read(one)) === (await read(other)));
}

export const shows = (page, selector, text) => page.locator(selector).filter({ hasText: text }).first().waitFor();
export const showsExactly = (page, selector, text) => shows(page, selector, new RegExp(`^${text}$`));
export const holds = (page, selector, value) => until(async () => (await page.inputValue(selector)) === value);
export const openTab = (page, name) => page.getByRole("tab", { name }).click();
export const numberIn = async (locator) => Number(/[\d,]+/.exec(await locator.textContent())[0].replaceAll(",", ""));

export async function type(page, selector, text) {
  await page.fill(selector, text);
  await page.locator(selector).blur();
}

/** Pastes with the keyboard, into the element `selector`. */
export async function paste(page, selector, text) {
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await page.click(selector);
  await page.keyboard.press("ControlOrMeta+v");
}

/** Opens `content` as a file, with the button whose id is `id`. */
export const openFile = (page, id, content, name = "file.txt") =>
  page.setInputFiles(`#${id}-file`, { name, mimeType: "text/plain", buffer: Buffer.from(content) });

export async function share(page) {
  await page.evaluate(() => navigator.clipboard.writeText(""));
  await page.click("#share");
  const read = () => page.evaluate(() => navigator.clipboard.readText());
  await until(read);
  return read();
}

export async function saved(page, selector) {
  const [download] = await Promise.all([page.waitForEvent("download"), page.click(selector)]);
  return readFileSync(await download.path(), "utf8");
}

export async function throwDarts(page, ...beds) {
  for (const bed of beds) {
    if (bed[0] !== "S") await page.click(`[data-ring=${bed[0]}]`);
    await page.click(`[data-number="${bed.slice(1)}"]`);
  }
}

export async function fitsTheScreen(page) {
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), page.viewportSize().width);
}

export const boxesOf = (page, selector) =>
  page.locator(selector).evaluateAll((all) => all.map((element) => element.getBoundingClientRect().toJSON()));

export const overlap = (one, other) =>
  one.left < other.right && other.left < one.right && one.top < other.bottom && other.top < one.bottom;

/**
 * Pass this as the `prepare` option of `visit` to simulate busy workers. After `page.evaluate(holdWorkers, true)`,
 * messages to workers are queued. `page.evaluate(holdWorkers, false)` sends them.
 */
export const withHeldWorkers = (context) =>
  context.addInitScript(() => {
    const [post, waiting] = [Worker.prototype.postMessage, []];
    let isHeld = false;
    Worker.prototype.postMessage = function (message) {
      if (isHeld) waiting.push([this, message]);
      else post.call(this, message);
    };
    window.holdWorkers = (holds) => {
      isHeld = holds;
      if (!holds) for (const [worker, message] of waiting.splice(0)) post.call(worker, message);
    };
  });

export const holdWorkers = (isHeld) => window.holdWorkers(isHeld);
