// The page that `parlor rescue replay` writes. `DATA` and `camera` are globals of its script.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { test } from "node:test";
import { exampleText, parlorJson } from "../support.js";
import {
  assertLegible,
  assertOnScreen,
  assertShows,
  nextFrame,
  open,
  PHONE,
  resize,
  run,
  scratch,
  text,
  texts,
  UPRIGHT,
} from "./page.js";

const MAP = exampleText("rescue/example.txt");
const PLAN = exampleText("rescue/example.plan");
/** In this plan, line 10 does not fire enough shots to kill a zombie. Line 11 then moves onto that zombie. */
const INVALID_PLAN = PLAN.replace("dispara 7", "dispara 6");

function openReplay(t, { map = MAP, plan = PLAN, exitCode, device } = {}) {
  const path = scratch(t);
  writeFileSync(path("map"), map);
  run(["rescue", "replay", path("map"), "-o", path("replay.html")], { input: plan, exitCode });
  return open(t, path("replay.html"), device);
}

const assertTotals = (page, { score, steps, swaps, shots }) =>
  assertShows(page, { "#score": score, "#steps": steps, "#swaps": swaps, "#shots": shots });

/** Presses the mouse at a point of the map, given in cells, and releases it `pixels` to the right. */
async function drag(page, point, pixels) {
  const board = await page.locator("#board").boundingBox();
  const { x, y } = await page.evaluate((point) => camera.toScreen(point), point);
  await page.mouse.move(board.x + x, board.y + y);
  await page.mouse.down();
  await page.mouse.move(board.x + x + pixels, board.y + y);
  await page.mouse.up();
}

test("playing ends on the judge's score", async (t) => {
  const page = await openReplay(t);
  await assertTotals(page, { score: 0, steps: 0, swaps: 0, shots: 0 });
  await page.click("#play");
  await page.waitForFunction(() => document.getElementById("steps").textContent > 0);
  await page.keyboard.press("Space");
  await assertShows(page, { "#play": "Play" });

  await page.selectOption("#speed", await page.$("#speed option:last-child"));
  await page.click("#play");
  await page.waitForFunction(() => document.getElementById("play").textContent === "Play");
  await assertTotals(page, { score: 89, steps: 32, swaps: 5, shots: 47 });
});

test("stepping and the slider show the weapon queue and the zombie", async (t) => {
  const page = await openReplay(t);
  for (let step = 0; step < 8; step++) await page.keyboard.press("ArrowRight");
  assert.deepEqual(await texts(page, "#queue li"), ["shotgun: 15", "faca: 2", "lanca-chamas: 30", "pistola: 5"]);
  assert.deepEqual(await texts(page, "#weaknesses td"), [
    "shotgun",
    "150",
    "7",
    "faca",
    "6",
    "167",
    "soco",
    "1",
    "1000",
  ]);
  await assertShows(page, { "#energy": 1000 });

  await page.click("#forward");
  await assertShows(page, { "#lines .current": "10  dispara 7 direita", "#energy": 0, "#score": 17 });
  await page.keyboard.press("ArrowLeft");
  await assertShows(page, { "#energy": 1000, "#score": 10 });

  // A click lands in the middle of the slider.
  await page.click("#scrub");
  assert.match(await text(page, "#position"), /^command (19|20) of 39$/);
  await page.keyboard.press("Home");
  await assertShows(page, { "#score": 0 });
});

test("a cell can be selected, and the map zoomed and moved", async (t) => {
  const page = await openReplay(t);
  await drag(page, { x: 9.5, y: 3.5 }, 0);
  await assertShows(page, { "#subject-place": "row 4, column 10", "#weaknesses td": "lanca-chamas" });
  await page.keyboard.press("w");
  await assertShows(page, { "#subject": "Wall", "#subject-place": "row 3, column 10" });

  const view = () => page.evaluate(() => ({ scale: camera.scale, x: camera.centre.x }));
  const whole = await view();
  await page.keyboard.type("++");
  await drag(page, { x: 15, y: 2.5 }, -100);
  const moved = await view();
  assert(moved.scale > whole.scale && moved.x > whole.x, JSON.stringify({ whole, moved }));
  await page.click("#fit");
  assert.deepEqual(await view(), whole);
});

test("an invalid plan plays up to its bad line, and markup in a name is shown as text", async (t) => {
  const rename = (file) => file.replaceAll("shotgun", "=1+1</script><img/src=x>\x1Bc");
  const page = await openReplay(t, { map: rename(MAP), plan: rename(INVALID_PLAN), exitCode: 1 });
  await page.keyboard.press("End");
  assert.match(await text(page, "#verdict"), /^Invalid, line 11: Rick walks into a live zombie/);
  await assertShows(page, {
    "#lines .invalid": "11  direita",
    "#energy": 100,
    "#score": 16,
    "#queue li": String.raw`=1+1</script><img/src=x>\u{1b}c: 15`,
  });
  assert.equal(await page.locator("img").count(), 0);
});

test("the replay of a large map ends on the solver's score", async (t) => {
  const map = run("rescue gen --preset final");
  const solved = parlorJson("rescue solve --time-limit 1", map);
  const page = await openReplay(t, { map, plan: solved.plan });
  await page.keyboard.type("+".repeat(8));
  await page.keyboard.press("End");
  await page.waitForFunction(() => camera.visible.bottom === DATA.rows);
  await assertTotals(page, solved);
});

test("on a phone, the map fills most of the screen and the controls are visible", async (t) => {
  const page = await openReplay(t, { device: PHONE });
  for (const size of [UPRIGHT, { width: 844, height: 390 }]) {
    await resize(page, size);
    const board = await page.locator("#board").boundingBox();
    assert(board.width * board.height > 0.6 * size.width * size.height, JSON.stringify({ board, size }));
    await assertOnScreen(page, "#board, #play, #scrub, #follow");
  }
  await resize(page, UPRIGHT);
  await assertOnScreen(page, "#score");
});

test("a pinch keeps the same part of the map under the fingers", async (t) => {
  const page = await openReplay(t, { device: PHONE });
  await nextFrame(page);
  const board = await page.locator("#board").boundingBox();
  // Playwright has no call for two fingers, so this uses Chromium's own protocol.
  const devtools = await page.context().newCDPSession(page);
  async function touch(type, ...xs) {
    const touchPoints = xs.map((x, id) => ({ id, x, y: board.y + board.height / 2 }));
    await devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
    await nextFrame(page);
  }
  // One finger stays at this x position, far from the player, Rick. If the camera still followed Rick, the map would
  // move under that finger.
  const still = 300;
  const view = () => page.evaluate((x) => ({ scale: camera.scale, x: camera.toMap({ x, y: 0 }).x }), still - board.x);

  const before = await view();
  await touch("touchStart", still, 260);
  for (const x of [240, 200, 160, 140]) await touch("touchMove", still, x);
  await touch("touchEnd");
  const after = await view();
  assert(after.scale > 3 * before.scale && Math.abs(after.x - before.x) < 0.5, JSON.stringify({ before, after }));
  assert.equal(await page.getAttribute("#follow", "aria-pressed"), "false");
});

test("at a bad line, the page describes the zombie that Rick walks into", async (t) => {
  const page = await openReplay(t, {
    map: "1 4\n....\n1 1\n1 4\n2\n1 2 [ faca: 50 ]\n1 3 [ faca: 30 ]\n[ faca: 10 ]\n",
    plan: "[ faca: 10 ]\ndispara 2 direita\ndireita\ndireita\n",
    exitCode: 1,
  });
  await assertShows(page, { "#subject-place": "row 1, column 2" });
  await page.keyboard.press("End");
  await assertShows(page, { "#subject-place": "row 1, column 3", "#energy": 1000 });
});

test("the shots needed to kill allow for damage already done, and all text is legible", async (t) => {
  const page = await openReplay(t, { plan: INVALID_PLAN, exitCode: 1 });
  await page.keyboard.press("End");
  await assertShows(page, { "#energy": 100 });
  assert.deepEqual(await texts(page, "#weaknesses td:last-child"), ["1", "17", "100"]);
  await assertLegible(page);
});

test("every weapon of a long queue is shown by name", async (t) => {
  const weapons = Array.from({ length: 20 }, (_, number) => `arma${number}: 1`);
  const arsenal = `[ ${weapons.join(", ")} ]\n`;
  const page = await openReplay(t, { map: `1 2\n..\n1 1\n1 2\n0\n${arsenal}`, plan: `${arsenal}direita\n` });
  assert.deepEqual(await texts(page, "#queue li"), weapons);
});
