import assert from "node:assert/strict";
import { test } from "node:test";
import { fitsTheScreen, openFile, reload, shows, type, visit } from "./browser.js";

async function identify(t, pattern) {
  const page = await visit(t, "life/");
  await openFile(page, "open", pattern);
  await shows(page, "#readout", /Generation0/);
  await page.click("#identify");
  return page;
}

test("a periodic pattern shows its statistics, and its objects with their places", async (t) => {
  const page = await identify(t, "2o4b2o$2o4b2o3$9bo$9bo$9bo!");
  await shows(page, "#identity", /block× 2.*blinker× 1.*Heat4\.00.*B3i\/S2i3a/);
  await page.click("#identity summary");
  await shows(page, "#identity .places", /block at \(6, 0\)blinker at \(9, 4\)/);
  await fitsTheScreen(page);
});

test("a given period is checked, is kept by a reload, and is cleared with the pattern", async (t) => {
  const page = await identify(t, "bo$2bo$3o!");
  await type(page, "[name=period]", "7");
  await shows(await reload(page), "#identity", /does not repeat after 7 generations/);
  await type(page, "[name=period]", "4e6");
  await shows(page, "#identity", /period 4, at c\/4 diagonal, going south-east/);
  await type(page, "[name=period]", "often");
  await shows(page, "#identify-status", /whole number/);
  await page.click("#clear");
  await shows(page, "#readout", /Population0/);
  assert.equal(await page.inputValue("[name=period]"), "");
});

test("the objects of a Generations rule have pictures", async (t) => {
  const page = await identify(t, "x = 9, y = 2, rule = /2/3\n2A5.2B$2B5.2A!");
  await shows(page, "#identity", /× 2xq1_03_3/);
  await page.waitForFunction(() => document.querySelector(".object canvas")?.width > 1);
});
