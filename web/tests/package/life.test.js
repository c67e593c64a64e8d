import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import * as life from "../../dist/package/life/node.js";
import { exampleText, parlor, parlorJson } from "../support.js";
import { checkParity } from "./parity.js";

checkParity("life", life);

test("the option rules holds the files that the command finds in a folder", () => {
  const [pattern, rules] = [exampleText("life/fuse.rle"), Buffer.from(exampleText("life/Fuse.rule"))];
  assert.deepEqual(
    life.run(pattern, { generations: 3, rules }),
    parlorJson("life run -g 3 --rules examples/life", pattern),
  );
});

test("a count of soups may be above 2^32, as it may for the command", () => {
  assert.equal(life.soup({ seed: "a", count: 1e10, onProgress: () => false }).complete, false);
});

test("a restored search goes on as if it had never stopped", () => {
  const saved = JSON.stringify(life.soup({ seed: "k_test", rule: "HighLife", count: 150 }));
  const search = life.SoupSearch.restore(saved);
  assert.deepEqual(search.run(50), life.soup({ seed: "k_test", rule: "HighLife", count: 200 }));
  assert.match(search.page(), /Census of 200 soups/);
  for (const text of ["", "{}", JSON.stringify({ ...JSON.parse(saved), samples: {} })]) {
    assert.throws(() => life.SoupSearch.restore(text), /not a saved census/);
  }
});

test("searches and hauls merge as they do in the command", () => {
  const part = (start) => new life.SoupSearch({ seed: "a", symmetry: "C2_4", start });
  const [first, second, warnings] = [part(0), part(30), []];
  first.run(40);
  second.run(30);
  const saved = JSON.stringify(second.report());
  const merged = life.merge([JSON.stringify(first.report()), saved], { onWarning: (text) => warnings.push(text) });
  assert.deepEqual(merged, parlorJson("life soup --seed a --symmetry C2_4 --count 60"));
  assert.match(warnings[0], /10 soups in common/);
  assert.deepEqual(life.merge([first.haul()]), parlorJson("life merge", first.haul()));
  assert.throws(() => life.merge(saved), /as an array/);
});

test("a list of patterns has the census that the command gives", () => {
  const [list, notes] = [`${exampleText("life/gun.rle")}\n5, B36/S23, 1, 1, 4, 3o$o$bo!\n`, []];
  const search = life.SoupSearch.ofPatterns(list, { each: true, onNote: (text) => notes.push(text) });
  assert.deepEqual(search.report(), parlorJson("life soup --each --patterns -", list));
  assert.match(notes[0], /rare find in pattern 0: yl30_1_5_/);
  assert.throws(() => life.SoupSearch.ofPatterns("3o!\n2o$2z!"), { line: 2 });
});

test("a search without a seed gets a random one", () => {
  assert.notEqual(life.soup({ count: 1 }).seed, new life.SoupSearch().report().seed);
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
