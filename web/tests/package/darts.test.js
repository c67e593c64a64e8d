import assert from "node:assert/strict";
import { test } from "node:test";
import * as darts from "../../dist/package/darts/node.js";
import { checkParity } from "./parity.js";

const PAIRING = { sigma: 20, sigmaDoubles: 14, opponentSigma: 18, opponentSigmaDoubles: 25, start: 141, sets: 2 };
const STATE = {
  score: 61,
  opponentScore: 50,
  opponentToThrow: true,
  darts: 1,
  turnStart: 90,
  won: 1,
  opponentWon: 2,
  setsWon: 1,
  opponentSetsWon: 0,
  opponentFirst: true,
};

checkParity("darts", darts);

test("no value is misread, and the module still works after an error", () => {
  const refusals = [
    [() => darts.checkout(), /score is required/],
    [() => darts.checkout(104, { sgima: 19 }), /unknown option .sgima./],
    [() => darts.checkout(104, 19), /options as an object/],
    [() => darts.fit("Bed,Darts\nT20,12\nS20,34\n"), { help: /with column darts=ROLE/ }],
    [() => darts.advise(40, { sigma: 15, opponent: 32, onProgress: () => false }), /stopped/],
    [() => darts.list(501, { darts: 15 }), /limit/],
    [() => darts.scoreLeg(["T21"]), /invalid value .T21. for darts/],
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

test("live odds answer as odds does", () => {
  const live = new darts.LiveOdds(PAIRING);
  for (const state of [undefined, STATE, { won: 1 }]) {
    const { win_probability, leg_probability, draw_probability } = darts.odds({ ...PAIRING, ...state });
    assert.deepEqual(live.at(state), { win_probability, leg_probability, draw_probability });
  }
  assert.throws(() => live.at({ score: 0, opponentScore: 40 }), /cannot have 0 left/);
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

test("a leg has each player's average, and the darts that did not open", () => {
  const leg = darts.scoreLeg(["T20", "miss", "D20", "D20"], {
    in: "double",
    players: 3,
  });
  assert.deepEqual(leg.darts_counted, [3, 1, 0]);
  assert.deepEqual(leg.averages, [40, 120, null]);
  assert.deepEqual([leg.turns[0].unopened, leg.turns[1].unopened], [2, 0]);
});

test("a bust ends the turn, and the next player throws", () => {
  const leg = darts.scoreLeg(["T20", "T20", "miss"], {
    start: 101,
    players: 2,
  });
  assert.deepEqual([leg.scores, leg.player, leg.darts, leg.turns[0].bust], [[101, 101], 1, 2, true]);
  assert.match(darts.board(), /data-bed="T20"/);
});
