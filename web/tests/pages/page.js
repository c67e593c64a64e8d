// Opens the HTML files that the command writes, and reads what they show.

import assert from "node:assert/strict";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { pathToFileURL } from "node:url";
import { launchChromium, parlor } from "../support.js";

export const UPRIGHT = { width: 390, height: 844 };
export const PHONE = { viewport: UPRIGHT, deviceScaleFactor: 2, isMobile: true, hasTouch: true };
const DESKTOP = { viewport: { width: 1200, height: 900 } };

const browser = await launchChromium();
after(() => browser.close());

/** Runs the command, checks its exit code, and returns its standard output. */
export function run(words, { input, exitCode = 0 } = {}) {
  const { status, stdout, stderr } = parlor(words, input);
  assert.equal(status, exitCode, stderr);
  return stdout;
}

/** Makes a folder that is deleted after the test `t`. Returns a function that gives the path of a file in it. */
export function scratch(t) {
  const folder = mkdtempSync(join(tmpdir(), "parlor-page-"));
  t.after(() => rmSync(folder, { recursive: true }));
  return (name) => join(folder, name);
}

/** Opens an HTML file. The test `t` fails if the page writes to the console, throws, or loads any other resource. */
export async function open(t, file, device = DESKTOP) {
  const context = await browser.newContext({ ...device, offline: true });
  const problems = [];
  context.on("console", (message) => problems.push(message.text()));
  context.on("weberror", (error) => problems.push(String(error.error())));
  context.on("request", (request) => {
    const isOwnPage =
      request.url().startsWith("file:") && request.isNavigationRequest() && !request.frame().parentFrame();
    if (!isOwnPage && !request.url().startsWith("blob:")) problems.push(request.url());
  });
  t.after(async () => {
    await context.close();
    assert.deepEqual(problems, []);
  });
  const page = await context.newPage();
  await page.goto(pathToFileURL(file).href);
  return page;
}

/** The text of the first element that matches. */
export const text = async (page, selector) => (await page.textContent(selector)).trim();

/** The texts of all the elements that match. */
export const texts = (page, selector) => page.locator(selector).allTextContents();

/** Checks the text of several elements. `expected` maps each selector to the text that its first match must have. */
export async function assertShows(page, expected) {
  for (const [selector, wanted] of Object.entries(expected)) {
    assert.equal(await text(page, selector), String(wanted), selector);
  }
}

export const nextFrame = (page) => page.evaluate(() => new Promise(requestAnimationFrame));

export async function resize(page, size) {
  await page.setViewportSize(size);
  await page.waitForFunction((height) => innerHeight === height, size.height);
  await nextFrame(page);
}

/** Checks that some elements match, and that none reaches past the right or bottom edge of the screen. */
export async function assertOnScreen(page, selector) {
  const { width, height } = page.viewportSize();
  const boxes = await page.$$eval(selector, (nodes) => nodes.map((node) => node.getBoundingClientRect().toJSON()));
  assert(boxes.length > 0 && boxes.every((box) => box.right <= width && box.bottom <= height), selector);
}

/** Checks that all text has WCAG's minimum contrast of 4.5, in the light and the dark theme. */
export async function assertLegible(page) {
  for (const colorScheme of ["light", "dark"]) {
    await page.emulateMedia({ colorScheme });
    assert.deepEqual(await page.evaluate(lowContrastTexts), [], colorScheme);
  }
}

/** Runs in the page. Colours may be translucent, so it paints them over each other to get the visible colour. */
function lowContrastTexts() {
  const canvas = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
  const luminance = (colours) => {
    for (const colour of ["white", ...colours]) {
      canvas.fillStyle = colour;
      canvas.fillRect(0, 0, 1, 1);
    }
    const linear = (byte) => ((byte / 255 + 0.055) / 1.055) ** 2.4;
    const [red, green, blue] = [...canvas.getImageData(0, 0, 1, 1).data].map(linear);
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
  };
  const backgrounds = (node) =>
    node ? [...backgrounds(node.parentElement), getComputedStyle(node).backgroundColor] : [];
  const hasText = (node) => [...node.childNodes].some((child) => child instanceof Text && child.data.trim());
  const hasLowContrast = (node) => {
    const ratio = luminance(backgrounds(node)) / luminance([...backgrounds(node), getComputedStyle(node).color]);
    return Math.max(ratio, 1 / ratio) < 4.5;
  };
  return [...document.querySelectorAll("main *")]
    .filter((node) => hasText(node) && node.checkVisibility() && hasLowContrast(node))
    .map((node) => node.textContent);
}
