// Links, saved state, and several browser tabs.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { exampleText, parlor } from "../support.js";
import {
  go,
  holds,
  openFile,
  openTab,
  phone,
  ready,
  reload,
  saved,
  secondTab,
  server,
  share,
  shows,
  showsExactly,
  storageIsShared,
  throwDarts,
  type,
  until,
  visit,
} from "./browser.js";

/** Links and local storage, exactly as release 7d08a49 wrote them. */
const VERSION_1 = JSON.parse(readFileSync(new URL("saved-by-version-1.json", import.meta.url), "utf8"));

const fieldsOf = (link) => Object.fromEntries(new URLSearchParams(new URL(link).hash.slice(1)));

/** Opens a page with these items already in local storage. */
async function visitWithStorage(t, address, items) {
  const page = await visit(t, "");
  await page.evaluate((items) => Object.assign(localStorage, items), items);
  return go(page, address);
}

test("a player who opens an Odds link still has their leg and their skill", async (t) => {
  const page = await visit(t, "darts/");
  await throwDarts(page, "T20", "T20", "T20", "T19");
  await showsExactly(page, "#score", 264);
  await go(page, "darts/#v=1&tab=odds&skill=70&start=301&opponent=60");
  await holds(page, "[name=skill]", "70");
  await type(page, "[name=legs]", "5");
  await openTab(page, "Play");
  await showsExactly(page, "#score", 264);
  await holds(page, "[name=skill]", "45");
  await openTab(await reload(page), "Odds");
  await holds(page, "[name=legs]", "5");
  const odds = { v: "1", tab: "odds", skill: "70", start: "301", opponent: "60", legs: "5" };
  assert.deepEqual(fieldsOf(await share(page)), odds);

  await page.click("#keep-link");
  await openTab(page, "Play");
  await showsExactly(page, "#score", 301);
  await page.click("#undo");
  await showsExactly(page, "#score", 264);
  await holds(page, "[name=skill]", "45");
});

test("a link to a pattern, and the address, hold nothing from the other tabs", async (t) => {
  const page = await visit(t, "life/");
  await openTab(page, "Course");
  await page.fill("#output", "my homework");
  await openTab(page, "Pattern");
  await page.selectOption("#example", "Glider");
  await page.fill("#text", "a draft");
  const link = await share(page);
  assert.deepEqual(fieldsOf(link), { v: "1", pattern: "bo$2bo$3o!" });
  await page.waitForURL(link);
  await showsExactly(await visit(t, link), "#population", 5);

  // If a link matches the user's own work, the page shows that work and does not open a separate copy.
  const again = await secondTab(page, link);
  await holds(again, "#text", "a draft");
  assert(await again.locator("#link-bar").isHidden());
});

test("changes to a link are offered on the next visit, and closing them can be taken back", async (t) => {
  const page = await visit(t, "rescue/#v=1&preset=corridor");
  await page.fill("#mine", "baixo");
  const next = await secondTab(page, "rescue/");
  await page.close();
  await holds(next, "#preset", "small");
  await next.click("#show-link");
  await holds(next, "#mine", "baixo");
  await next.click("#close-link");
  await holds(next, "#mine", "");
  await next.getByRole("button", { name: "Take back" }).click();
  await holds(next, "#mine", "baixo");
  await shows(next, "#summary", "3 × 402");
});

test("an older tab and Back never save over newer work", async (t) => {
  const page = await visit(t, "darts/");
  await throwDarts(page, "S20");
  await showsExactly(page, "#score", 481);
  const older = await secondTab(page, "darts/", { isFrozen: true });
  await showsExactly(older, "#score", 481);
  await throwDarts(page, "S19", "S18");
  await showsExactly(page, "#score", 444);
  await storageIsShared(page, older);
  await throwDarts(older, "S4");
  await showsExactly(older, "#score", 440);
  await showsExactly(page, "#score", 440);

  await go(page, "");
  await throwDarts(older, "S10");
  await showsExactly(older, "#score", 430);
  await page.goBack();
  await throwDarts(await ready(page), "S1");
  await showsExactly(page, "#score", 429);
});

test("a pattern running in an older tab does not save over a newer pattern", async (t) => {
  const page = await visit(t, "life/");
  const older = await secondTab(page, "life/", { isFrozen: true });
  await showsExactly(older, "#population", 36);
  await older.click("#play");
  await shows(page, "#generation", /[1-9]/);
  await page.selectOption("#example", "Acorn");
  await showsExactly(older, "#population", 7);
  await older.close();
  await shows(await reload(page), "#readout", /Generation0\s*Population7/);
});

test("a slow reload of a running pattern is not mistaken for a link", async (t) => {
  const page = await visit(t, "life/");
  await page.click("#play");
  await page.waitForURL(/generation/);
  // The server answers only after the old page has changed its address again.
  await page.route("**/life/", async (route) => {
    const address = page.url();
    await until(() => page.url() !== address);
    await route.continue();
  });
  await shows(await reload(page), "#generation", /[1-9]/);
  assert(await page.locator("#link-bar").isHidden());
});

test("the card opens a leg saved by version 1, and an older tab does not save over it", async (t) => {
  const card = parlor("darts card --sigma 30 --start 121 -o -").stdout;
  const prepare = (context) =>
    context.route("**/card.html", (route) => route.fulfill({ contentType: "text/html", body: card }));
  const page = await visit(t, "", { ...phone(320, 568), prepare });
  await page.evaluate((items) => Object.assign(localStorage, items), VERSION_1.card.storage);
  await showsExactly(await go(page, "card.html"), "#score", 102);
  const older = await secondTab(page, "card.html", { isFrozen: true });
  await page.click("#undo");
  await page.click("#undo");
  await showsExactly(page, "#score", 56);
  await storageIsShared(page, older);
  await throwDarts(older, "S16");
  await showsExactly(older, "#score", 40);
  await showsExactly(page, "#score", 40);
});

/** For each game, a function that checks that every tab shows the state from `VERSION_1`. */
const SEES_VERSION_1 = {
  async darts(page) {
    await holds(page, "[name=opponent]", "55");
    await holds(page, "[name=legs]", "2");
    await shows(page, "#chance", "%");
    await openTab(page, "Chart");
    await shows(page, "#chart-title", /first-nine average of 62: 301, straight in, master out, both rings.*D16/);
    await openTab(page, "Aim");
    await holds(page, "[name=left]", "32");
    await holds(page, "[name=inHand]", "2");
    await openTab(page, "Play");
    await showsExactly(page, "#score", 198);
    await showsExactly(page, "#bot-score", 263);
    await page.click("#undo");
    await showsExactly(page, "#score", 236);
  },
  async life(page) {
    await shows(page, "#readout", /5,206.*633/s);
    await holds(page, "[name=speed]", "60");
    await shows(page, "#identity", "settles at generation 5,206");
    await openTab(page, "Soups");
    await shows(page, "#tally", /^Soups1,408Objects/);
    await holds(page, "[name=seed]", "k_test");
    await openTab(page, "Course");
    await shows(page, "#verdict", "Wrong at line 1");
  },
  async rescue(page) {
    await shows(page, "#proof", "Proven optimal");
    await shows(page, "#comparison", "48 more");
    await holds(page, "[name=limit]", "10");
    await shows(page.frameLocator("iframe"), "header", /example.txt.*score 89/s);
  },
};

for (const [game, see] of Object.entries(SEES_VERSION_1)) {
  test(`${game} opens a link of version 1`, async (t) => see(await visit(t, `${game}/${VERSION_1[game].link}`)));

  test(`${game} opens the saved state of version 1`, async (t) => {
    const page = await visitWithStorage(t, `${game}/`, VERSION_1[game].storage);
    // A browser tab that still runs the old release may save in the old format again.
    await page.evaluate((key) => localStorage.setItem(key, '{"v":"1"}'), `parlor ${game}`);
    await see(await reload(page));
    assert(await page.locator("#link-bar").isHidden());
  });
}

test("the other tabs of a version 1 link are only offered to a player who has their own work there", async (t) => {
  const page = await visitWithStorage(t, "darts/", { "parlor darts": '{"v":"1","darts":"T20"}' });
  await go(page, `darts/${VERSION_1.darts.link}`);
  await holds(page, "[name=skill]", "62");
  await openTab(page, "Play");
  await showsExactly(page, "#score", 441);
  await page.click("#show-link");
  await showsExactly(page, "#score", 198);
});

test("a link that cannot be opened says why, and changes nothing", async (t) => {
  const page = await visit(t, "life/");
  await page.selectOption("#example", "Acorn");
  for (const [fragment, reason] of [
    ["v=2", "another version"],
    ["v=1&z=eJyr", "damaged"],
    ["v=1&speed=fast", "not a number"],
  ]) {
    await shows(await go(page, `life/#${fragment}`), "#notice", reason);
    await showsExactly(page, "#population", 7);
  }
});

test("saved work that cannot be read is never overwritten", async (t) => {
  const items = { "parlor life pattern": '{"version":3}', "parlor life course": '{"version":2,"fie' };
  const page = await visitWithStorage(t, "life/", items);
  await page.selectOption("#example", "Acorn");
  await showsExactly(page, "#population", 7);
  const stored = await page.evaluate(() => ({ ...localStorage }));
  assert.equal(stored["parlor life pattern"], items["parlor life pattern"]);
  assert.equal(stored["damaged parlor life course"], items["parlor life course"]);
});

test("with storage turned off, the page says so, and a reload opens its address", async (t) => {
  const turnOff = () => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("denied", "SecurityError");
      },
    });
  };
  const page = await visit(t, "life/", { ...phone(), prepare: (context) => context.addInitScript(turnOff) });
  await page.selectOption("#example", "Acorn");
  await shows(page, "#notice", "not saving");
  await page.waitForURL(/pattern=/);
  await showsExactly(await reload(page), "#population", 7);
});

test("a file too large for local storage is kept, and Undo brings it back", async (t) => {
  const map = exampleText("rescue/example.txt") + " ".repeat(6_000_000);
  const page = await visit(t, "rescue/");
  await openFile(page, "open-map", map, "large.txt");
  await until(() => page.evaluate(() => localStorage["parlor rescue game"]?.includes("large.txt")));
  await shows(await reload(page), "#summary", "5 × 30");
  await page.selectOption("#preset", "corridor");
  await shows(await reload(page), "#summary", "3 × 402");
  await page.click("#undo");
  await shows(page, "#summary", "5 × 30");
  assert((await saved(page, "#save-map")) === map);
});

test("text that is being typed survives a reload", async (t) => {
  const page = await visit(t, server.url);
  for (const [address, button, selector, text] of [
    ["darts/", "#open-log", "#log-text", "T20 S5"],
    ["darts/", undefined, "[name=skill]", "6"],
    ["life/", undefined, "#text", "bo$2bo"],
    ["life/", undefined, "#target", "2^"],
    ["life/", undefined, "#rule", "B36/"],
    ["life/", "[aria-controls=course]", "#output", "+++"],
    ["rescue/", undefined, "#mine", "baixo"],
  ]) {
    if (!page.url().includes(address)) await go(page, address);
    if (button) await page.click(button);
    await page.fill(selector, text);
    await holds(await reload(page), selector, text);
  }
});
