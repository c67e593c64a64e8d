import assert from "node:assert/strict";
import { test } from "node:test";
import { LiveOdds, odds, Scorer, stats } from "../../dist/package/darts/node.js";

test("a match of darts and totals is saved, restored, undone and counted", () => {
  const scorer = new Scorer(["Li, Ana", "Bo", "Cy"], { starts: [101, 61, 501], legs: 2, first: 1 });
  for (const bed of ["25", "D18"]) scorer.dart(bed);
  scorer.total(180);
  scorer.total("bust", { atDouble: 1 });
  const { scores, legs, player, last_leg, position, players } = scorer.state;
  assert.deepEqual([scores, legs, player, position], [[101, 61, 321], [0, 1, 0], 1, null]);
  assert.deepEqual([last_leg.winner, last_leg.darts, last_leg.average], [1, 2, 91.5]);
  assert.deepEqual(stats(scorer.save(), { player: "li, ana" }).players, [players[0]]);

  const restored = Scorer.restore(scorer.save());
  assert.deepEqual(restored.state, scorer.state);
  restored.total(61, restored.choices(61)[0]);
  assert.deepEqual([restored.state.over, restored.state.winner], [true, 1]);
  for (let entries = 5; entries > 1; entries--) assert(restored.undo());
  assert.deepEqual([restored.state.scores, restored.state.darts], [[101, 36, 501], 2]);
  assert.deepEqual([restored.undo(), restored.undo()], [true, false]);
});

test("a dart may be given as 0 for a miss", () => {
  const scorer = new Scorer(["Ana"]);
  scorer.dart("0");
  assert.deepEqual(scorer.state.turns[0].darts, ["miss"]);
});

test("what is refused leaves the match unchanged", () => {
  const scorer = new Scorer(["Ana"], { start: 159 });
  const before = scorer.save();
  for (const [call, expected] of [
    [() => scorer.total(163), /cannot score 163/],
    [() => scorer.total(159), /159 cannot be finished/],
    [() => scorer.total(60.5), /expected a whole number/],
    [() => scorer.total(60, { atDouble: 1 }), /one dart at a double/],
    [() => scorer.dart("T25"), /T25/],
    [() => new Scorer("Ana"), /array of strings/],
    [() => new Scorer(["Ana", "Bo"], { starts: [301] }), /one score for each player/],
    [() => Scorer.restore(before.replace('match":1', 'match":2')), /another version/],
  ]) {
    assert.throws(call, expected);
  }
  assert.equal(scorer.save(), before);
});

test("a match's position is what the live odds take", () => {
  const [skills, format] = [
    { sigma: 20, opponentSigma: 24 },
    { start: 101, legs: 2 },
  ];
  const live = new LiveOdds({ ...skills, ...format });
  const at = (options) => live.at(new Scorer(["Ana", "Bo"], { ...format, ...options }).state.position);
  assert.equal(at({}).win_probability, odds({ ...skills, ...format }).win_probability);
  assert(at({ first: 1 }).win_probability < at({}).win_probability);
  assert(at({ entries: ["=101"] }).win_probability > at({ entries: ["T20"] }).win_probability);
});
