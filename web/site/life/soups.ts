// The Soups tab. A running search saves its census twice a second, and a later search adds to that census. A link holds
// only the settings and the number of soups, so opening a link repeats the search.

import type { CensusReport } from "parlor/life";
import { disableBriefly, element, ignoreSecondClicks, onClick, onSubmit } from "../shared/dom";
import { afterFields, bindField } from "../shared/fields";
import type { Fault } from "../shared/protocol";
import { Solver } from "../shared/solver";
import { Status } from "../shared/status";
import { attempt } from "../shared/storage";
import { pick } from "../shared/store";
import type { Work } from "../shared/work";
import { clearCensus, isOneSearch, showCensus } from "./census";
import { setUpCensusFiles } from "./census-files";
import { page, SEARCH_FIELDS, soupStore } from "./state";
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
      const basis = pick(work.state, [...SEARCH_FIELDS, "census"]);
      const census = await solver.call("search", [basis, basis.census, target - done, SLICE]);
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

async function startSearch(): Promise<void> {
  const { work } = soupStore;
  const census = parse(work.state.census);
  if (census && !isOneSearch(census)) await work.change("the new search", { soups: 0, census: "" });
  work.markEdited(true);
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
  const search = pick({ ...work.state, ...changes }, SEARCH_FIELDS);
  if (SEARCH_FIELDS.every((name) => search[name] === work.state[name])) return;
  await solver.call("checkSearch", [search]);
  await work.change("the new search", { ...search, soups: 0, census: "" });
}

/** The first release stored a census without the details that the page shows. Reading it again adds them. */
async function upgrade(census: string): Promise<void> {
  const { work } = soupStore;
  const report = await solver.call("merge", [[census]]).catch(() => undefined);
  if (report) await work.update({ census }, { census: JSON.stringify(report) });
}

export function setUpSoups(): void {
  for (const name of SEARCH_FIELDS) {
    bindField(soupStore, name, { accept: (value, work) => changeSearch({ [name]: value }, work) });
  }
  ignoreSecondClicks("search-button");
  onSubmit("search", () => (searching ? stopSearch() : afterFields((areAccepted) => areAccepted && startSearch())));
  onClick("random-seed", async () => {
    const [{ work }, seed] = [soupStore, await status.run("Choosing a seed", () => solver.call("randomSeed", []))];
    if (seed) await changeSearch({ seed, start: 0 }, work);
  });
  setUpCensusFiles(solver, status, () => {
    setSearching(undefined);
    rate = undefined;
  });
  soupStore.watch(SEARCH_FIELDS, () => {
    setSearching(undefined);
    status.clear();
    rate = undefined;
    catchUp();
  });
  soupStore.watch(["census", "soups"], () => {
    const census = parse(soupStore.state.census);
    if (!census) return clearCensus();
    showCensus(census, soupStore.state.soups, rate);
    if (!census.version) upgrade(soupStore.state.census);
  });
  page.watch(() => (page.tab === "soups" ? catchUp() : setSearching(undefined)));
}
