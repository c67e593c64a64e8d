// Measures what a scoring app or a league waits for in the built npm package. Each run is a new Node process, and its
// time includes loading the module.

import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";

/** @typedef {typeof import("./dist/package/darts/index.js")} Darts */

const RUNS = 3;
const QUESTIONS = 2000;
const PLAYERS = { matchAverage: 52, doubles: 25, opponentMatchAverage: 45, opponentDoubles: 13, legs: 3 };

const roster = (/** @type {(index: number) => string} */ doubles) =>
  ["name,average,doubles", ...Array.from({ length: 30 }, (_, i) => `P${i},${30 + 1.7 * i},${doubles(i)}`)].join("\n");

/**
 * The jobs by name. A job that returns a number has measured its own milliseconds.
 * @type {Record<string, (darts: Darts) => unknown>}
 */
const JOBS = {
  "new LiveOdds, from two averages": (darts) => new darts.LiveOdds({ matchAverage: 52, opponentMatchAverage: 45 }),
  "new LiveOdds, with doubles": (darts) => new darts.LiveOdds(PLAYERS),
  "one answer of LiveOdds": (darts) => {
    const live = new darts.LiveOdds(PLAYERS);
    const start = performance.now();
    for (let i = 0; i < QUESTIONS; i++) live.at({ score: 2 + ((7 * i) % 500), opponentScore: 2 + (i % 500), won: 1 });
    return (performance.now() - start) / QUESTIONS;
  },
  "skill, with doubles": (darts) => darts.skill({ matchAverage: 52, doubles: 25 }),
  "handicap, 30 players": (darts) => darts.handicap(roster(() => "")),
  "handicap, 30 players with doubles": (darts) => darts.handicap(roster((i) => `${10 + 0.6 * i}`)),
  "advise 501 against 501": (darts) => darts.advise(501, { sigma: 15, opponent: 501 }),
};

const job = JOBS[process.argv[2] ?? ""];
if (job) {
  const start = performance.now();
  const result = job(await import(new URL("dist/package/darts/node.js", import.meta.url).href));
  console.log(typeof result === "number" ? result : performance.now() - start);
} else {
  const once = (/** @type {string} */ name) =>
    Number(execFileSync(process.execPath, [fileURLToPath(import.meta.url), name], { encoding: "utf8" }));
  const best = (/** @type {string} */ name) => Math.min(...Array.from({ length: RUNS }, () => once(name)));
  console.table(Object.fromEntries(Object.keys(JOBS).map((name) => [name, `${best(name).toPrecision(4)} ms`])));
}
