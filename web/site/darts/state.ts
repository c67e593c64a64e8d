// The darts page's state, and the solver that all of its tabs use.

import type { GameOptions, PlayerOptions } from "parlor/darts";
import { Page, type Tab } from "../shared/page";
import { Solver } from "../shared/solver";
import { pick, Store } from "../shared/store";
import type { Api } from "./worker";

/**
 * The units in which a skill can be given. Each key is the unit's name in links, and `option` is its name in the npm
 * package.
 */
export const MEASURES = {
  matchAverage: { option: "matchAverage", describe: (skill: number) => `a match average of ${skill}` },
  average: { option: "scoringAverage", describe: (skill: number) => `a first-nine average of ${skill}` },
  sigma: { option: "sigma", describe: (skill: number) => `σ ${skill} mm` },
};

export const store = new Store("darts game", {
  /** The unit of `skill`. It is a key of `MEASURES`. */
  measure: "matchAverage",
  skill: 45,
  start: 501,
  in: "straight",
  out: "double",
  fatBull: false as boolean,
  /** The bot's match average, or 0 to play alone. */
  bot: 0,
  /** Every dart of the leg, including the bot's, separated by spaces. */
  darts: "",
  /**
   * The keys that have been pressed but not scored yet, separated by spaces. Each is a dart such as `T20`, or `undo`,
   * or `again` for New leg.
   */
  pressed: "",
  /**
   * The number of darts in the leg just after the latest undoable action, such as starting a new leg. If the leg now
   * has more darts than this, the Undo key removes a dart. Otherwise the Undo key reverts that action.
   */
  dartsAtLastStep: 0,
  left: "",
  inHand: 3,
  prefer: "",
  opponent: 50,
  legs: 3,
  sets: 1,
});

export const logStore = new Store("darts log", {
  log: "",
  /** What the darts were aimed at, such as `T20`. If it is empty, the package chooses the likeliest target. */
  target: "",
  /** What the columns of a spreadsheet hold, as in `Darts=count, Id=skip`. */
  columns: "",
  /** Whether the user has asked to measure their skill from this log. */
  measured: false as boolean,
});

export type State = typeof store.defaults;

type Rule = NonNullable<GameOptions["out"]>;

export const GAME_FIELDS = ["start", "in", "out", "fatBull"] as const;
export const PLAYER_FIELDS = ["measure", "skill", ...GAME_FIELDS] as const;
export const NEW_LEG = { darts: "", pressed: "", dartsAtLastStep: 0 };

export const words = (text: string): string[] => text.split(" ").filter(Boolean);

/**
 * Returns `changes` plus a new value for `dartsAtLastStep`. With that value, the next press of the Undo key reverts
 * `changes` instead of removing a dart.
 */
export function asNextUndo(state: State, changes: Partial<State>): Partial<State> {
  return { ...changes, dartsAtLastStep: words(changes.darts ?? state.darts).length };
}

function tab(contents: string, ownFields: (keyof State)[]): Tab<State> {
  const linked = [...PLAYER_FIELDS, ...ownFields];
  return {
    store,
    linked,
    describe: () => `${contents}, with your skill and the rules`,
    keep(fromLink, own) {
      // A leg in progress must end if the link brings its own darts or changes the rules.
      const endsLeg = linked.includes("darts") || GAME_FIELDS.some((name) => fromLink[name] !== own[name]);
      return asNextUndo(own, { ...(endsLeg && NEW_LEG), ...pick(fromLink, linked) });
    },
  };
}

export const solver = new Solver<Api>();

export const page = await Page.open(
  "darts",
  {
    play: tab("this leg", ["bot", "darts"]),
    heat: tab("this heat map", ["left", "inHand"]),
    chart: tab("this chart", ["prefer"]),
    odds: tab("these odds", ["opponent", "legs", "sets"]),
  },
  [logStore],
);

export function game({ start, fatBull, in: opening, out }: State): GameOptions {
  return { start, fatBull, in: opening as Rule, out: out as Rule };
}

export function measureOf({ measure }: State): (typeof MEASURES)["sigma"] {
  return MEASURES[measure as keyof typeof MEASURES] ?? MEASURES.matchAverage;
}

export function skill(state: State): PlayerOptions {
  return { [measureOf(state).option]: state.skill, fatBull: state.fatBull };
}

export function player(state: State): PlayerOptions {
  return { ...game(state), ...skill(state) };
}

/** Calls `show` when `tab` is opened, and whenever one of `fields` changes while it is open. */
export function whileShown(tab: string, fields: readonly (keyof State)[], show: (state: State) => void): void {
  const read = (): unknown[] => [page.tab === tab, ...fields.map((name) => store.state[name])];
  store.watchValues(read, () => page.tab === tab && show(store.state));
}
