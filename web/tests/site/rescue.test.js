import assert from "node:assert/strict";
import { test } from "node:test";
import { exampleText, parlorJson } from "../support.js";
import {
  boxesOf,
  holds,
  numberIn,
  openFile,
  overlap,
  phone,
  reload,
  saved,
  shows,
  showsExactly,
  type,
  until,
  visit,
} from "./browser.js";

const [MAP, PLAN] = [exampleText("rescue/example.txt"), exampleText("rescue/example.plan")];
const scoreShown = (page) => numberIn(page.locator("#standing dd").first());

async function solvedExample(t, device) {
  const page = await visit(t, "rescue/", device);
  await openFile(page, "open-map", MAP, "example.txt");
  await shows(page, "#summary", "5 × 30");
  await page.click("#solve");
  await shows(page, "#proof", "Proven optimal");
  return page;
}

test("a wrong file changes nothing, the same map keeps its plan, and a new map can be undone", async (t) => {
  const page = await solvedExample(t);
  const plan = await saved(page, "#save-plan");
  await openFile(page, "open-map", PLAN);
  await shows(page, "#map-file-status", "Line 1");
  await openFile(page, "open-map", MAP, "again.txt");
  await shows(page.frameLocator("iframe"), "#title", "again.txt");
  await shows(await reload(page), "#proof", "Proven optimal");
  assert.equal(await saved(page, "#save-plan"), plan);

  await page.selectOption("#preset", "corridor");
  await shows(page, "#proof", "Not solved");
  assert(await page.isDisabled("#save-plan"));
  assert.equal(await page.locator("iframe").count(), 0);
  await page.click("#undo");
  await shows(page, "#proof", "Proven optimal");
  assert.equal(await saved(page, "#save-plan"), plan);
});

test("the best plan survives a reload, a double tap on Stop, and Solve again", async (t) => {
  const page = await visit(t, "rescue/#v=1&preset=hall&limit=60");
  const map = await saved(page, "#save-map");
  await page.click("#solve");
  await shows(page, "#standing", /Score\d/);
  const first = await scoreShown(page);
  await until(async () => (await scoreShown(page)) < first);
  const running = await scoreShown(page);
  await shows(await reload(page), "#proof", "Not proven optimal");
  const [best, plan] = [await scoreShown(page), await saved(page, "#save-plan")];
  assert(best <= running);

  const plot = await page.innerHTML("#plot");
  await page.click("#solve");
  await until(async () => (await page.innerHTML("#plot")) !== plot);
  await page.dblclick("#solve");
  await shows(page, "#proof", "Not proven optimal");
  assert((await scoreShown(page)) <= best);
  await openFile(page, "open-plan", await saved(page, "#save-plan"));
  await shows(page, "#comparison", `Score${(await scoreShown(page)).toLocaleString("en")}`);
  await page.click("#undo");
  await page.click("#undo");
  assert.equal(await saved(page, "#save-plan"), plan);
  assert.equal(await saved(page, "#save-map"), map);
});

test("Undo takes back only the second search, even if that search starts without progress", async (t) => {
  // The link has an invented score and bound that the search cannot improve. So the search's first report changes
  // nothing.
  const fields = new URLSearchParams({
    v: "1",
    preset: "hall",
    limit: "60",
    plan: "x",
    trace: "0,9,999999 50,9,999999",
  });
  const page = await visit(t, `rescue/#${fields}`);
  await page.click("#solve");
  await page.click("#undo");
  await shows(page, "#solve", "Solve");
  await shows(page, "#plot", "0.05 s");
});

test("an empty plan gets the command's verdict, and a verdict goes when its plan is edited", async (t) => {
  const page = await solvedExample(t);
  await openFile(page, "open-plan", "");
  await shows(page, "#mine-status", parlorJson("rescue check examples/rescue/example.txt -", "").reason);
  await openFile(page, "open-plan", PLAN);
  await shows(page, "#comparison", "48 more");
  await page.locator("#mine").press("x");
  assert.equal(await page.textContent("#comparison"), "");
  await page.click("#undo");
  await shows(page, "#comparison", "48 more");
});

test("the seed 1e3 is 1000, and a seed that is refused changes nothing", async (t) => {
  const page = await visit(t, "rescue/#v=1&seed=1e3");
  const map = await saved(page, "#save-map");
  await type(page, "[name=seed]", "1000");
  assert.equal(await saved(page, "#save-map"), map);
  await type(page, "[name=seed]", "2e3");
  await holds(page, "[name=seed]", "2000");
  for (const seed of ["1e30", "-1", "1.5", "99999999999999999999999"]) {
    await type(page, "[name=seed]", seed);
    await holds(page, "[name=seed]", "2000");
    assert.doesNotMatch(await page.textContent("#notice"), /BigInt/);
  }
});

test("on a phone the comparison is on the screen, Follow is off the map, and the replay keeps its place", async (t) => {
  const page = await solvedExample(t, phone(320, 568));
  await page.fill("#mine", PLAN);
  await page.tap("#compare");
  await shows(page, "#comparison", "48 more");
  const replay = page.frameLocator("iframe");
  await shows(replay, "#verdict", "score 89");
  const [comparison] = await boxesOf(page, "#comparison");
  assert(comparison.top >= 0 && comparison.bottom <= 568, JSON.stringify(comparison));
  const [[follow], [stage]] = [await boxesOf(replay, "#follow"), await boxesOf(replay, "#stage")];
  assert(!overlap(follow, stage));

  await replay.locator("#last").click();
  await until(() => page.evaluate(() => Object.values(localStorage).some((text) => /"played":[1-9]/.test(text))));
  await reload(page);
  await showsExactly(replay, "#score", 89);
});
