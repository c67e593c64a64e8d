import assert from "node:assert/strict";
import { test } from "node:test";
import * as rescue from "../../dist/package/rescue/node.js";
import { exampleText, parlorJson } from "../support.js";
import { checkParity } from "./parity.js";

checkParity("rescue", rescue);

test("an error names its option, and an unknown option is refused", () => {
  assert.throws(() => rescue.gen({ maxForce: "strong" }), { option: "maxForce" });
  assert.throws(() => rescue.gen({ max_force: 3 }), /unknown option .max_force.; expected one of preset, seed/);
  assert.throws(() => rescue.gen(7), /options as an object/);
  assert.throws(() => rescue.solve(exampleText("rescue/example.plan")), { help: /looks like a rescue plan/ });
});

test("the heuristics find the command's plan", () => {
  const map = rescue.gen({ preset: "hall", rows: 30, columns: 30 });
  assert.deepEqual(rescue.solve(map, { effort: 0.02 }), parlorJson("rescue solve --effort 0.02", map));
});

test("progress has a valid plan of its score, and can stop the search", () => {
  const [map, seen] = [rescue.gen({ preset: "hall" }), []];
  const solution = rescue.solve(map, { onProgress: (progress) => seen.push(progress) < 2 });
  assert.equal(seen.length, 2);
  assert.equal(rescue.check(map, seen[0].plan).score, seen[0].score);
  assert(solution.score <= seen[0].score && !solution.optimal);
  assert.equal(rescue.summarize(map).terrain.length, 100 * 100);
});
