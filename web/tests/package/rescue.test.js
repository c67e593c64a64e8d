import assert from "node:assert/strict";
import { test } from "node:test";
import * as rescue from "../../dist/package/rescue/node.js";
import { exampleText, parlorJson } from "../support.js";
import { checkParity } from "./parity.js";

checkParity("rescue", rescue, {
  solve: {
    good: [["example.txt"], ["school.txt", { stats: true, seed: "3e1" }]],
    bad: [
      [Buffer.from("2 2\n..\n.?\n"), /line 3/],
      ["example.plan", /line 1/],
      ["example.txt", { effort: 1, timeLimit: 1 }, /effort cannot be used with timeLimit/],
      ["example.txt", { effort: -1 }, /for effort/],
      ["example.txt", { timeLimit: 0 }, /for timeLimit/],
      ["example.txt", { seed: 1.5 }, /whole number/],
    ],
  },
  check: {
    good: [
      ["example.txt", "example.plan"],
      ["school.txt", "example.plan"],
    ],
    bad: [["example.plan", "example.txt", /line 1/]],
  },
  replay: {
    good: [["example.txt", "example.plan", { title: "Ours" }]],
    bad: [["example.txt", "example.txt", /line 1/]],
    flags: " -o -",
  },
  gen: {
    good: [[], [{ preset: "Tiny", seed: 9 }], [{ rows: 21, pillars: 0.2, weaknesses: [1, 2] }]],
    bad: [
      [{ preset: "castle" }, /expected one of tiny/],
      [{ zombies: 1, density: 0.5 }, /cannot be used with/],
      [{ layout: "open", loops: 0.1 }, /loops goes with layout maze/],
      [{ density: 2 }, /density/],
    ],
    flags: "",
  },
});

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
