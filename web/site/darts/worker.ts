import * as darts from "parlor/darts";
import { moved, onWarning, serve } from "../shared/serve";

/** A match, as the arguments of `new Scorer`. */
export interface Match {
  names: string[];
  options: darts.ScorerOptions;
}

/** What the player must say about a total. Each possible answer is a digit, and gives a more complete total. */
export interface Question {
  about: "darts" | "atDouble";
  answers: Record<string, string>;
}

/** Two people may take turns, so the results for two sets of options are kept. */
const CACHED_RESULTS = 2;

/** Wraps `make`, so that its latest results are reused for the same options. `make` is slow: it solves the game. */
function cached<Options, T extends { free(): void }>(make: (options: Options) => T): (options: Options) => T {
  let latest: { key: string; value: T }[] = [];
  return (options) => {
    const key = JSON.stringify(options);
    const used = latest.find((result) => result.key === key) ?? { key, value: make(options) };
    latest = [used, ...latest.filter((result) => result !== used)];
    for (const { value } of latest.splice(CACHED_RESULTS)) value.free();
    return used.value;
  };
}

const strategy = cached((player: darts.RouteOptions) => new darts.Strategy(player));
const bot = cached((player: darts.PlayerOptions) => new darts.Bot({ ...player, seed: Date.now() }));
const liveOdds = cached((pairing: darts.PairingOptions) => new darts.LiveOdds(pairing));

function withScorer<T>({ names, options }: Match, use: (scorer: darts.Scorer) => T): T {
  const scorer = new darts.Scorer(names, options);
  try {
    return use(scorer);
  } finally {
    scorer.free();
  }
}

/** Returns `total`, such as `=40`, with its darts and its darts at a double. If they are not clear, returns a question. */
function completeTotal(match: Match, total: string): string | Question {
  if (total.includes("@")) return total;
  const [start = "", given] = total.split("/");
  const points = start === "=bust" ? "bust" : Number(start.slice(1));
  const all = withScorer(match, (scorer) => scorer.choices(points));
  const choices = all.filter(({ darts }) => given === undefined || darts === Number(given));
  const spell = ({ darts, atDouble }: darts.TotalChoice): string =>
    `${start}${darts === undefined ? "" : `/${darts}`}${atDouble === undefined ? "" : `@${atDouble}`}`;
  if (choices.length <= 1) return choices.map(spell)[0] ?? total;
  if (choices.some(({ darts }) => darts !== choices[0]?.darts)) {
    return { about: "darts", answers: Object.fromEntries(choices.map(({ darts }) => [darts, `${start}/${darts}`])) };
  }
  return { about: "atDouble", answers: Object.fromEntries(choices.map((choice) => [choice.atDouble, spell(choice)])) };
}

/** Returns how many entries come before the last one of player 0, or -1 if that player has made none. */
function countBeforeYourLastEntry(match: Match): number {
  return withScorer(match, (scorer) => {
    let count = (match.options.entries?.length ?? 0) - 1;
    while (scorer.undo() && scorer.state.player !== 0) count--;
    return count;
  });
}

/** Returns the file that `fit` and `stats` read. It has every match in which a leg was finished. */
function saveMatches(matches: Match[]): string {
  const save = (scorer: darts.Scorer): string => (scorer.state.last_leg ? scorer.save() : "");
  // A damaged link may have left a match that breaks the rules.
  return matches.map((match) => unlessRefused(() => withScorer(match, save)) ?? "").join("");
}

/** Returns the result of `call`, or undefined if the package refuses its input. */
function unlessRefused<T>(call: () => T): T | undefined {
  try {
    return call();
  } catch (error) {
    if (error instanceof WebAssembly.RuntimeError) throw error;
    return undefined;
  }
}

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
    // The package refuses a score that cannot occur. For example, a game of 101 that must start with a double never
    // reaches 100.
    const route = finishes[score] ?? unlessRefused(() => strategy(options).checkout(score).route);
    if (route) rows.push({ score, route, finishes: score in finishes });
  }
  return rows;
}

const api = {
  board: darts.board,
  chart: chartWithSetUps,
  completeTotal,
  countBeforeYourLastEntry,
  decode: darts.decode,
  odds: darts.odds,
  saveMatches,
  skill: darts.skill,
  score: (match: Match) => withScorer(match, (scorer) => scorer.state),
  chances: (pairing: darts.PairingOptions, position: darts.StateOptions) => liveOdds(pairing).at(position),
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
