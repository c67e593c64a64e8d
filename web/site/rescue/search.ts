// The section that solves the map. The best plan so far is saved while the search runs. A new search of the same map
// replaces that plan only with a better one.

import type { SolveProgress } from "parlor/rescue";
import { autosave, saveNow } from "../shared/autosave";
import { disableBriefly, element, ignoreSecondClicks, onClick, showFacts } from "../shared/dom";
import { afterFields, bindField } from "../shared/fields";
import { download } from "../shared/files";
import { whole } from "../shared/format";
import type { Fault } from "../shared/protocol";
import { Solver, STOPPED } from "../shared/solver";
import { Status } from "../shared/status";
import { pick } from "../shared/store";
import type { Work } from "../shared/work";
import { plot, type Sample } from "./plot";
import { MAP_FIELDS, type State, store, title } from "./state";
import type { Api } from "./worker";

/** A running search is cancelled if Undo, a new map or another browser tab changes one of these fields. */
const BASIS_FIELDS = [...MAP_FIELDS, "plan", "trace"] as const;

interface Search {
  work: Work<State>;
  /** What the store held when this search started or last saved. */
  basis: Pick<State, (typeof BASIS_FIELDS)[number]>;
  hasSaved: boolean;
  plan: string;
  samples: Sample[];
  /** The value of `performance.now()` at time 0 of the samples. */
  origin?: number;
}

const solver = new Solver<Api>();
const status = new Status("solve-status", () => solver.stop());
let search: Search | undefined;

/**
 * Returns the solver's plan. Returns an empty string during a search, because the plan then changes too often to replay
 * or compare.
 */
export function finishedPlan(): string {
  return search ? "" : store.state.plan;
}

export function isSearching(): boolean {
  return search !== undefined;
}

function savedSamples({ plan, trace }: State): Sample[] {
  const samples = plan ? trace.split(" ").map((sample) => sample.split(",").map(Number)) : [];
  return samples.filter((sample): sample is Sample => sample.length === 3 && sample.every(Number.isFinite));
}

function describeProof(score: number | undefined, bound: number | undefined): string {
  if (search) return "Searching…";
  if (score === undefined || bound === undefined) return "Not solved yet.";
  if (score === bound) return "Proven optimal.";
  return `Not proven optimal. The best possible score is at least ${whole(bound)}.`;
}

function show(): void {
  const samples = search?.samples ?? savedSamples(store.state);
  const [, score, bound] = samples.at(-1) ?? [];
  const isKnown = score !== undefined && bound !== undefined;
  showFacts(element("standing"), {
    Score: isKnown ? whole(score) : "–",
    "Lower bound": isKnown ? whole(bound) : "–",
    Gap: isKnown ? `${((100 * (score - bound)) / Math.max(bound, 1)).toFixed(1)}%` : "–",
  });
  plot(samples);
  element("proof").textContent = describeProof(score, bound);
  element("solve").textContent = search ? "Stop" : "Solve";
  element("save-plan", HTMLButtonElement).disabled = !store.state.plan;
}

/** Saves the search's best plan. Only the first save adds an undo step, so one Undo reverts the whole search. */
const saveSoon = autosave(() => {
  if (!search?.plan) return;
  const { work, basis, hasSaved, plan, samples } = search;
  const found = { plan, trace: samples.join(" ") };
  const isNewPlan = plan !== basis.plan;
  // Skip a save that changes nothing. It would set `hasSaved` without adding the undo step for this search.
  if (!isNewPlan && found.trace === basis.trace) return;
  const changes = { ...found, ...(isNewPlan ? { shown: "ours", played: 0 } : pick(work.state, ["shown", "played"])) };
  Object.assign(search, { basis: { ...basis, ...found }, hasSaved: true });
  if (hasSaved) work.update(basis, changes);
  else work.change("Solve", changes, basis);
});

function setSearch(next: Search | undefined): void {
  search = next;
  show();
  store.tellListeners();
}

function record(into: Search, score: number, bound: number, plan: string | null): void {
  const { samples } = into;
  const [lastTime = 0, bestScore = Number.POSITIVE_INFINITY, bestBound = 0] = samples.at(-1) ?? [];
  into.origin ??= performance.now() - lastTime;
  // The solver passes a plan only when it has a new one. The recorded score is always the score of `into.plan`.
  if (plan !== null && score < bestScore) into.plan = plan;
  const sample: Sample = [
    Math.round(performance.now() - into.origin),
    plan === null ? bestScore : Math.min(score, bestScore),
    Math.max(bound, bestBound),
  ];
  // While the score and the bound stay the same, the plot needs only the first and the last sample.
  if ([samples.at(-2), samples.at(-1)].every((old) => old?.[1] === sample[1] && old[2] === sample[2])) samples.pop();
  samples.push(sample);
  show();
  saveSoon();
}

async function solve(): Promise<void> {
  if (search) return;
  const { work, state } = store;
  const basis = pick(state, BASIS_FIELDS);
  const started: Search = { work, basis, hasSaved: false, plan: state.plan, samples: savedSamples(state) };
  const onProgress = ({ score, lower_bound, plan }: SolveProgress): void => record(started, score, lower_bound, plan);
  status.clear();
  setSearch(started);
  try {
    const { score, lower_bound, plan } = await solver.call("solve", [pick(state, MAP_FIELDS), state.limit], {
      onProgress,
    });
    if (score === null || lower_bound === null) status.fail({ message: "Rick cannot reach Carl on this map." });
    else record(started, score, lower_bound, plan);
  } catch (fault) {
    if (fault !== STOPPED) status.fail(fault as Fault);
  }
  saveNow();
  if (search === started) setSearch(undefined);
}

export function setUpSearch(): void {
  bindField(store, "limit");
  ignoreSecondClicks("solve");
  onClick("solve", () => {
    if (!search) return afterFields((areAccepted) => areAccepted && solve());
    solver.stop();
    disableBriefly("solve");
  });
  onClick("save-plan", () => {
    saveNow();
    download(`${title(store.state).replace(/\.txt$/, "")}.plan`, store.state.plan);
  });
  store.watch(MAP_FIELDS, () => status.clear());
  store.watch(BASIS_FIELDS, () => {
    const isCurrent =
      search?.work === store.work && BASIS_FIELDS.every((name) => search?.basis[name] === store.state[name]);
    if (isCurrent) return show();
    solver.stopIfBusy();
    setSearch(undefined);
  });
}
