// Saving and editing a Life pattern loses nothing.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { ROOT } from "./support.js";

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
