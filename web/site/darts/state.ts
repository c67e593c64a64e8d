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
  /** The percentage of the player's darts at a double that hit. If it is empty, it follows from `skill`. */
  doubles: "",
  start: 501,
  in: "straight",
  out: "double",
  fatBull: false as boolean,
  /** The opponent: the bot's match average, `FRIEND`, or 0 to play alone. */
  bot: 0,
  /** The friend's name and skill. The skill is used for their advice and for the odds. */
  friend: "",
  friendAverage: 45,
  friendDoubles: "",
  /** The opponent's starting score, if it is not `start`. */
  opponentStart: "",
  /** Who throws first in the match: `you` or `opponent`. */
  first: "you",
  /** How many legs win a set, and how many sets win the match. The Odds tab has its own `legs` and `sets`. */
  matchLegs: 1,
  matchSets: 1,
  /** Which keys the keypad has: `darts` or `totals`. */
  entry: "darts",
  /** Every dart and total of the match, including the bot's, separated by spaces. A total is written as `=60`. */
  darts: "",
  /** The earlier matches. Each line is a JSON object with the `MATCH_FIELDS` that differ from their defaults. */
  matches: "",
  /**
   * The keys that have been pressed but not scored yet, separated by spaces. Each is a dart, a total, `undo`, or
   * `again` for New leg.
   */
  pressed: "",
  /**
   * The number of entries in `darts` just after the latest undoable action, such as starting a new leg. If there
   * are more now, the Undo key removes an entry. Otherwise the Undo key reverts that action.
   */
  dartsAtLastStep: 0,
  left: "",
  inHand: 3,
  prefer: "",
  opponent: 50,
  opponentDoubles: "",
  legs: 3,
  sets: 1,
});

export const logStore = new Store("darts log", {
  log: "",
  /** What the darts were aimed at, such as `T20`. If it is empty, the package chooses the likeliest target. */
  target: "",
  /** Whose darts to measure, in a log of several players. */
  player: "",
  /** What the columns of a spreadsheet hold, as in `Darts=count, Id=skip`. */
  columns: "",
  /** Whether the user has asked to measure their skill from this log. */
  measured: false as boolean,
});

export type State = typeof store.defaults;

type Rule = NonNullable<GameOptions["out"]>;

export const GAME_FIELDS = ["start", "in", "out", "fatBull"] as const;
export const PLAYER_FIELDS = ["measure", "skill", "doubles", ...GAME_FIELDS] as const;
/** Besides the `GAME_FIELDS`, a change of one of these starts a new match. */
export const FORMAT_FIELDS = ["bot", "opponentStart", "first", "matchLegs", "matchSets"] as const;
export const MATCH_FIELDS = [...GAME_FIELDS, ...FORMAT_FIELDS, "friend", "darts"] as const;
const OWN_PLAY_FIELDS = [...FORMAT_FIELDS, "friend", "friendAverage", "friendDoubles", "darts"] as const;
export const PLAY_FIELDS = [...PLAYER_FIELDS, ...OWN_PLAY_FIELDS] as const;

/** The numbers of the two players. */
export const YOU = 0;
export const OPPONENT = 1;

/** The value of `bot` when the opponent is another person. */
export const FRIEND = -1;

export const hasBot = ({ bot }: State): boolean => bot > 0;
export const hasSeveralLegs = ({ matchLegs, matchSets }: State): boolean => matchLegs > 1 || matchSets > 1;

export const words = (text: string): string[] => text.split(" ").filter(Boolean);

/** Returns the changes that start a new match, and add the present one to the earlier matches. */
export function newMatch(state: State): Pick<State, "darts" | "pressed" | "dartsAtLastStep" | "matches"> {
  const changed = MATCH_FIELDS.filter((name) => state[name] !== store.defaults[name]);
  const line = state.darts ? `${JSON.stringify(pick(state, changed))}\n` : "";
  return { darts: "", pressed: "", dartsAtLastStep: 0, matches: state.matches + line };
}

/**
 * Returns `changes` plus a new value for `dartsAtLastStep`. With that value, the next press of the Undo key reverts
 * `changes` instead of removing a dart.
 */
export function asNextUndo(state: State, changes: Partial<State>): Partial<State> {
  return { ...changes, dartsAtLastStep: words(changes.darts ?? state.darts).length };
}

function tab(contents: string, ownFields: readonly (keyof State)[]): Tab<State> {
  const linked = [...PLAYER_FIELDS, ...ownFields];
  return {
    store,
    linked,
    describe: () => `${contents}, with your skill and the rules`,
    keep(fromLink, own) {
      // A match in progress must end if the link brings its own darts or changes the rules.
      const endsMatch = linked.includes("darts") || GAME_FIELDS.some((name) => fromLink[name] !== own[name]);
      return asNextUndo(own, { ...(endsMatch && newMatch(own)), ...pick(fromLink, linked) });
    },
  };
}

export const solver = new Solver<Api>();

export const page = await Page.open(
  "darts",
  {
    play: tab("this match", OWN_PLAY_FIELDS),
    heat: tab("this heat map", ["left", "inHand"]),
    chart: tab("this chart", ["prefer"]),
    odds: tab("these odds", ["opponent", "opponentDoubles", "legs", "sets"]),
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
  const doubles = state.doubles && { doubles: Number(state.doubles) };
  return { [measureOf(state).option]: state.skill, ...doubles, fatBull: state.fatBull };
}

export function player(state: State): PlayerOptions {
  return { ...game(state), ...skill(state) };
}

/** Calls `show` when `tab` is opened, and whenever one of `fields` changes while it is open. */
export function whileShown(tab: string, fields: readonly (keyof State)[], show: (state: State) => void): void {
  const read = (): unknown[] => [page.tab === tab, ...fields.map((name) => store.state[name])];
  store.watchValues(read, () => page.tab === tab && show(store.state));
}
