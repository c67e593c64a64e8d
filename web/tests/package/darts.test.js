import assert from "node:assert/strict";
import { test } from "node:test";
import * as darts from "../../dist/package/darts/node.js";
import { checkParity } from "./parity.js";

const file = (text) => Buffer.from(text);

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

checkParity("darts", darts, {
  checkout: {
    good: [
      [104, { sigma: 19 }],
      [170],
      [169, { goal: "turn", scoringAverage: 60 }],
      [41, { goal: "Turn", out: "MASTER", in: "single" }],
      [80, { matchAverage: 45, prefer: ["D16", "D20"] }],
      [
        32,
        {
          darts: 2,
          turnStart: 52,
          out: "master",
          fatBull: true,
          sigmaAlong: 20,
          sigmaAcross: 14,
        },
      ],
    ],
    bad: [
      [104.5, /invalid value .104.5. for score/],
      [-1, /for score/],
      [1, /cannot have 1 left/],
      [502, /give a higher one with start/],
      [40, { darts: 4 }, /from 1 to 3/],
      [40, { turnStart: 41 }, /darts is how many/],
      [40, { goal: "match" }, /expected one of leg, turn/],
      [40, { out: "treble" }, /expected one of straight, double, master/],
      [40, { prefer: "16" }, /^prefer names S16/],
      [40, { sigma: Number.NaN }, /for sigma/],
      [40, { sigma: 19, scoringAverage: 50 }, /scoringAverage cannot be used with sigma/],
      [40, { sigmaAlong: 19 }, /also needs sigmaAcross/],
      [40, { average: 45 }, /Use matchAverage .* or scoringAverage/],
    ],
  },
  chart: {
    good: [[], [{ darts: 2, sigma: 30, prefer: "D16" }]],
    bad: [[{ start: 3, in: "double" }, /cannot be won/]],
  },
  grade: {
    good: [["chart.csv"], ["chart.csv", { goal: "turn", sigma: 25 }]],
    bad: [[file("40,D20\n38,D99\n"), /D99/]],
  },
  skill: {
    good: [[{ matchAverage: 52 }], [{ sigmaAlong: 9.3, sigmaAcross: 6.9 }], [{ matchAverage: 52, doubles: 13 }]],
    bad: [
      [{}, /expected a skill/],
      [{ matchAverage: 151 }, /from 5 to 150/],
      [{ matchAverage: 52, doubles: 0.25 }, /a percentage from 1 to 95/],
      [{ matchAverage: 52, sigmaDoubles: 20 }, /sigmaDoubles cannot be used with matchAverage/],
    ],
  },
  odds: {
    good: [
      [{ sigma: 20, opponentSigma: 24, legs: 3 }],
      [{ sigma: 12, sets: 2, start: 301, in: "double" }],
      [{ sigma: 20, opponentDoubles: 25, start: 101, opponentStart: 141, legs: 4, everyLeg: true }],
      [{ ...PAIRING, ...STATE }],
    ],
    bad: [
      [{ sigma: 20, legs: 0 }, /from 1 to 1001/],
      [{ sigma: 20, opponentAverage: 45 }, /Use opponentMatchAverage/],
      [{ sigma: 20, legs: 3, won: 3 }, /from 0 to 2/],
    ],
  },
  handicap: {
    good: [["roster.csv", { legs: 3, start: 301 }]],
    bad: [[file("Ann,52\nAnn,45\n"), /already in the roster/]],
  },
  fit: {
    good: [
      ["throws.txt"],
      ["practice.csv", { ellipse: true }],
      ["league.csv", { player: "Ana" }],
      ["throws.txt", { target: [0, 5] }],
      [file("Bed,Darts,Venue\nT20,12,1\nS20,34,5\nS1,9,2\n"), { column: ["Darts=count", "3=skip"] }],
    ],
    bad: [
      [file("T20\nT21\n"), /T21/],
      [file("Bed,Darts\nT20,12\nS20,34\n"), /column .Darts. is not understood/],
      ["throws.txt", { column: "Darts" }, /NAME=ROLE/],
      ["throws.txt", { target: "T25" }, /for target/],
      ["league.csv", /second player/],
    ],
  },
  stats: {
    good: [["league.csv"], [file("T20 D20\n"), { start: 100, out: "master", player: "Player" }]],
    bad: [
      [file("180 179\n"), /cannot score 179/],
      ["league.csv", { player: "Cy" }, /no player .Cy./],
    ],
  },
  aim: {
    good: [[{ sigma: 27 }], [{ sigmaX: 18, sigmaY: 30, correlation: 0.2 }]],
    bad: [
      [{ sigmaX: 18, sigmaY: 30, sigma: 9 }, /sigmaX cannot be used with sigma/],
      [{ sigma: 18, correlation: 1 }, /correlation/],
    ],
  },
  advise: {
    good: [
      [501, { matchAverage: 45 }],
      [3, { darts: 1, turnStart: 32, scoringAverage: 55 }],
      [50, { darts: 1, sigma: 15, opponent: 32, opponentSigma: 12 }],
    ],
    bad: [
      [104, {}, /expected a skill/],
      [40, { sigma: 15, opponentSigma: 12 }, /needs their score/],
      [40, { sigma: 15, opponent: 1 }, /cannot have 1 left/],
    ],
  },
  count: {
    good: [[], [6], [{ below: "1e2" }], [501, { darts: 9, ordered: true }], [501, { darts: 40, ordered: true }]],
    bad: [
      [6, { below: 100 }, /score cannot be used with below/],
      [{ darts: 1001 }, /limit of 2000000/],
    ],
  },
  list: {
    good: [[6], [170, { out: "straight" }]],
    bad: [[501, { darts: 0 }, /from 1 to 1001/]],
  },
  card: {
    good: [[{ sigma: 20, start: 101 }]],
    bad: [[{ start: 101 }, /expected a skill/]],
    flags: " -o -",
  },
});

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
