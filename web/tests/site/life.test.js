import assert from "node:assert/strict";
import { test } from "node:test";
import { exampleText, parlor, parlorJson, SITE, serve } from "../support.js";
import {
  boxesOf,
  fitsTheScreen,
  holds,
  numberIn,
  openFile,
  openTab,
  paste,
  phone,
  reload,
  saved,
  shows,
  showsExactly,
  type,
  until,
  visit,
} from "./browser.js";

const GLIDER = "bo$2bo$3o!";
const readout = (page, generation, population) =>
  shows(page, "#readout", new RegExp(`Generation${generation}\\s*Population${population}\\s*$`));
const soupsShown = (page) => numberIn(page.locator("#tally dd").first());

async function jump(page, generation) {
  await page.fill("#target", generation);
  await page.keyboard.press("Enter");
}

/** Touches the pattern. Each step lists where the fingers are, in pixels from its middle. */
async function touch(page, ...steps) {
  await page.locator("#stage").scrollIntoViewIfNeeded();
  const [{ x, y, width, height }] = await boxesOf(page, "#stage");
  const devtools = await page.context().newCDPSession(page);
  for (const [index, fingers] of [...steps, []].entries()) {
    const touchPoints = fingers.map(([right, down], id) => ({
      id,
      x: x + width / 2 + right,
      y: y + height / 2 + down,
    }));
    const isNewFinger = fingers.length > (steps[index - 1]?.length ?? 0);
    const type = fingers.length === 0 ? "touchEnd" : isNewFinger ? "touchStart" : "touchMove";
    await devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
  }
}

const TWO_FINGER_PAN = [
  [[-60, 60]],
  [
    [-60, 60],
    [60, 60],
  ],
  [
    [-60, 20],
    [60, 20],
  ],
];

const countLivePixels = (page) =>
  page.evaluate(() => {
    const canvas = document.getElementById("cells");
    const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext("2d");
    copy.drawImage(canvas, 0, 0);
    return new Uint32Array(copy.getImageData(0, 0, canvas.width, canvas.height).data.buffer).filter(Boolean).length;
  });

test("two fingers never draw, Run ends drawing, and Reset returns to the drawing", async (t) => {
  const page = await visit(t, "life/");
  await readout(page, 0, 36);
  await page.click("#clear");
  await readout(page, 0, 0);
  await page.click("#draw");
  await touch(page, ...TWO_FINGER_PAN);
  await touch(page, [[-40, 0]], [[40, 0]]);
  await shows(page, "#population", /^[45]$/);
  const drawing = await saved(page, "#save");
  assert.match(drawing, /y = 1,/);

  await page.click("#play");
  await shows(page, "#generation", /[1-9]/);
  assert.equal(await page.getAttribute("#draw", "aria-pressed"), "false");
  await touch(page, ...TWO_FINGER_PAN);
  await touch(page, [[0, -50]]);
  await page.click("#reset");
  await readout(page, 0, "[45]");
  assert.equal(await saved(page, "#save"), drawing);
  await readout(await reload(page), 0, "[45]");
  assert.equal(await saved(page, "#save"), drawing);
});

test("whatever replaces a pattern can be undone, and bad input changes nothing", async (t) => {
  const page = await visit(t, "life/");
  await page.selectOption("#example", "R-pentomino");
  await readout(page, 0, 5);
  await jump(page, "1103");
  await readout(page, "1,103", 116);
  await page.click("#identify");
  for (const [replace, population] of [
    [() => paste(page, "#text", "3o!"), 3],
    [() => page.click("#clear"), 0],
    [() => page.locator("#identity .object", { hasText: "block" }).click(), 4],
    [() => openFile(page, "open", exampleText("life/acorn.rle")), 7],
    [() => page.selectOption("#example", "Pentadecathlon"), 12],
    [() => page.click("#reset"), 5],
  ]) {
    await replace();
    await readout(page, 0, population);
    await page.click("#undo");
    await readout(page, "1,103", 116);
  }
  for (const [spoil, message] of [
    [() => paste(page, "#text", "https://example.com/glider.rle"), "#source-status .fault"],
    [() => openFile(page, "open", "x = 1, y = 1\n?"), "#source-status .fault:has-text('Line 2')"],
    [() => type(page, "#rule", "nonsense"), "#notice:has-text('Not changed')"],
    [() => jump(page, "soon"), "#status .fault"],
  ]) {
    await spoil();
    await page.locator(message).waitFor();
  }
  await readout(await reload(page), "1,103", 116);
  await page.click("#redo");
  await readout(page, 0, 5);
});

test("a paste replaces the pattern even if the box already holds one", async (t) => {
  const page = await visit(t, "life/");
  await readout(page, 0, 36);
  await page.click("#as-text");
  await until(async () => (await page.inputValue("#text")).includes("!"));
  await page.evaluate((text) => navigator.clipboard.writeText(text), GLIDER);
  await page.locator("#text").press("ControlOrMeta+End");
  await page.keyboard.press("ControlOrMeta+v");
  await readout(page, 0, 5);
  await holds(page, "#text", "");
});

test("the rule stays after Clear and a paste of bare cells, and any other change of it is announced", async (t) => {
  const page = await visit(t, "life/");
  await readout(page, 0, 36);
  await page.selectOption("#example", "HighLife replicator");
  await shows(page, "#notice", "The rule is now B36/S23");
  await page.click("#clear");
  await readout(page, 0, 0);
  await holds(page, "#rule", "B36/S23");
  await paste(page, "#text", GLIDER);
  await readout(page, 0, 5);
  assert.match(await saved(page, "#save"), /rule = B36\/S23/);
  await paste(page, "#text", "x = 3, y = 1, rule = B2/S\n3o!");
  await shows(page, "#notice", "The rule is now B2/S. It was B36/S23.");
  await holds(page, "#rule", "B2/S");
});

test("a pattern waits for its rule file, is drawn in any state, and keeps the rule", async (t) => {
  const page = await visit(t, "life/");
  await readout(page, 0, 36);
  await openFile(page, "open", exampleText("life/fuse.rle"));
  await shows(page, "#source-status .fault", /Fuse\.rule.*Open that file/s);
  await openFile(page, "open", exampleText("life/Fuse.rule").replace("n_states:3", "n_states:x"));
  await shows(page, "#source-status .fault", /a number of states/);
  await paste(page, "#text", `# A comment\n${exampleText("life/Fuse.rule")}`);
  await readout(page, 0, 10);
  await (await reload(page)).click("#step");
  await readout(page, 1, 9);

  await page.click("#clear");
  await readout(page, 0, 0);
  await page.click("#draw");
  await page.selectOption("#state", "2");
  await touch(page, [[0, 0]]);
  await readout(page, 0, 1);
  await readout(await reload(page), 0, 1);
  assert.match(await saved(page, "#save"), /rule = Fuse\nB!\n@RULE Fuse\n/);
  await fitsTheScreen(page);
});

test("a long number can be read and copied, and Reset after a far jump shows the pattern", async (t) => {
  const page = await visit(t, `life/#v=1&pattern=${GLIDER}`, phone(320, 568));
  await readout(page, 0, 5);
  await jump(page, "2^100");
  await showsExactly(page, "#exact-generation code", 2n ** 100n);
  await fitsTheScreen(page);
  await page.click("#exact-generation button");
  await until(async () => (await page.evaluate(() => navigator.clipboard.readText())) === String(2n ** 100n));
  await page.click("#reset");
  await readout(page, 0, 5);
  await until(async () => (await countLivePixels(page)) === 5);
});

test("a census is stored, goes on from where it stopped, and can be saved", async (t) => {
  const page = await visit(t, "life/", phone(320, 568));
  await openTab(page, "Soups");
  await type(page, "[name=seed]", "k_test");
  await page.click("#search-button");
  await shows(page, "#census", "beehive");
  const running = await soupsShown(page);
  // Block the WebAssembly module, so that the page cannot compute a census and must load it from storage.
  await page.route("**/*.wasm", () => {});
  await reload(page);
  const stored = await soupsShown(page);
  assert(stored >= running);
  await page.unroute("**/*.wasm");

  await (await reload(page)).click("#search-button");
  await until(async () => (await soupsShown(page)) > stored);
  await page.dblclick("#search-button");
  await shows(page, "#search-button", "Search");
  const census = JSON.parse(await saved(page, "#save-census"));
  assert.equal(census.soups, await soupsShown(page));
  assert.deepEqual({ ...census, complete: true }, parlorJson(`life soup --seed k_test --count ${census.soups}`));
  assert.match(await saved(page, "#save-census-page"), /<h1>Census of/);
  const isCut = (code) => code.scrollWidth > code.clientWidth;
  assert(!(await page.locator("#census code").first().evaluate(isCut)));
  await fitsTheScreen(page);

  await type(page, "[name=soupRule]", "nonsense");
  await shows(page, "#notice", "Not changed");
  await type(page, "[name=seed]", "another");
  await page.locator("#tally").waitFor({ state: "hidden" });
  await page.click("#undo");
  await holds(page, "[name=seed]", "k_test");
  assert.equal(await soupsShown(page), census.soups);
});

test("a symmetric search can be saved as a haul, opened again and merged", async (t) => {
  const page = await visit(t, "life/#v=1&tab=soups&seed=a&symmetry=D8_1&start=50&soups=100", phone(320, 568));
  await shows(page, "#tally", /^Soups100Objects/);
  await shows(page, "#census", /Spaceships.*period 4, c\/4 diagonal.*Oscillators.*Still lifes/);
  await fitsTheScreen(page);
  const haul = await saved(page, "#save-haul");
  const choose = (id, text) =>
    page.setInputFiles(`#${id}-file`, { name: "a", mimeType: "", buffer: Buffer.from(text) });

  await choose("open-patterns", "3o!\n2o$2o!\n");
  await shows(page, "#tally", /^Patterns2Objects2/);
  await page.click("#random-seed");
  await page.locator("#tally").waitFor({ state: "hidden" });
  await choose("open-census", haul);
  await holds(page, "[name=seed]", "a");
  await choose("merge-census", JSON.stringify(parlorJson("life soup --seed a --symmetry D8_1 --count 50")));
  await holds(page, "[name=start]", "0");
  const { census } = JSON.parse(await saved(page, "#save-census"));
  assert.deepEqual(census, parlorJson("life soup --seed a --symmetry D8_1 --count 150").census);
  await page.locator("#census .object").first().click();
  await shows(page, "#identity", "It settles");
});

test("opening a find while a link's census is being searched again does not shorten it", async (t) => {
  const page = await visit(t, "life/#v=1&tab=soups&soups=8427300");
  await page.locator("#census .object").first().click();
  await shows(page, "#identity", "It settles");
  await openTab(await reload(page), "Soups");
  await shows(page, "#tally", "of 8,427,300");
});

test("Course checks the bytes that were pasted, all of them, at the first tap", async (t) => {
  const input = exampleText("life/task4.in");
  const answer = parlor("life course -", input).stdout;
  const page = await visit(t, "life/#v=1&tab=course");
  await page.fill("#input", input);
  await paste(page, "#output", answer.replaceAll("\n", "\r\n"));
  // An edit elsewhere in the box must not change the line ends.
  await page.keyboard.type("x");
  await page.keyboard.press("Backspace");
  await page.tap("#check");
  await shows(page, "#verdict", /Wrong at line 1.*CR LF/s);
  await page.getByRole("button", { name: "Remove the CRs" }).click();
  await shows(page, "#verdict", "Right");
  await page.locator("#output").press("x");
  assert.equal(await page.textContent("#verdict"), "");
  await page.tap("#check");
  await shows(page, "#verdict", "Wrong");

  await openFile(page, "open-input", answer);
  await shows(page, "#course-file-status", /Line \d/);
  await holds(page, "#input", input);

  const longInput = "1\n3 5\n4000\n+++++\n+XXX+\n+++++\n";
  const longAnswer = parlor("life course -", longInput).stdout;
  assert(longAnswer.length > 50_000);
  await page.fill("#input", longInput);
  await openFile(page, "open-output", longAnswer);
  await shows(page, "#verdict", "Right");
  await paste(page, "#output", `${longAnswer}extra\n`);
  await page.tap("#check");
  await shows(page, "#verdict", `Wrong at line ${longAnswer.split("\n").length}`);
  await page.click("#undo");
  await shows(page, "#verdict", "Right");
});

test("Open and the icons work in a browser that has no Symbol.dispose", async (t) => {
  const hideDispose = `globalThis.Symbol = ((real) =>
    new Proxy((name) => real(name), { get: (_, name) => (name === "dispose" ? undefined : real[name]) }))(Symbol);`;
  const server = await serve(SITE, {
    edit: (path, content) => (/worker/.test(path) ? hideDispose + content : content),
  });
  t.after(server.close);
  const page = await visit(t, `${server.url}life/`);
  await openFile(page, "open", exampleText("life/acorn.rle"));
  await readout(page, 0, 7);
  await page.click("#identify");
  await page.waitForFunction(() => document.querySelector(".object canvas")?.width > 1);
});
