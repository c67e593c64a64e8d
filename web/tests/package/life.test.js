import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import * as life from "../../dist/package/life/node.js";
import { exampleText, parlor, parlorJson } from "../support.js";
import { checkParity } from "./parity.js";

checkParity("life", life, {
  run: {
    good: [
      ["acorn.rle", { generations: 5206 }],
      ["gun.rle", { generations: "2^100" }],
      ["acorn.rle", { generations: 500, rule: "B36/S23:T120,80" }],
      ["acorn.rle", { generations: 300n, rule: "B3/S2-i34q", engine: "tiles" }],
    ],
    bad: [[Buffer.from("x = 3, y = 1\n2o?!\n"), /\?/]],
  },
  identify: { good: [["acorn.rle"], ["glider.cells"], ["gun.rle"], ["acorn.rle", { rule: "B36/S23" }]] },
  soup: { good: [[{ seed: "k_test", count: 300 }], [{ seed: "a", count: 20, rule: "B36/S23", each: true }]] },
  chain: { good: [["soup.in"], ["glider.cells"], ["fork.in", { component: "largest" }]] },
  check: { good: [["task1.in", "task2.in"]] },
  course: {
    good: [1, 2, 3, 4, 5].map((task) => [`task${task}.in`]),
    bad: [[Buffer.from("1\n2 2\n1\nXX\nX?\n"), /\?/]],
    flags: "",
  },
});

test("no value is misread, and a listener's own error is passed on", () => {
  const thrown = new RangeError("the caller's own");
  const onProgress = () => {
    throw thrown;
  };
  assert.throws(() => life.run(42), /string or a Uint8Array/);
  assert.throws(() => life.run("o!", { generations: 1.5 }), /whole number/);
  assert.throws(() => life.run(life.randomPattern({ size: 99 }), { generations: 1e6, onProgress }), thrown);
});

test("gen writes the command's tests, and their answers are right", (t) => {
  const folder = mkdtempSync(join(tmpdir(), "parlor-"));
  t.after(() => rmSync(folder, { recursive: true }));
  parlor(`life gen --seed 3 -o ${folder}`);
  const tests = life.gen({ seed: 3 });
  assert(tests.length > 0);
  for (const { name, input, answer } of tests) {
    assert.equal(input, readFileSync(join(folder, `${name}.in`), "utf8"));
    assert.equal(answer, readFileSync(join(folder, `${name}.ref`), "utf8"));
    assert.equal(life.check(input, answer).right, true);
  }
});

test("a simulation goes on, goes back, and is written as the command writes it", () => {
  const simulation = new life.Simulation(gzipSync(exampleText("life/acorn.rle")));
  simulation.advance(700);
  assert.deepEqual(simulation.advanceTo(100), parlorJson("life run examples/life/acorn.rle -g 100"));
  assert.equal(simulation.write("rle"), parlor("life run examples/life/acorn.rle -g 100 --to rle").stdout);
});

test("cells are set and seen", () => {
  const simulation = new life.Simulation("!");
  simulation.set(
    [
      [0, 1],
      [1, 1],
      [2, 1],
      [9, 9],
    ],
    true,
  );
  simulation.set([[9, 9]], false);
  simulation.advance(1);
  assert.deepEqual([...simulation.view({ left: 0, top: 0, columns: 2, rows: 3 })], [0, 1, 0, 1, 0, 1]);
  assert.deepEqual(simulation.extent(), { left: "1", top: "0", width: "1", height: "3" });
  assert.equal(simulation.grid(), null);
});

test("a soup's id stands for its pattern", () => {
  assert.deepEqual(life.identify("soup:k_test1961"), parlorJson("life identify soup:k_test1961"));
});

test("a search in batches finds what one search does", () => {
  const search = new life.SoupSearch({ seed: "k_test" });
  search.run(70);
  assert.deepEqual(search.run(30), life.soup({ seed: "k_test", count: 100 }));
});

test("a listener stops a run at a true generation", () => {
  const soup = life.randomPattern({ size: 300 });
  const stopped = life.run(soup, {
    generations: 1e9,
    engine: "tiles",
    onProgress: (reached) => Number(reached) < 100,
  });
  assert.deepEqual({ ...stopped, complete: !stopped.complete }, parlorJson(`life run -g ${stopped.generation}`, soup));
});
