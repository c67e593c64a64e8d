// Opens, merges and saves the files of the Soups tab.

import type { CensusReport } from "parlor/life";
import { element, onClick } from "../shared/dom";
import { download, onFile } from "../shared/files";
import type { Listeners, Solver } from "../shared/solver";
import type { Status } from "../shared/status";
import { isOneSearch } from "./census";
import { soupStore } from "./state";
import type { Api } from "./worker";

/** Returns the fields that show `report`. If it is one search, the form gets its settings, so that it can go on. */
function fieldsFor(report: CensusReport): Partial<typeof soupStore.defaults> {
  const { rule, symmetry, ranges, soups } = report;
  const [census, range] = [JSON.stringify(report), ranges?.[0]];
  if (!(rule && symmetry && range && isOneSearch(report))) return { census, soups: 0 };
  return { census, soups, soupRule: rule, symmetry, seed: range.seed, start: range.start };
}

/** `stopSearch` is called before the census is replaced. */
export function setUpCensusFiles(solver: Solver<Api>, status: Status, stopSearch: () => void): void {
  const open = async (label: string, job: (listeners: Listeners<never>) => Promise<CensusReport>): Promise<void> => {
    const { work } = soupStore;
    stopSearch();
    const report = await status.run("Reading the file", job);
    if (report) await work.change(label, fieldsFor(report));
  };
  onFile("open-census", element("soups"), (file) =>
    open("opening a census", (listeners) => solver.call("merge", [[file]], listeners)),
  );
  onFile("merge-census", element("merge-census"), (file) =>
    open("the merge", (listeners) => solver.call("merge", [[soupStore.state.census, file]], listeners)),
  );
  onFile("open-patterns", element("open-patterns"), (file) =>
    open("opening patterns", (listeners) => solver.call("searchPatterns", [file], listeners)),
  );

  const save = async (name: string, writer: "censusPage" | "haul"): Promise<void> => {
    const text = await status.run("Writing the file", () => solver.call(writer, [soupStore.state.census]));
    if (text) download(name, text);
  };
  onClick("save-census", () => download("census.json", soupStore.state.census));
  onClick("save-census-page", () => save("census.html", "censusPage"));
  onClick("save-haul", () => save("haul.txt", "haul"));
}
