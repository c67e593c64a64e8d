import assert from "node:assert/strict";
import { test } from "node:test";
import { example, parlorJson } from "../support.js";
import {
  boxesOf,
  fitsTheScreen,
  go,
  holds,
  holdWorkers,
  openFile,
  openTab,
  overlap,
  phone,
  reload,
  shows,
  showsExactly,
  throwDarts,
  type,
  visit,
  withHeldWorkers,
} from "./browser.js";

test("Undo takes back New leg, a change of bot and a change of rules, even after a reload", async (t) => {
  const page = await visit(t, "darts/");
  await throwDarts(page, "T20", "S5");
  await page.dblclick("#again");
  await throwDarts(page, "S1");
  await showsExactly(page, "#score", 500);
  await page.selectOption("[name=bot]", "60");
  await throwDarts(page, "S2");
  await showsExactly(page, "#score", 499);
  await page.click("#open-game");
  await type(page, "[name=start]", "301");
  await showsExactly(page, "#score", 301);
  await reload(page);
  for (const score of [499, 501, 500, 501, 436, 441]) {
    await page.click("#undo");
    await showsExactly(page, "#score", score);
  }
  await holds(page, "[name=bot]", "0");
});

test("a skill, a start or a dart that is refused changes nothing", async (t) => {
  const page = await visit(t, "darts/#v=1&darts=T20");
  await page.click("#open-game");
  for (const [selector, text, old] of [
    ["[name=skill]", "999", "45"],
    ["[name=skill]", "", "45"],
    ["[name=start]", "99999999", "501"],
  ]) {
    await type(page, selector, text);
    await holds(page, selector, old);
    await shows(page, "#notice", "Not changed");
  }
  await page.keyboard.type("t21\n1\n");
  await showsExactly(page, "#score", 440);
});

test("Stop covers no control, and neither Stop nor a reload drops a dart", async (t) => {
  const page = await visit(t, "darts/", { ...phone(375, 553), prepare: withHeldWorkers });
  await showsExactly(page, "#score", 501);
  await page.evaluate(holdWorkers, true);
  await page.selectOption("[name=bot]", "30");
  await throwDarts(page, "T20");
  const stop = page.getByRole("button", { name: "Stop" });
  await stop.waitFor();
  await page.waitForFunction(() => document.getAnimations().every(({ playState }) => playState !== "running"));
  const [stopBox] = await boxesOf(page, ".busy button");
  const others = await boxesOf(page, ":is(button, a, select, input):not(.busy *)");
  assert.deepEqual(
    others.filter((box) => overlap(box, stopBox)),
    [],
  );
  await stop.click();
  await page.evaluate(holdWorkers, false);
  await showsExactly(page, "#score", 441);

  await page.evaluate(holdWorkers, true);
  await throwDarts(page, "S5");
  await showsExactly(await reload(page), "#score", 436);
});

test("every key is on the screen at full size, and the board is large enough to read", async (t) => {
  const page = await visit(t, "darts/");
  await showsExactly(page, "#score", 501);
  for (const hasLink of [false, true]) {
    if (hasLink) await showsExactly(await go(page, "darts/#v=1&bot=60&darts=T20"), "#score", 441);
    for (const [width, height, leastBoard] of [
      [320, 568, 100],
      [375, 553, 90],
      [360, 640, 160],
      [390, 720, 160],
      [568, 320, 120],
      [844, 390, 180],
    ]) {
      await page.setViewportSize({ width, height });
      await fitsTheScreen(page);
      for (const key of await boxesOf(page, "#keys button:visible")) {
        const isOnScreen = key.top >= 0 && key.bottom <= height && key.right <= width;
        assert(isOnScreen && key.width >= 44 && key.height >= 44, `${width} by ${height}: ${JSON.stringify(key)}`);
      }
      const [board] = await boxesOf(page, "#board");
      assert(hasLink || Math.min(board.width, board.height) >= leastBoard, `the board at ${width} by ${height}`);
    }
  }
});

test("a dropped log shows the command's fit, which changes the skill only when accepted", async (t) => {
  const page = await visit(t, "darts/");
  const fit = parlorJson("darts fit examples/darts/throws.txt");
  await page.setInputFiles("#choose-log-file", example("darts/throws.txt"));
  await shows(page, "#fitted", `an average of ${fit.match_average.toFixed(1)}`);
  await holds(page, "[name=skill]", "45");
  const log = await page.inputValue("#log-text");

  await openFile(page, "choose-log", "not a log");
  await shows(page, "#log-file-status", "Line 1");
  await holds(page, "#log-text", log);
  await page.click("#use-fit");
  await holds(page, "[name=skill]", String(Number(fit.sigma.toFixed(1))));
  await page.getByRole("button", { name: "Take back" }).click();
  await holds(page, "[name=skill]", "45");

  await page.fill("#log-text", "T20");
  assert(await page.locator("#fitted").isHidden());
  await page.click("#previous-log");
  await holds(page, "#log-text", log);
});

test("a log that is refused for its columns is read once their roles are given", async (t) => {
  const log = "Player,Dart\nAl,T20\nBo,S20\nAl,S5\nBo,S1\nAl,S20\n";
  const page = await visit(t, "darts/");
  await openFile(page, "choose-log", log);
  await shows(page, "#log-file-status", "second player");
  await type(page, "[name=columns]", "Player=skip");
  await shows(page, "#fitted", `σ ${parlorJson("darts fit --column Player=skip", log).sigma.toFixed(1)} mm`);
});

test("a refused question leaves no old answer on the screen", async (t) => {
  const page = await visit(t, "darts/#v=1&start=101");
  for (const [tab, field, text, answer, status] of [
    ["Odds", "opponent", "999", "#chance", "#odds-status"],
    ["Aim", "left", "1", "#instruction", "#heat-status"],
    ["Chart", "prefer", "D99", "#routes", "#chart-status"],
  ]) {
    await openTab(page, tab);
    await shows(page, answer, /\w/);
    await page.fill(`[name=${field}]`, text);
    assert(await page.locator(answer).isHidden());
    await page.keyboard.press("Enter");
    await page.locator(`${status} .fault`).waitFor();
    assert.equal(await page.textContent(answer), "");
  }
});

test("a bust counts as three darts in the leg's average", async (t) => {
  const page = await visit(t, "darts/#v=1&start=40");
  await throwDarts(page, "T20", "D20");
  await shows(page, "#coach", "4 darts, for an average of 30.0");
});

test("a dart that does not open says so", async (t) => {
  const page = await visit(t, "darts/#v=1&start=101&in=double");
  await throwDarts(page, "T20");
  await shows(page, "#your-turn", "Not open");
  await throwDarts(page, "D10");
  await showsExactly(page, "#your-turn", "T20 D10: 20");
});

test("the chart has set-ups, and prints on one page that names the skill and the rules", async (t) => {
  const page = await visit(t, "darts/#v=1&tab=chart&measure=sigma&skill=20&start=301");
  await shows(page, "#routes", `169${parlorJson("darts checkout 169 --sigma 20 --start 301").route.join(" ")}set-up`);
  assert.equal(await page.locator("#routes li").count(), 169);
  await page.emulateMedia({ media: "print" });
  await shows(page, "#chart-title", "σ 20 mm: 301, straight in, double out");
  assert.equal((await page.pdf()).toString("latin1").match(/\/Type \/Page\n/g).length, 1);
});
