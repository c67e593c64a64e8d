// Tests random sequences of actions: tapping, reloading, using a second tab and opening links. It checks that work is
// never lost unless the user discards it.
//
// The test has its own model: one stack of values for the user's work, and one stack for each open link. An edit pushes
// a value, and the Undo button pops one. The Keep button pushes the link's value onto the user's stack. No other action
// may change a stack. For a longer run, set SEEDS=1,2,3 and STEPS=100.

import { test } from "node:test";
import {
  go,
  holds,
  openFile,
  openTab,
  paste,
  ready,
  reload,
  secondTab,
  shows,
  showsExactly,
  storageIsShared,
  throwDarts,
  type,
  visit,
} from "./browser.js";

const SEEDS = (process.env.SEEDS ?? "1").split(",").map(Number);
const STEPS = Number(process.env.STEPS ?? 24);

/**
 * The actions for each game's page. Each parameter `n` is a number that has not been used before. A function in `edits`
 * changes the work and returns the new value, or undefined if nothing changed. A function in `harmless` must not change
 * the work.
 */
const GAMES = {
  darts: {
    first: { start: 501, score: 501 },
    link: (n) => [`start=${600 + n}&darts=S20`, { start: 600 + n, score: 580 + n }],
    see: (page, { score }) => showsExactly(page, "#score", score),
    edits: [
      (page, { start, score }) => throwDarts(page, "S3").then(() => ({ start, score: score - 3 })),
      (page, { start, score }) => throwDarts(page, "D2").then(() => ({ start, score: score - 4 })),
      (page, { start, score }) =>
        page.dblclick("#again").then(() => (score < start ? { start, score: start } : undefined)),
    ],
    harmless: [
      (page) => openTab(page, "Odds").then(() => openTab(page, "Play")),
      (page) => type(page, "[name=skill]", "999").then(() => holds(page, "[name=skill]", "45")),
    ],
  },
  life: {
    first: 36,
    link: (n) => [`pattern=${200 + n}o!`, 200 + n],
    see: (page, population) => showsExactly(page, "#population", population),
    edits: [
      (page, _, n) => paste(page, "#text", `${40 + n}o!`).then(() => 40 + n),
      (page, _, n) => openFile(page, "open", `${40 + n}o!`).then(() => 40 + n),
    ],
    harmless: [
      (page) => openTab(page, "Course").then(() => openTab(page, "Pattern")),
      (page) => paste(page, "#text", "https://example.com").then(() => shows(page, "#source-status", "Line 1")),
      (page) => page.dblclick("#zoom-out"),
    ],
  },
  rescue: {
    first: { seed: "1", plan: "" },
    link: (n) => [`seed=${500 + n}&mine=link`, { seed: String(500 + n), plan: "link" }],
    see: (page, { seed, plan }) => holds(page, "[name=seed]", seed).then(() => holds(page, "#mine", plan)),
    edits: [
      async (page, { plan }, n) => {
        await type(page, "[name=seed]", `${n}e1`);
        return { seed: `${n}0`, plan };
      },
      (page, { seed }, n) => openFile(page, "open-plan", `plan ${n}`).then(() => ({ seed, plan: `plan ${n}` })),
      (page, { seed }, n) => type(page, "#mine", `typed ${n}`).then(() => ({ seed, plan: `typed ${n}` })),
    ],
    harmless: [
      (page) => openFile(page, "open-map", "baixo").then(() => shows(page, "#map-file-status", "Line 1")),
      (page) => page.click("#compare"),
    ],
  },
};

/** A linear congruential generator. It returns a function that picks one item of an array. */
function chooser(seed) {
  let state = seed;
  return (items) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return items[Math.floor((state / 2 ** 32) * items.length)];
  };
}

async function play(t, name, seed) {
  const [game, choose, own] = [GAMES[name], chooser(seed), [GAMES[name].first]];
  let [tab, n] = [{ page: await visit(t, `${name}/`) }, 1];
  let otherTab;
  const stack = () => tab.link ?? own;
  const see = () => game.see(tab.page, stack().at(-1));

  const edit = async () => {
    const value = await choose(game.edits)(tab.page, stack().at(-1), ++n);
    if (value !== undefined) stack().push(value);
  };
  const undo = async () => {
    if (stack().length === 1) return;
    await tab.page.click("#undo");
    stack().pop();
  };
  const openLink = async () => {
    const [fields, value] = game.link(++n);
    await go(tab.page, `${name}/#v=1&${fields}`);
    tab.link = [value];
  };
  const actions = {
    edit,
    editAgain: edit,
    undo,
    harmless: () => choose(game.harmless)(tab.page),
    reload: () => reload(tab.page),
    async leaveAndGoBack() {
      await go(tab.page, "");
      await tab.page.goBack();
      await ready(tab.page);
    },
    async openLinkAndGoBack() {
      const { link } = tab;
      await openLink().then(see);
      await tab.page.goBack();
      tab.link = link;
    },
    async openOrKeepLink() {
      if (!tab.link) return openLink();
      await tab.page.click("#keep-link");
      await tab.page.locator("#keep-link").waitFor({ state: "hidden" });
      own.push(tab.link.at(-1));
      tab.link = undefined;
    },
    async openOrCloseLink() {
      if (!tab.link) return openLink();
      await tab.page.click("#close-link");
      tab.link = undefined;
    },
    /** Edits in the second tab. That tab receives no `storage` events, so it still shows older work when it edits. */
    async editInOtherTab() {
      otherTab ??= { page: await secondTab(tab.page, `${name}/`, { isFrozen: true }) };
      [tab, otherTab] = [otherTab, tab];
      await storageIsShared(tab.page, otherTab.page);
      await edit();
    },
  };

  const done = [];
  try {
    await see();
    for (let step = 0; step < STEPS; step++) {
      done.push(choose(Object.keys(actions)));
      await actions[done.at(-1)]();
      await see();
    }
    // On the next visit, the whole history is still there.
    const last = tab.page;
    tab = { page: await secondTab(last, `${name}/`) };
    await storageIsShared(last, tab.page);
    for (await see(); own.length > 1; await see()) await undo();
  } catch (error) {
    throw new Error(`after ${done.join(", ")}`, { cause: error });
  }
}

for (const name of Object.keys(GAMES)) {
  for (const seed of SEEDS) test(`${name} loses no work in random use, with seed ${seed}`, (t) => play(t, name, seed));
}
