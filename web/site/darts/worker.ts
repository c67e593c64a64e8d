import * as darts from "parlor/darts";
import { moved, onWarning, serve } from "../shared/serve";

/**
 * Wraps `make`, so that the last result is reused while the options stay the same. `make` is slow, because it solves
 * the game.
 */
function cached<Options, T extends { free(): void }>(make: (options: Options) => T): (options: Options) => T {
  let last: { key: string; value: T } | undefined;
  return (options) => {
    const key = JSON.stringify(options);
    if (last?.key !== key) {
      const value = make(options);
      last?.value.free();
      last = { key, value };
    }
    return last.value;
  };
}

const strategy = cached((player: darts.RouteOptions) => new darts.Strategy(player));
const bot = cached((player: darts.PlayerOptions) => new darts.Bot({ ...player, seed: Date.now() }));

const withMovedPixels = (heat: darts.HeatMap): darts.HeatMap => ({ ...heat, pixels: moved(heat.pixels) });

/**
 * Returns the checkout chart with its gaps filled. The package lists only the scores that can be finished with three
 * darts. Each missing score, such as 169, gets the darts that leave the best score for the next turn.
 */
function chartWithSetUps(options: darts.RouteOptions): { score: number; route: string[]; finishes: boolean }[] {
  const finishes = darts.chart(options);
  const scores = Object.keys(finishes).map(Number);
  const rows = [];
  for (let score = Math.max(...scores); score >= Math.min(...scores); score--) {
    const route = finishes[score] ?? setUp(options, score);
    if (route) rows.push({ score, route, finishes: score in finishes });
  }
  return rows;
}

function setUp(options: darts.RouteOptions, score: number): string[] | undefined {
  try {
    return strategy(options).checkout(score).route;
  } catch (error) {
    if (error instanceof WebAssembly.RuntimeError) throw error;
    // The package rejects a score that cannot occur. For example, a game of 101 that must start with a double never
    // reaches 100.
    return undefined;
  }
}

const api = {
  board: darts.board,
  chart: chartWithSetUps,
  decode: darts.decode,
  odds: darts.odds,
  scoreLeg: darts.scoreLeg,
  skill: darts.skill,
  fit: (log: string, options: darts.FitOptions) => darts.fit(log, { ...options, onWarning }),
  botTurn: (player: darts.PlayerOptions, score: number) => bot(player).playTurn(score),
  checkout: (player: darts.PlayerOptions, score: number, position: darts.PositionOptions) =>
    strategy(player).checkout(score, position),
  advise: (player: darts.PlayerOptions, score: number, position: darts.PositionOptions) =>
    strategy(player).advise(score, position),
  heatMap: (player: darts.PlayerOptions, score: number, position: darts.PositionOptions) =>
    withMovedPixels(strategy(player).heatMap(score, position)),
  aim: (skill: darts.AimOptions) => ({ aim: darts.aim(skill), heat: withMovedPixels(darts.heatMap(skill)) }),
};

export type Api = typeof api;

serve(api);
