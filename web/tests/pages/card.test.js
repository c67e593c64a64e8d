// The page that `parlor darts card` writes. `DATA` and `showAdvice` are globals of its script.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { test } from "node:test";
import { assertShows, open, PHONE, resize, run, scratch, text } from "./page.js";

const BUTTONS = {
  S: "[data-ring=S]",
  D: "[data-ring=D]",
  T: "[data-ring=T]",
  Bull: "#keys [data-bed=D25]",
  Miss: "#keys [data-bed=miss]",
  Undo: "#undo",
  New: "#again",
  Start: "#restart button",
};

async function openCard(t, flags, device) {
  const file = scratch(t)("card.html");
  writeFileSync(file, run(`darts card ${flags} -o -`));
  const page = await open(t, file, device);

  /** Clicks the buttons with these labels, which are separated by spaces. `force` clicks disabled ones too. */
  async function tap(labels) {
    for (const label of labels.split(" "))
      await page.click(BUTTONS[label] ?? `[data-number='${label}']`, {
        force: true,
      });
  }

  /** Checks that the card shows this position, with the same advice as `darts advise`. */
  async function assertPosition(score, darts, turnStart) {
    await assertShows(page, { "#score": score });
    assert.match(await text(page, "#darts"), new RegExp(`^${darts}`));
    const advice = run(`darts advise ${score} --darts ${darts} --turn-start ${turnStart} ${flags}`);
    assert(advice.startsWith(await text(page, "#advice")), advice);
    const point = await page.$eval("#aim", (marker) => {
      const { e, f } = marker.transform.baseVal[0].matrix;
      return `(x ${+e.toFixed(1)} mm, y ${-f.toFixed(1)} mm)`;
    });
    const [, aim, turns] = (await text(page, "#reason")).match(/^(.*?)\. (.*?)\.?$/s);
    for (const shown of [`${aim} ${point}`, turns]) assert(advice.includes(shown), `${shown} is not in ${advice}`);
  }

  return { page, tap, assertPosition };
}

test("the card follows a leg with a bust and an undo", async (t) => {
  const { page, tap, assertPosition } = await openCard(t, "--sigma 20 --start 301");
  await assertPosition(301, 3, 301);
  await tap("T 20");
  await assertPosition(241, 2, 301);
  await page.click("#board [data-bed=T20]");
  await page.keyboard.type("t19\n");
  await assertPosition(124, 3, 124);
  await page.keyboard.type("t20\nd16\n");
  await assertPosition(32, 1, 124);
  await page.click("#others [data-bed=miss]");
  await page.keyboard.type("20\n9\n");
  await assertPosition(3, 1, 32);
  assert.match(await text(page, "#advice"), /Bust on purpose/);

  await tap("2");
  assert.match(await text(page, "#last"), /Bust/);
  await assertPosition(32, 3, 32);
  await tap("Undo");
  await assertPosition(3, 1, 32);
  await page.keyboard.press("Backspace");
  await page.keyboard.type("d6\n");
  await assertShows(page, { "#advice": "Game shot!" });
});

test("the card follows the double-in rule and a fat bull", async (t) => {
  const { page, assertPosition } = await openCard(t, "--sigma 12 --start 101 --in double --fat-bull");
  await page.keyboard.type("t20\n");
  await assertPosition(101, 2, 101);
  await page.keyboard.type("25\n");
  await assertPosition(51, 1, 101);
});

test("the card prints on one page", async (t) => {
  const { page } = await openCard(t, "--sigma 30 --out straight --start 181");
  const pdf = await page.pdf({
    margin: { top: "1cm", right: "1cm", bottom: "1cm", left: "1cm" },
  });
  assert.equal(pdf.toString("latin1").match(/\/Type \/Page\n/g).length, 1);
});

test("a reload keeps the leg and its undo history, unless the saved leg is damaged", async (t) => {
  const { page, tap, assertPosition } = await openCard(t, "--sigma 30 --start 121", PHONE);
  await tap("T 20 5");
  await page.reload();
  await assertPosition(56, 1, 121);
  await tap("Undo");
  await assertPosition(61, 2, 121);
  await tap("New");
  await page.reload();
  await tap("Undo");
  await assertShows(page, { "#score": 61 });

  for (const damage of [
    () => "{",
    (saved) => saved.replace('"version":1', '"version":0'),
    (saved) => saved.replace("116", "999"),
  ]) {
    await tap("New 5");
    const [key, saved] = await page.evaluate(() => Object.entries(localStorage)[0]);
    await page.evaluate((entry) => localStorage.setItem(...entry), [key, damage(saved)]);
    await page.reload();
    assert.equal(await text(page, "#score"), "121", damage(saved));
  }
});

test("a multiplier applies to one dart, and doubles the 25", async (t) => {
  const { page, tap } = await openCard(t, "--sigma 30 --start 121", PHONE);
  for (const [labels, score] of [
    ["D 25", "71"],
    ["New 25", "96"],
    ["T Undo 20", "101"],
    ["T Start 20", "101"],
    ["T New 20", "101"],
    ["New T 25 20", "61"],
  ]) {
    await tap(labels);
    assert.equal(await text(page, "#score"), score, labels);
  }
});

test("the score, advice and buttons fit on a phone's screen, and the buttons do not move", async (t) => {
  const { page, tap } = await openCard(t, "--sigma 30 --start 121 --in double --prefer D16", PHONE);
  const buttonBoxes = () =>
    page.$$eval("#keys button", (buttons) =>
      buttons
        .map((button) => button.getBoundingClientRect())
        .map(({ width, height, right, bottom }) => ({
          width,
          height,
          right,
          bottom: bottom + scrollY,
        })),
    );
  // The smaller height is what remains when the browser shows its toolbars.
  for (const height of [844, 664]) {
    await resize(page, { width: 390, height });
    const first = await buttonBoxes();
    for (const box of first) {
      assert(box.right <= 390 && box.bottom <= height && box.width >= 44 && box.height >= 44, JSON.stringify(box));
    }
    for (const labels of ["New", "T 20", "Bull", "T 20", "T 20", "9", "D 1"]) {
      await tap(labels);
      assert.deepEqual(await buttonBoxes(), first, labels);
    }
    await assertShows(page, { "#advice": "Game shot!" });
  }
  assert.deepEqual(await page.evaluate(clippedPhrases), []);
  assert.equal(await page.$eval("#board [data-bed=T20]", (bed) => getComputedStyle(bed).pointerEvents), "none");
});

/**
 * Runs in the page. Puts the five longest possible texts into each line of advice, and returns those that do not fit.
 */
function clippedPhrases() {
  return ["advice", "reason", "route"].flatMap((id, slot) => {
    const line = document.getElementById(id);
    const isClipped = (phrase) => {
      showAdvice([0, 0, 10, [phrase, phrase, phrase]], 1);
      return line.scrollHeight > line.clientHeight + 2;
    };
    return [...new Set(Object.values(DATA.advice).map((advice) => advice[3][slot]))]
      .sort((one, other) => DATA.phrases[other].length - DATA.phrases[one].length)
      .slice(0, 5)
      .filter(isClipped)
      .map((phrase) => DATA.phrases[phrase]);
  });
}

test("a bust is highlighted, and so is a dart that scores nothing under double-in", async (t) => {
  const { page, tap } = await openCard(t, "--sigma 30 --start 61 --in double", PHONE);
  for (const [labels, isHighlighted, last] of [
    ["T 20", true, "Not open: T20 scores 0"],
    ["D 20", false, "Last dart: D20"],
    ["20", true, "Bust with S20: back to 61"],
    ["Miss", false, "Last dart: miss"],
  ]) {
    await tap(labels);
    const background = await page.$eval("#tally", (tally) => getComputedStyle(tally).backgroundColor);
    assert.equal(background !== "rgba(0, 0, 0, 0)", isHighlighted, labels);
    await assertShows(page, { "#last": last });
  }
});

test("a preferred route is shown beside advice that differs from it", async (t) => {
  const { page, tap } = await openCard(t, "--sigma 15 --start 41 --prefer D20", PHONE);
  assert.match(await text(page, "#advice"), /^Go for S9 to leave 32/);
  await assertShows(page, { "#route": "Or, for your D20: S1 D20" });
  assert.match(await text(page, "#chart p"), /The mark on the board ignores that preference/);
  await tap("1");
  await assertShows(page, { "#route": "Route: D20" });
});
