// What students get: a kit with the students' site in it, opened as files, and the public ranking.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { example, ROOT } from "../support.js";
import { assertLegible, assertOnScreen, open, PHONE, run, scratch, text, texts } from "./page.js";

const STUDENTS = join(ROOT, "web/dist/students");

async function assertFitsPhone(page) {
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), PHONE.viewport.width);
  await assertLegible(page);
}

/** Presses Check, and waits until the verdict has the text `expected`. */
async function check(page, expected) {
  await page.click("#check");
  await page.locator("#verdict", { hasText: expected }).waitFor();
}

async function openFile(page, id, file) {
  await page.setInputFiles(`#open-${id}-file`, file);
  await page.waitForSelector(`#${id}.opened`);
}

test("the students' site has no rescue solver", () => {
  const page = readFileSync(join(STUDENTS, "rescue.html"), "utf8");
  const students = Buffer.from(page.match(/data:application\/wasm;base64,([^"]+)/)[1], "base64");
  const full = readFileSync(join(ROOT, "web/dist/package/rescue/glue_bg.wasm"));
  // Code that can panic holds the path of its source file.
  const hasSolver = (module) => module.includes(join("rescue", "src", "solve"));
  assert.deepEqual([hasSolver(full), hasSolver(students)], [true, false]);
});

test("a student checks and replays a plan from the rescue kit", async (t) => {
  const path = scratch(t);
  run(["rescue", "kit", "--preset", "tiny", "-o", path("kit"), "--site", STUDENTS]);
  const page = await open(t, path("kit/index.html"), PHONE);
  await page.click("text=Português");
  await assertFitsPhone(page);
  await page.click("text=o verificador");

  await page.fill("#plan", "[ faca: 10 ]\ndireita");
  await page.reload();
  await page.click("#check");
  assert.match(await text(page, ".fault"), /^In the map, line 1/);
  await openFile(page, "map", path("kit/example.txt"));
  await check(page, "Invalid at line 2");
  await openFile(page, "plan", path("kit/example.plan"));
  await check(page, "Valid, score 21");
  assert.match(await page.frameLocator("iframe").locator("#verdict").textContent(), /Valid, score 21/);
  await assertFitsPhone(page);
});

test("a student checks an output from the Life kit, under the kit's rule", async (t) => {
  const path = scratch(t);
  run(["life", "kit", "--component", "largest", "-o", path("kit"), "--site", STUDENTS]);
  const page = await open(t, path("kit/index.html"), PHONE);
  await assertFitsPhone(page);
  await page.click("text=the checker");

  await openFile(page, "input", path("kit/tests/task4-largest-has-no-chain.in"));
  await page.fill("#output", "-1\n");
  await check(page, "Right, byte for byte");
  await openFile(page, "output", { name: "my.out", mimeType: "text/plain", buffer: Buffer.from("-1\r\n") });
  await check(page, "Wrong at line 1");
  await assertFitsPhone(page);
});

const skip = process.platform === "win32" && "the entries are Unix shell commands";

test("the public ranking fits a phone, and leads to each entry's history", { skip }, async (t) => {
  const path = scratch(t);
  const name = "Ștefan_with_a_very_long_name_".repeat(2);
  const rank = ["rescue", "rank", "--map", example("rescue/example.txt"), "--publish", path("site")];
  run([...rank, "--date", "2027-03-01", "--entry", `${name}=true`]);
  run([...rank, "--date", "2027-03-02", "--entry", "bia=true", `${name}=cat '${example("rescue/example.plan")}'`]);

  const page = await open(t, path("site/index.html"), PHONE);
  await assertOnScreen(page, "td");
  await assertFitsPhone(page);
  await page.click("tbody a");
  await page.waitForURL(/entry-1\.html$/);
  assert.equal(await text(page, "h1"), name);
  assert.deepEqual(await texts(page, "tbody th"), ["2027-03-02", "2027-03-01"]);
  assert.deepEqual(await texts(page, "td:nth-child(3)"), ["89", "–"]);
  await assertFitsPhone(page);
});
