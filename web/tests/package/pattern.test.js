import assert from "node:assert/strict";
import { test } from "node:test";
import { Pattern } from "../../dist/package/life/node.js";
import { exampleText, parlor } from "../support.js";

const [glider, block] = [new Pattern("bo$2bo$3o!"), new Pattern("2o$2o!")];

test("a pattern is cropped and oriented as the command does it", () => {
  const cut = new Pattern(exampleText("life/acorn.rle")).advance(300).crop([-20, -9, 30, 25]).orient("rot90");
  const command = "life run examples/life/acorn.rle -g 300 --crop -20,-9,30,25 --orient rot90 --to rle";
  assert.equal(cut.write("rle"), parlor(command).stdout);
});

test("patterns are joined, split, found and replaced", () => {
  const turned = glider.orient("rot90").translate(20, 3);
  const all = glider.union(turned).union(block.translate(-9, 0));
  assert.equal(all.components().length, 3);
  assert(all.intersection(turned).equals(turned) && all.difference(turned).equals(all.symmetricDifference(turned)));
  const halo = new Pattern("3o$3o$3o!").translate(-1, -1);
  const dead = block.convolve(halo);
  assert.deepEqual(all.match(block, dead).cells(), [[-9, 0, 1]]);
  assert.equal(dead.report().population, "16");
  assert.equal(all.replace(glider, block, undefined, { orientations: ["identity", "rot90"] }).cells().length, 12);
  assert.notEqual(turned.digest(), glider.digest());
  assert.equal(turned.octodigest(), glider.octodigest());
});

test("bad arguments are refused", () => {
  assert.throws(() => glider.orient("rot45"), /expected one of identity, rot90/);
  assert.throws(() => glider.crop(), /X,Y,WIDTH,HEIGHT/);
  assert.throws(() => glider.translate(1.5, 0), /expected x and y/);
  assert.throws(() => glider.match(new Pattern("!")), /no live cell/);
  assert.throws(() => glider.match(block, "3o!"), /expected a Pattern/);
  assert.throws(() => glider.advance("2^60").cells(), /too far/);
});
