// Saving and editing a Life pattern loses nothing.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { exampleText, ROOT } from "./support.js";

const { Simulation } = await import(pathToFileURL(join(ROOT, "web/dist/package/life/node.js")).href);

const GLIDER = "#N Glider\n#C A small ship.\nx = 3, y = 3\nbo$2bo$3o!";

test("a written pattern reads back with its rule, grid, position and generation", () => {
  for (const rule of ["B36/S23", "B3/S23:T9,9", "B013568/S01"]) {
    const simulation = new Simulation(GLIDER, { rule });
    const report = simulation.advance(5);
    for (const format of ["rle", "mc", "cells", "life106"]) {
      assert.deepEqual(new Simulation(simulation.write(format)).report(), report, `${rule} as ${format}`);
    }
    assert.throws(() => simulation.write("course"), /does not keep the rule/);
  }
});

test("an edit keeps the name and the comments", () => {
  const simulation = new Simulation(GLIDER);
  simulation.set([[9, 9]], true);
  assert.match(simulation.write("rle"), /^#N Glider\n#C A small ship.\n/);
});

test("states are set, seen and written, with a rule file that was given", () => {
  const rules = [exampleText("life/Fuse.rule")];
  assert.throws(() => new Simulation(exampleText("life/fuse.rle")), { option: "rules", message: /Fuse\.rule/ });
  const simulation = new Simulation("x = 3, y = 1, rule = Fuse\n3A!", { rules });
  simulation.set([[0, 0]], 2);
  assert.throws(() => simulation.set([[0, 0]], 3), /only the states 0 to 2/);
  const report = simulation.advance(1);
  assert.deepEqual([...simulation.states({ left: 0, top: 0, columns: 3, rows: 1 })], [0, 2, 1]);
  assert.deepEqual(simulation.colours().slice(1), ["#c8aa78", "#ff5000"]);
  for (const format of [undefined, "mc", "mcell"]) {
    assert.deepEqual(new Simulation(simulation.write(format)).report(), report, format);
  }
  assert.throws(() => simulation.write("cells"), /only two states/);
  assert.equal(new Simulation(GLIDER).colours(), null);
});

test("a huge pattern is written as macrocell, unless Golly could not open that", () => {
  const huge = "2000o$".repeat(1001).concat("!");
  assert.match(new Simulation(huge).write(), /^\[M2\]/);
  assert.match(new Simulation(huge, { rule: "B013568/S01" }).write(), /^x = 2000/);
});
