import assert from "node:assert/strict";
import { test } from "node:test";
import * as darts from "../../dist/package/darts/node.js";
import { checkParity } from "./parity.js";

checkParity("darts", darts, {
  checkout: {
    good: [
      [104, { sigma: 19 }],
      [170],
      [169, { goal: "turn", average: 60 }],
      [80, { matchAverage: 45, prefer: ["D16", "D20"] }],
      [32, { darts: 2, turnStart: 52, out: "master", fatBull: true, sigmaAlong: 20, sigmaAcross: 14 }],
    ],
  },
  chart: { good: [[], [{ darts: 2, sigma: 30, prefer: "D16" }]] },
  grade: {
    good: [["chart.csv"], ["chart.csv", { goal: "turn", sigma: 25 }]],
    bad: [[Buffer.from("40,D20\n38,D99\n"), /D99/]],
  },
  skill: { good: [[{ matchAverage: 52 }], [{ sigmaAlong: 9.3, sigmaAcross: 6.9 }]] },
  odds: { good: [[{ sigma: 20, opponentSigma: 24, legs: 3 }], [{ sigma: 12, sets: 2, start: 301, in: "double" }]] },
  fit: {
    good: [["throws.txt"], ["practice.csv", { ellipse: true }], ["throws.txt", { target: [0, 5] }]],
    bad: [[Buffer.from("T20\nT21\n"), /T21/]],
  },
  aim: { good: [[{ sigma: 27 }], [{ sigmaX: 18, sigmaY: 30, correlation: 0.2 }]] },
  advise: {
    good: [
      [501, { matchAverage: 45 }],
      [3, { darts: 1, turnStart: 32, average: 55 }],
      [50, { darts: 1, sigma: 15, opponent: 32, opponentSigma: 12 }],
    ],
  },
  count: { good: [[], [6], [{ below: 100 }], [501, { darts: 9, ordered: true }], [501, { darts: 40, ordered: true }]] },
  list: { good: [[6], [170, { out: "straight" }]] },
  card: { good: [[{ sigma: 20, start: 101 }]], flags: " -o -" },
});

test("no value is misread, and the module still works after an error", () => {
  const refusals = [
    [() => darts.checkout(104.5), /invalid value .104.5. for the score/],
    [() => darts.checkout(-1), /for the score/],
    [() => darts.checkout(), /for the score/],
    [() => darts.checkout(1), /no player is ever left on 1/],
    [() => darts.checkout(104, { sigma: Number.NaN }), /for sigma/],
    [() => darts.checkout(104, { sgima: 19 }), /unknown option .sgima./],
    [() => darts.checkout(104, { sigma: 19, average: 50 }), /average cannot be used with sigma/],
    [() => darts.checkout(104, 19), /options as an object/],
    [() => darts.advise(104, {}), /expected a skill/],
    [() => darts.list(501, { darts: 15 }), /limit/],
    [() => darts.scoreLeg(["D20", "S1"], { start: 40 }), /dart 2 comes after the end/],
  ];
  for (let round = 0; round < 50; round++) for (const [call, expected] of refusals) assert.throws(call, expected);
  assert.deepEqual(darts.checkout(170).route, ["T20", "T20", "D25"]);
});

test("a strategy answers as the functions do", () => {
  const player = { sigma: 22, start: 301 };
  const strategy = new darts.Strategy(player);
  assert.deepEqual(strategy.advise(61, { darts: 2 }), darts.advise(61, { ...player, darts: 2 }));
  assert.deepEqual(strategy.checkout(104), darts.checkout(104, player));
  for (const heat of [strategy.heatMap(40), darts.heatMap({ sigma: 22 })]) {
    assert.equal(heat.pixels.length, 4 * heat.side ** 2);
  }
  assert(Math.abs(darts.heatMap({ sigma: 22 }).best - darts.aim({ sigma: 22 }).expected) < 0.05);
});

test("a bot's leg is the one that its darts score", () => {
  const play = () => {
    const [bot, turns] = [new darts.Bot({ sigma: 18, start: 101, seed: 7 }), []];
    for (let score = 101; score > 0; score = turns.at(-1).left) turns.push(bot.playTurn(score));
    return turns;
  };
  const turns = play();
  assert.deepEqual(turns, play());
  const leg = darts.scoreLeg(
    turns.flatMap((turn) => turn.darts.map(({ bed }) => bed)),
    { start: 101 },
  );
  const outcomes = (all) => all.map(({ left, bust }) => ({ left, bust }));
  assert.deepEqual(outcomes(leg.turns), outcomes(turns));
  assert.equal(leg.darts, 0);
});

test("a bust ends the turn, and the next player throws", () => {
  const leg = darts.scoreLeg(["T20", "T20", "miss"], { start: 101, players: 2 });
  assert.deepEqual([leg.scores, leg.player, leg.darts, leg.turns[0].bust], [[101, 101], 1, 2, true]);
  assert.match(darts.board(), /data-bed="T20"/);
});
