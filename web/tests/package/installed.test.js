// The package as a user gets it: packed, and installed in an empty folder.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, describe, test } from "node:test";
import { pathToFileURL } from "node:url";
import { build, createServer } from "vite";
import { example, exampleText, launchChromium, ROOT, serve } from "../support.js";

const app = mkdtempSync(join(tmpdir(), "parlor-app-"));
after(() => rmSync(app, { recursive: true }));

const run = (program, ...words) => execFileSync(program, words, { cwd: app, encoding: "utf8" }).trim();
cpSync(join(import.meta.dirname, "../app"), app, { recursive: true });
writeFileSync(join(app, "package.json"), '{ "type": "module" }');
run("npm", "install", "--offline", "--no-audit", run("npm", "pack", "--silent", join(ROOT, "web/dist/package")));
writeFileSync(join(app, "all.js"), 'export * from "parlor";');
const { darts } = await import(pathToFileURL(join(app, "all.js")));

test("bytes are read in each of the command's encodings", () => {
  const text = "lança € 3\n";
  const utf16 = Buffer.from(`\uFEFF${text}`, "utf16le");
  for (const bytes of [
    Buffer.from(`\uFEFF${text}`),
    utf16,
    Buffer.from(utf16).swap16(),
    Buffer.from("lança \x80 3\n", "latin1"),
  ]) {
    assert.equal(darts.decode(bytes), text);
  }
  assert.throws(() => darts.decode(utf16.subarray(0, -1)), /line 1, column 10: expected a whole UTF-16 character/);
  assert.deepEqual(darts.fit(readFileSync(example("darts/throws.txt"))), darts.fit(exampleText("darts/throws.txt")));
});

test("the README's examples print what their comments say", () => {
  const readme = readFileSync(join(app, "node_modules/parlor/README.md"), "utf8");
  for (const [, code] of readme.matchAll(/```js\n(.*?)```/gs)) {
    const expected = [...code.matchAll(/; \/\/ (.*)/g)].map(([, line]) => line);
    assert.equal(run("node", "--input-type=module", "--eval", code), expected.join("\n"));
  }
});

describe("an app", () => {
  test("compiles under strict TypeScript", () => {
    for (const module of ["nodenext", "preserve"]) {
      run(
        join(ROOT, "web/node_modules/.bin/tsc"),
        "--strict",
        "--noEmit",
        "--target",
        "es2022",
        "--module",
        module,
        "main.ts",
      );
    }
  });

  test("runs under Vite, served and built", async (t) => {
    const settings = { root: app, base: "./", logLevel: "error" };
    await build(settings);
    const served = await (await createServer({ ...settings, server: { host: "127.0.0.1" } })).listen();
    const [built, browser] = [await serve(join(app, "dist")), await launchChromium()];
    t.after(() => Promise.all([browser.close(), served.close(), built.close()]));
    for (const url of [served.resolvedUrls.local[0], built.url]) {
      const page = await browser.newPage();
      await page.goto(url);
      assert.equal(await page.locator("output").textContent(), "T20 T20 D25, glider, true");
    }
  });
});
