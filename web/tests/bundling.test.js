// A Node app that is bundled into one file must work without the package's folder.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { buildSync } from "esbuild";
import { ROOT } from "./support.js";

const APP = `
  import { darts, life, rescue } from "parlor";
  const isOptimal = rescue.solve(rescue.gen({ preset: "tiny" })).optimal;
  console.log(darts.checkout(170).route.join(" "), life.identify("bo$2bo$3o!").name, isOptimal);
`;

for (const [format, name] of Object.entries({ esm: "app.mjs", cjs: "app.cjs" })) {
  test(`a Node app runs when esbuild bundles it as ${format}`, (t) => {
    const folder = mkdtempSync(join(tmpdir(), "parlor-bundle-"));
    t.after(() => rmSync(folder, { recursive: true }));
    cpSync(join(ROOT, "web/dist/package"), join(folder, "node_modules/parlor"), { recursive: true });
    const [stdin, outfile] = [{ contents: APP, resolveDir: folder }, join(folder, name)];
    const { warnings } = buildSync({ stdin, outfile, format, bundle: true, platform: "node" });
    rmSync(join(folder, "node_modules"), { recursive: true });
    assert.deepEqual(warnings, []);
    assert.equal(execFileSync("node", [outfile], { encoding: "utf8" }), "T20 T20 D25 glider true\n");
  });
}
