// The page that `parlor rescue rank` writes.

import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { example, exampleText } from "../support.js";
import { assertLegible, assertOnScreen, open, PHONE, run, scratch, text, texts } from "./page.js";

const skip = process.platform === "win32" && "the entries are Unix shell commands";

test("the ranking shows the marks on a phone, explains them and links to replays", { skip }, async (t) => {
  const path = scratch(t);
  const printPlan = `cat '${example("rescue/example.plan")}'`;
  writeFileSync(path("special"), exampleText("rescue/example.txt").replaceAll("arpao", "other"));
  mkdirSync(path("site"));
  run([
    ...["rescue", "rank", "--map", example("rescue/example.txt"), "--special", path("special")],
    ...["--keep", path("kept #1"), "-o", path("site/ranking.html")],
    "--entry",
    "nothing=true",
    `${"Ștefan_with_a_very_long_name_".repeat(3)}=${printPlan}`,
    `brittle=grep -q arpao && ${printPlan} && echo troca`,
  ]);

  const page = await open(t, path("site/ranking.html"), PHONE);
  await assertOnScreen(page, "#ranking td:nth-child(3)");
  assert.deepEqual(await texts(page, "#ranking td:nth-child(3)"), ["110", "90", "0"]);
  assert.deepEqual(await texts(page, "#ranking td:nth-child(5)"), ["89", "91", "–"]);
  assert.equal((await texts(page, "#special li"))[1], "brittle loses 10 for failing it, which makes 90.");
  await assertLegible(page);

  await page.click("#rounds a[href$='replay.html']");
  await page.waitForURL(/replay\.html$/);
  assert.match(await text(page, "#verdict"), /^Valid, score 89/);
});
