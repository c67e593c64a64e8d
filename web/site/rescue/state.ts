// The Rescue page's state.

import { Page } from "../shared/page";
import { Solver } from "../shared/solver";
import { Store } from "../shared/store";
import type { Api } from "./worker";

/** The fields that depend on the map, with the values that they have before the map is solved. */
export const UNSOLVED = {
  /** The best plan that the solver has found. */
  plan: "",
  /** How the search went. Each sample is `milliseconds,score,bound`, and spaces separate the samples. */
  trace: "",
  /** Whose plan the replay shows: `ours` or `mine`. */
  shown: "ours",
  /** How many commands the replay has played. */
  played: 0,
};

export const store = new Store("rescue game", {
  preset: "small",
  seed: "1",
  /** The text of a map file. If it is not empty, it is used in place of the preset. */
  map: "",
  /** The name of that file. */
  title: "",
  /** The search's time limit in seconds, or 0 for the default effort. */
  limit: 0,
  /** The user's plan, once they have asked to compare it. */
  mine: "",
  /** Whether the user has asked to compare an empty plan. An empty `mine` alone means that there is no plan. */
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
