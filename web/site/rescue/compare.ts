// Judges the user's own plan, and compares it with the solver's.

import type { VerdictReport } from "parlor/rescue";
import { element, fill, make, onClick } from "../shared/dom";
import { afterFields } from "../shared/fields";
import { onFile } from "../shared/files";
import { whole } from "../shared/format";
import { Status } from "../shared/status";
import { pick } from "../shared/store";
import { bindTextBox } from "../shared/textbox";
import { finishedPlan, isSearching } from "./search";
import { hasMine, judge, MAP_FIELDS, type State, store } from "./state";

const PARTS = { Score: "score", Steps: "steps", Swaps: "swaps", Shots: "shots" } as const;

const status = new Status("mine-status", () => judge.stop());
const fileStatus = new Status("plan-file-status", () => judge.stop());
/**
 * Whether to scroll to the next verdict when it appears. This is true only if the user has just asked for a verdict.
 */
let revealsVerdict = false;

const textOfMine = ({ draft, mine }: State): string => draft || mine;

function describe(mine: number, ours: number | null | undefined): string {
  if (ours === null || ours === undefined) {
    return isSearching() ? "Valid. Parlor is still searching." : "Valid. Solve the map to compare.";
  }
  if (mine === ours) return "Valid, and level with Parlor’s.";
  return mine < ours
    ? `Valid, and it beats Parlor’s by ${whole(ours - mine)}!`
    : `Valid, and ${whole(mine - ours)} more than Parlor’s.`;
}

function tabulate(plans: [string, VerdictReport][]): HTMLElement {
  const rows = Object.entries(PARTS).map(([name, part]) =>
    make(
      "tr",
      "",
      make("th", "", name),
      ...plans.map(([, verdict]) => make("td", "number", whole(verdict[part] ?? 0))),
    ),
  );
  const heading = make("tr", "", make("td", ""), ...plans.map(([name]) => make("th", "number", name)));
  return make("table", "", make("thead", "", heading), make("tbody", "", ...rows));
}

function show(yours: VerdictReport, ours: VerdictReport | undefined): void {
  if (yours.score === null) {
    status.fail({ message: `invalid at line ${yours.line}: ${yours.reason}` });
    return;
  }
  const plans: [string, VerdictReport][] = [["Yours", yours]];
  if (ours) plans.push(["Parlor’s", ours]);
  fill(element("comparison"), make("p", "lead", describe(yours.score, ours?.score)), tabulate(plans));
}

async function compare(): Promise<void> {
  const [{ state }, plan] = [store, finishedPlan()];
  fill(element("comparison"));
  status.clear();
  fileStatus.clear();
  if (!hasMine(state)) return;
  const check = (text: string): Promise<VerdictReport> => judge.call("check", [pick(state, MAP_FIELDS), text]);
  const verdicts = await status.run("Judging", () => Promise.all([check(state.mine), plan ? check(plan) : undefined]));
  if (!verdicts) return;
  show(...verdicts);
  if (revealsVerdict) element("mine-result").scrollIntoView({ block: "nearest" });
  revealsVerdict = false;
}

/** Returns the fields to save so that the user's plan `mine` is judged and replayed. */
const judging = (mine: string): Partial<State> => ({
  mine,
  mineIsEmpty: mine === "",
  draft: "",
  shown: "mine",
  played: 0,
});

async function openPlan(bytes: Uint8Array): Promise<void> {
  const { work } = store;
  const mine = await fileStatus.run("Reading the plan", () => judge.call("decode", [bytes]));
  if (mine === undefined) return fileStatus.reveal();
  revealsVerdict = true;
  await work.change("opening a plan", judging(mine));
}

function compareTypedPlan(): void {
  revealsVerdict = true;
  if (hasMine(store.state)) compare();
  else store.work.set(judging(store.state.draft));
}

export function setUpComparison(): void {
  bindTextBox(element("mine", HTMLTextAreaElement), store, {
    read: textOfMine,
    write: (draft) => ({ draft, mine: "", mineIsEmpty: false }),
  });
  onClick("compare", () => afterFields(compareTypedPlan));
  onFile("open-plan", element("mine-card"), openPlan);
  const inputs = (): unknown[] => Object.values(pick(store.state, [...MAP_FIELDS, "mine", "mineIsEmpty"]));
  store.watchValues(() => [...inputs(), finishedPlan(), isSearching()], compare);
}
