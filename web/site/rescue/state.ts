// The Rescue page's state.

import { Page } from "../shared/page";
import { Solver } from "../shared/solver";
import { Store } from "../shared/store";
import type { Api } from "./worker";

/** The fields that depend on the map, with the values that they have before the map is solved. */
export const UNSOLVED = {
  /** The best plan that the solver has found. */
  plan: "",
  /** The search's progress over time, as samples separated by spaces. Each sample is `milliseconds,score,bound`. */
  trace: "",
  /** Which plan the replay shows: `ours` for the solver's plan, or `mine` for the user's. */
  shown: "ours",
  /** How many commands the replay has played. */
  played: 0,
};

export const store = new Store("rescue game", {
  preset: "small",
  seed: "1",
  /** The text of a map file. If it is not empty, it is used in place of the preset. */
  map: "",
  /** The name of the map file that the user opened. */
  title: "",
  /** The search's time limit in seconds. With 0, the solver does its default amount of work. */
  limit: 0,
  /** The user's own plan. It is set when the user asks to compare it with the solver's plan. */
  mine: "",
  /**
   * True if the user has submitted a plan with no commands. If this is false, an empty `mine` means that the user has
   * submitted no plan.
   */
  mineIsEmpty: false as boolean,
  /** The user's plan while they are still typing it. Links leave it out. */
  draft: "",
  ...UNSOLVED,
});

export type State = typeof store.defaults;

export const MAP_FIELDS = ["preset", "seed", "map"] as const;

export const hasMine = ({ mine, mineIsEmpty }: State): boolean => mine !== "" || mineIsEmpty;

function describe(state: State): string {
  const plans = [state.plan && "Parlor’s plan", hasMine(state) && "your own plan"].filter(Boolean);
  return plans.length > 0 ? `this map, with ${plans.join(" and ")}` : "this map";
}

/** The worker for short jobs, so that they do not wait for a search. */
export const judge = new Solver<Api>();

export const page = await Page.open("rescue", {
  rescue: { store, describe, linked: Object.keys(store.defaults).filter((name) => name !== "draft") },
});

export function title({ preset, seed, map, title }: State): string {
  return map ? title : `${preset}-${seed}`;
}
