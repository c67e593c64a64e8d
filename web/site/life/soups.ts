// The Soups tab. A running search saves its census twice a second, and a later search adds to that census. A link holds
// only the seed, the rule and the number of soups, so opening a link repeats the search.

import type { CensusReport } from "parlor/life";
import { disableBriefly, element, ignoreSecondClicks, onClick, onSubmit } from "../shared/dom";
import { afterFields, bindField } from "../shared/fields";
import { download } from "../shared/files";
import type { Fault } from "../shared/protocol";
import { Solver } from "../shared/solver";
import { Status } from "../shared/status";
import { attempt } from "../shared/storage";
import { pick } from "../shared/store";
import type { Work } from "../shared/work";
import { clearCensus, showCensus } from "./census";
import { page, soupStore } from "./state";
import type { Api } from "./worker";

type State = typeof soupStore.defaults;

/** The worker searches for this many seconds at a time. */
const SLICE = 0.5;
const MOST_SOUPS = 1e9;

const solver = new Solver<Api>();
const status = new Status("soup-status", () => solver.stop());
/** Identifies the search that is in progress, if any. Assigning another value cancels the search. */
let searching: object | undefined;
/** The speed of the latest search, in soups a second. */
let rate: number | undefined;

const parse = (census: string): CensusReport | undefined => attempt(() => JSON.parse(census));

function setSearching(search: object | undefined): void {
  searching = search;
  element("search-button").textContent = search ? "Stop" : "Search";
}

async function searchTo(target: number): Promise<void> {
  const [search, { work }] = [{}, soupStore];
  const searched = (): number => parse(work.state.census)?.soups ?? 0;
  const [start, before] = [performance.now(), searched()];
  setSearching(search);
  status.clear();
  try {
    for (let done = before; searching === search && done < target; done = searched()) {
      const basis = pick(work.state, ["seed", "soupRule", "census"]);
      const census = await solver.call("search", [basis.seed, basis.soupRule, basis.census, target - done, SLICE]);
      const soups = parse(census)?.soups ?? 0;
      // Ignore a result that arrives after the user pressed Stop, so the count on the screen stays the same. The
      // exception is when there is no census yet.
      if (searching !== search && basis.census !== "") return;
      rate = (1000 * (soups - before)) / (performance.now() - start);
      await work.update(basis, { census, soups: Math.max(soups, work.state.soups) });
    }
  } catch (fault) {
    if (searching === search) status.fail(fault as Fault);
  }
  if (searching === search) setSearching(undefined);
}

function startSearch(): void {
  soupStore.work.markEdited(true);
  searchTo(MOST_SOUPS);
}

function stopSearch(): void {
  setSearching(undefined);
  disableBriefly("search-button");
}

/** A link has the number of soups, but not their census. This searches until the census has that many soups. */
function catchUp(): void {
  const { soups, census } = soupStore.state;
  if (page.tab === "soups" && !searching && (parse(census)?.soups ?? 0) < soups) searchTo(soups);
}

async function changeSearch(changes: Partial<State>, work: Work<State>): Promise<void> {
  const { seed, soupRule } = { ...work.state, ...changes };
  if (seed === work.state.seed && soupRule === work.state.soupRule) return;
  await solver.call("checkSearch", [seed, soupRule]);
  await work.change("the new search", { seed, soupRule, soups: 0, census: "" });
}

export function setUpSoups(): void {
  bindField(soupStore, "seed", { accept: (seed, work) => changeSearch({ seed }, work) });
  bindField(soupStore, "soupRule", { accept: (soupRule, work) => changeSearch({ soupRule }, work) });
  ignoreSecondClicks("search-button");
  onSubmit("search", () => (searching ? stopSearch() : afterFields((areAccepted) => areAccepted && startSearch())));
  onClick("save-census", () => download("census.json", soupStore.state.census));
  onClick("save-census-page", async () => {
    const html = await status.run("Writing the page", () => solver.call("censusPage", [soupStore.state.census]));
    if (html) download("census.html", html);
  });
  soupStore.watch(["seed", "soupRule"], () => {
    setSearching(undefined);
    status.clear();
    rate = undefined;
    catchUp();
  });
  soupStore.watch(["census", "soups"], () => {
    const census = parse(soupStore.state.census);
    if (census) showCensus(census, soupStore.state.soups, rate);
    else clearCensus();
  });
  page.watch(() => (page.tab === "soups" ? catchUp() : setSearching(undefined)));
}
