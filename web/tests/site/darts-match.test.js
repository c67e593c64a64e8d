import assert from "node:assert/strict";
import { test } from "node:test";
import { parlorJson } from "../support.js";
import {
  boxesOf,
  fitsTheScreen,
  go,
  holds,
  phone,
  reload,
  saved,
  share,
  shows,
  showsExactly,
  throwDarts,
  type,
  visit,
} from "./browser.js";

/** Taps the keys of the keypad for totals. Each item is a number, or the name of a key. */
async function tap(page, ...items) {
  for (const key of items.flatMap((item) => (typeof item === "number" ? [...String(item)] : item))) {
    await page.click(`#keys [data-key="${key}"]`);
  }
}

async function showsScores(page, yours, theirs, tally) {
  await showsExactly(page, "#tally", tally);
  await showsExactly(page, "#score", yours);
  await showsExactly(page, "#bot-score", theirs);
}

async function showsEveryKey(page) {
  await fitsTheScreen(page);
  const { height } = page.viewportSize();
  for (const key of await boxesOf(page, "#keys button:visible")) {
    assert(key.bottom <= height && key.width >= 44 && key.height >= 44, JSON.stringify(key));
  }
}

/** Starts a match of 101 against a friend, first to 2 legs. */
async function startMatch(t, entry, device) {
  const page = await visit(t, "darts/", device);
  await page.selectOption("[name=bot]", { label: "Friend" });
  await page.click("#open-game");
  await type(page, "[name=friend]", "Bo");
  await type(page, "[name=start]", "101");
  await type(page, "[name=matchLegs]", "2");
  await page.selectOption("[name=entry]", entry);
  await page.click("#open-game");
  await showsScores(page, 101, 101, "Legs 0–0");
  return page;
}

test("two people play first to 2 by darts, with a reload and an undo across a leg's end", async (t) => {
  const page = await startMatch(t, "darts", phone(390, 720));
  const { win_probability } = parlorJson("darts odds --match-average 45 --start 101 --legs 2");
  await shows(page, "#your-chance", `${Math.round(100 * win_probability)}%`);
  await throwDarts(page, "T20", "S1", "D20");
  await showsScores(page, 101, 101, "Legs 1–0");
  await shows(page, "#coach", /Bo: Go for.*You won the last leg in 3 darts/s);

  await reload(page);
  await page.click("#undo");
  await showsScores(page, 40, 101, "Legs 0–0");
  await throwDarts(page, "S20", "T20", "S1", "D20");
  await showsScores(page, 101, 101, "Legs 0–1");
  await throwDarts(page, "T20", "S9", "D16");
  await shows(page, "#coach", "Bo wins the match");
  await shows(page, "#statistics", /YouBo.*Average81\.0101\.0.*Doubles0% \(0\/1\)100% \(2\/2\)/s);
  await showsEveryKey(page);

  const file = await saved(page, "#result-save");
  const { players } = parlorJson("darts stats", file);
  assert.deepEqual(
    players.map(({ name, average }) => [name, average]),
    [
      ["You", 81],
      ["Bo", 101],
    ],
  );
  const other = await visit(t, await share(page));
  await shows(other, "#coach", "Bo wins the match");
});

test("two people play first to 2 by totals, with a reload and an undo across a leg's end", async (t) => {
  const page = await startMatch(t, "totals", phone(320, 568));
  await showsEveryKey(page);
  await tap(page, 179, "enter");
  await shows(page, "#notice", "cannot score 179");
  await tap(page, 60, "enter", "26");
  await showsScores(page, 41, 75, "Legs 0–0");
  await tap(page, 41, "enter");
  await shows(page, "#typed", "Darts thrown?");
  assert(await page.isDisabled('[data-key="1"]'));
  await tap(page, 3);
  await shows(await reload(page), "#typed", "Darts at a double?");
  await tap(page, 2);
  await showsScores(page, 101, 101, "Legs 1–0");

  await reload(page);
  await page.click("#undo");
  await showsScores(page, 41, 75, "Legs 0–0");
  await tap(page, "bust");
  await shows(page, "#typed", "Darts at a double?");
  await page.click("#undo");
  await shows(page, "#typed", "Turn total");
  await page.keyboard.type("41\n");
  await shows(page, "#typed", "Darts thrown?");
  await page.keyboard.type("2");
  await showsScores(page, 101, 101, "Legs 1–0");
  await tap(page, "45", 101, "enter");
  await shows(page, "#typed", "Darts thrown?");
  await tap(page, 3, 1);
  await shows(page, "#coach", /Game shot, and the match.*8 darts/s);
  await shows(page, "#statistics", /Doubles100% \(2\/2\).*Highest finish101/s);
  await showsEveryKey(page);
});

test("the bot throws first in its legs, and Undo goes back to your own last entry", async (t) => {
  const page = await visit(t, "darts/#v=1&bot=30&start=40&opponentStart=501&matchLegs=2&first=opponent");
  await shows(page, "#bot-turn", /: \d+/);
  const score = await page.textContent("#bot-score");
  await page.click("#undo");
  await throwDarts(page, "D20");
  await showsScores(page, 40, 501, "Legs 1–0");
  await page.click("#undo");
  await showsScores(page, 40, score, "Legs 0–0");
});

test("your own matches become your skill, also after a new match has begun", async (t) => {
  const page = await visit(t, "darts/");
  const leg = "T20 S20 S1 S20 S5 T20 S20 S20 S20 T20 S20 S20 S1 S20 S20 T18 S20 S20 miss miss miss S20 miss D10";
  await go(page, `darts/#v=1&matchLegs=3&darts=${Array(3).fill(leg).join(" ")}`);
  await page.click("#keep-link");
  await page.getByRole("button", { name: "New match" }).click();
  await showsExactly(await reload(page), "#score", 501);
  await page.click("#open-log");
  const fit = parlorJson("darts fit", await saved(page, "#log-save"));
  await page.click("#log-measure");
  await shows(page, "#fitted", `From 3 legs: an average of ${fit.match_average.toFixed(1)}`);
  await page.click("#use-fit");
  await holds(page, "[name=skill]", String(Number(fit.sigma.toFixed(1))));
  await holds(page, "[name=doubles]", "16.7");
});
