// Tests each game's main features, and compares the results with those of the `parlor` command. The tests run online on
// a desktop, and offline on a phone.

import assert from "node:assert/strict";
import { test } from "node:test";
import { example, exampleText, parlor, parlorJson, SITE, serve } from "../support.js";
import {
  DESKTOP,
  fitsTheScreen,
  holds,
  openTab,
  phone,
  reload,
  saved,
  shows,
  showsExactly,
  throwDarts,
  type,
  visit,
} from "./browser.js";

/** Text that must be shown as text, and never read as HTML. */
const MARKUP = "<img/src=x/onerror=alert(1)>";

const JOBS = {
  async darts(page) {
    await page.selectOption("#measure", "sigma");
    await page.waitForURL(/measure=sigma/);
    await type(page, "[name=skill]", "20");
    await throwDarts(page, "T20", "T20", "T20", "T20", "T20", "T20", "T20");
    await showsExactly(page, "#score", 81);
    await shows(page, "#advice", parlorJson("darts advise 81 --darts 2 --turn-start 141 --sigma 20").instruction);
    await throwDarts(page, "T20", "T20");
    await shows(page, "#your-turn", "bust");
    await page.click("#undo");
    await page.click("#undo");
    await throwDarts(page, "T19", "D12");
    await shows(page, "#coach", /Game shot.*9 darts/s);
    await fitsTheScreen(page);

    await page.selectOption("[name=bot]", "60");
    await page.locator("[name=bot]").blur();
    for (const dart of ["t20", "5", "0"]) await page.keyboard.type(`${dart}\n`);
    await showsExactly(page, "#score", 436);
    await shows(page, "#bot-turn", /: \d+/);
    await page.click("#undo");
    await showsExactly(page, "#bot-score", 501);

    await openTab(page, "Aim");
    await shows(page, "#instruction", parlorJson("darts aim --sigma 20").instruction);
    await type(page, "[name=left]", "32");
    await shows(page, "#prospects", parlorJson("darts advise 32 --sigma 20").expected_turns.toFixed(2));
    await fitsTheScreen(page);

    await openTab(page, "Chart");
    await shows(page, "#routes", `104${parlorJson("darts chart --sigma 20")[104].join(" ")}`);
    await fitsTheScreen(page);

    await openTab(page, "Odds");
    const odds = parlorJson("darts odds --sigma 20 --opponent-match-average 50 --legs 3");
    await shows(page, "#chance", (100 * odds.win_probability).toFixed(1));

    const { sigma } = parlorJson("darts fit examples/darts/practice.csv");
    await page.setInputFiles("#choose-log-file", example("darts/practice.csv"));
    await shows(page, "#fitted", `σ ${sigma.toFixed(1)} mm`);
    await page.click("#use-fit");
    await holds(page, "[name=skill]", String(Number(sigma.toFixed(1))));
    await page.fill("#log-text", `T20\n${MARKUP}`);
    await page.click("#fit");
    await shows(page, "#log-status", /Line 2.*<img/s);
    await fitsTheScreen(page);
  },

  async life(page) {
    await page.setInputFiles("#open-file", example("life/acorn.rle"));
    await showsExactly(page, "#population", 7);
    await page.click("#play");
    await shows(page, "#generation", /\d\d/);
    await page.fill("#target", "5206");
    await page.keyboard.press("Enter");
    await showsExactly(page, "#population", 633);
    await page.click("#identify");
    await shows(page, "#identity", /settles at generation 5,206.*blinker× 41/s);
    await fitsTheScreen(page);

    await page.selectOption("#example", "Gosper glider gun");
    await page.fill("#target", "2^100");
    await page.locator("#target").press("Enter");
    await shows(page, "#generation", "≈1.267e30");
    await page.fill("#text", `x = 3, y = 1\n${MARKUP}`);
    await page.getByRole("button", { name: "Show" }).click();
    await shows(page, "#source-status", /Line 2.*<img/s);

    await page.click("#clear");
    await showsExactly(page, "#population", 0);
    await page.click("#draw");
    await page.locator("#stage").scrollIntoViewIfNeeded();
    const { x, y, width, height } = await page.locator("#stage").boundingBox();
    await page.mouse.move(x + width / 2 - 20, y + height / 2);
    await page.mouse.down();
    await page.mouse.move(x + width / 2 + 20, y + height / 2);
    await page.mouse.up();
    await showsExactly(page, "#population", 3);
    await page.click("#draw");
    await page.click("#identify");
    await shows(page, "#identity", /blinker.*xp2_7/s);
    assert.match(await saved(page, "#save"), /3o!/);

    const [before, picture] = [page.url(), await page.locator("#stage").screenshot()];
    await page.click("#zoom-out");
    await page.locator("#stage").press("ArrowLeft");
    await page.waitForURL((url) => url.href !== before);
    assert.notDeepEqual(await page.locator("#stage").screenshot(), picture);

    await openTab(page, "Soups");
    await page.click("#search-button");
    await shows(page, "#census", "beehive");
    await page.click("#search-button");
    await shows(page, "#search-button", "Search");
    await fitsTheScreen(page);
    await page.locator("#census button").first().click();
    await shows(page, "#identity", "It settles");

    await openTab(page, "Course");
    await page.click("#sample");
    await shows(page, "#verdict", "Wrong at line 5");
    await page.setInputFiles("#open-input-file", example("life/task4.in"));
    await page.waitForFunction(() => document.querySelector("[name=input]").value.startsWith("4"));
    await page.fill("[name=output]", parlor("life course examples/life/task4.in").stdout);
    await page.click("#check");
    await shows(page, "#verdict", "Right");
    await fitsTheScreen(page);
  },

  async rescue(page) {
    await page.selectOption("#preset", "hall");
    await shows(page, "#summary", "100 × 100");
    await page.click("#solve");
    await shows(page, "#standing", /Score[\d,]+Lower bound[\d,]+/);
    await page.click("#solve");
    await shows(page, "#proof", "Not proven optimal");
    await shows(page.frameLocator("iframe"), "#verdict", "Valid");

    const buffer = Buffer.from(exampleText("rescue/example.txt"), "utf16le");
    await page.setInputFiles("#open-map-file", { name: MARKUP.replaceAll("/", " "), mimeType: "text/plain", buffer });
    await shows(page, "#proof", "Not solved");
    await page.click("#solve");
    await shows(page, "#proof", "Proven optimal");
    assert.equal(await saved(page, "#save-plan"), parlorJson("rescue solve examples/rescue/example.txt").plan);
    await shows(page.frameLocator("iframe"), "#title", "<img src");
    await page.frameLocator("iframe").locator("#last").click();
    await showsExactly(page.frameLocator("iframe"), "#score", 41);

    await page.fill("#mine", MARKUP);
    await page.click("#compare");
    await shows(page, "#mine-status", "Invalid at line 1");
    await page.setInputFiles("#open-plan-file", example("rescue/example.plan"));
    await shows(page, "#comparison", "48 more than Parlor’s");
    await shows(page.frameLocator("iframe"), "#verdict", "score 89");
    await fitsTheScreen(page);
  },
};

for (const [game, doJobs] of Object.entries(JOBS)) {
  test(`${game} does its jobs on a desktop`, async (t) => doJobs(await visit(t, `${game}/`, DESKTOP)));

  test(`${game} does its jobs offline on a phone`, async (t) => {
    const server = await serve(SITE);
    t.after(server.close);
    const options = { ...phone(320, 568), colorScheme: "dark", serviceWorkers: "allow" };
    const page = await visit(t, `${server.url}${game}/`, options);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await page.waitForLoadState("networkidle");
    server.close();
    await doJobs(await reload(page));
  });
}
