// Measures the player's skill from a log of their darts. The skill changes only if the player accepts the result.

import type { FitOptions, FitReport } from "parlor/darts";
import { element, onClick } from "../shared/dom";
import { afterFields, bindField } from "../shared/fields";
import { download, onFile } from "../shared/files";
import { counted, percent, sentence } from "../shared/format";
import { notify } from "../shared/notice";
import type { Fault } from "../shared/protocol";
import { Status } from "../shared/status";
import { bindTextBox } from "../shared/textbox";
import { allMatches, YOUR_NAME } from "./setup";
import { asNextUndo, game, logStore, type State, skill, solver, store } from "./state";

/** A share of doubles becomes part of the skill only if its 95% interval is narrower than this. */
const WIDEST_DOUBLES_INTERVAL = 0.5;
const FIELDS = ["target", "player", "columns"] as const;

const status = new Status("log-status", () => {
  solver.stop();
  logStore.work.set({ measured: false });
});
const fileStatus = new Status("log-file-status", () => solver.stop());
let shownFit: FitReport | undefined;
/**
 * The last file that the user opened, if it was rejected. It is read again when the user fills in one of the
 * `FIELDS`.
 */
let refusedFile: Uint8Array | undefined;

function options(log: string): FitOptions {
  const { start: _, ...rules } = game(store.state);
  const target = logStore.state.target.trim();
  // In matches that this page saved, the user is the player named "You".
  const player = logStore.state.player.trim() || (log.includes(`{"name":"${YOUR_NAME}",`) && YOUR_NAME);
  const column = logStore.state.columns.split(",").flatMap((role) => role.trim() || []);
  return { ...rules, ...(target && { target }), ...(player && { player }), ...(column.length > 0 && { column }) };
}

function describe({ darts, legs, assumed_target: target, ...fit }: FitReport): string {
  const decimal = (value: number | null): string => value?.toFixed(1) ?? "";
  const range = (low: string, high: string): string => `(95% between ${low} and ${high})`;
  const [rate, least, most] = [fit.doubles, fit.doubles_low, fit.doubles_high].map((share) => percent(share ?? 0));
  const doubles = `${rate} of doubles ${range(least ?? "", most ?? "")}`;
  const average = `an average of ${decimal(fit.match_average)}`;
  if (fit.match_average === null) return `${counted(darts, "dart")} at a double: ${doubles}.`;
  if (legs !== null) {
    const interval = range(decimal(fit.match_average_low), decimal(fit.match_average_high));
    return `From ${counted(legs, "leg")}: ${average} ${interval}${fit.doubles === null ? "" : `, and ${doubles}`}.`;
  }
  const aim = target ? ` The darts seem to be aimed at ${target}.` : "";
  const sigma = `σ ${decimal(fit.sigma)} mm ${range(decimal(fit.low), decimal(fit.high))}`;
  return `${counted(darts, "dart")} give ${sigma}, ${average}.${aim}`;
}

/** Returns the fields of the skill that `fit` has measured. */
function skillFields({ sigma, match_average, doubles, doubles_low, doubles_high }: FitReport): Partial<State> {
  const isKnown = doubles && (doubles_high ?? 1) - (doubles_low ?? 0) < WIDEST_DOUBLES_INTERVAL;
  return {
    ...(match_average !== null && { measure: "sigma", skill: Number(sigma.toFixed(1)) }),
    ...(isKnown && { doubles: String(Number((100 * doubles).toFixed(1))) }),
  };
}

function show(fit: FitReport | undefined): void {
  shownFit = fit;
  element("fitted").textContent = fit ? describe(fit) : "";
  element("use-fit").hidden = !fit || Object.keys(skillFields(fit)).length === 0;
}

async function measure(): Promise<void> {
  const { log, measured } = logStore.state;
  show(undefined);
  status.clear();
  fileStatus.clear();
  if (!measured || element("log").hidden) return;
  const fit = await status.run("Measuring", (listeners) => solver.call("fit", [log, options(log)], listeners));
  if (fit) show(fit);
}

async function openLog(bytes: Uint8Array): Promise<void> {
  const log = await fileStatus.run("Reading the file", async () => {
    const text = await solver.call("decode", [bytes]);
    // This throws if the file is not a log, so a wrong file cannot replace the one that is there.
    await solver.call("fit", [text, options(text)]);
    return text;
  });
  refusedFile = log === undefined ? bytes : undefined;
  if (log !== undefined) logStore.work.change("opening a file", { log, measured: true });
}

async function useFit(): Promise<void> {
  if (!shownFit) return;
  const [{ work }, fields] = [store, skillFields(shownFit)];
  await solver.call("skill", [skill({ ...work.state, ...fields })]);
  const isChanged = await work.change("the measured skill", asNextUndo(work.state, fields));
  if (isChanged) notify("The advice is now for this skill.", { undo: () => work.travel("undo") });
}

/** Calls `use` with the file of the matches on the Play tab, if a leg has been finished there. */
async function withMatches(use: (file: string) => unknown): Promise<void> {
  const file = await solver.call("saveMatches", [allMatches(store.state)]);
  if (file) await use(file);
  else notify("Finish a leg on the Play tab first.");
}

async function forgetMatches(): Promise<void> {
  const { work } = store;
  const isChanged = await work.change("forgetting your matches", asNextUndo(work.state, { matches: "" }));
  if (isChanged) notify("Your earlier matches are forgotten.", { undo: () => work.travel("undo") });
}

/** Makes a button run `action`, and show its error. */
function onAction(id: string, action: () => Promise<void>): void {
  onClick(id, () => action().catch((fault: Fault) => notify(sentence(fault.message))));
}

function setUpMatches(showPanel: () => void): void {
  const measureMatches = async (log: string): Promise<void> => {
    showPanel();
    await logStore.work.change("your matches", { log, measured: true, target: "", player: "", columns: "" });
    await measure();
    element("log").scrollIntoView({ block: "nearest" });
  };
  for (const place of ["log", "result"]) {
    onAction(`${place}-measure`, () => withMatches(measureMatches));
    onAction(`${place}-save`, () => withMatches((file) => download("darts-matches.jsonl", file)));
  }
  onAction("forget-matches", forgetMatches);
  store.watch(["matches"], () => {
    element("forget-matches", HTMLButtonElement).disabled = store.state.matches === "";
  });
}

/** Connects the controls for the log of darts. `showPanel` is a function that opens the panel with those controls. */
export function setUpLog(showPanel: () => void): void {
  bindTextBox(element("log-text", HTMLTextAreaElement), logStore, {
    read: ({ log }) => log,
    write: (log) => ({ log, measured: false }),
  });
  for (const name of FIELDS) bindField(logStore, name);
  onClick("fit", () => afterFields(() => logStore.work.set({ measured: true })));
  onAction("use-fit", useFit);
  setUpMatches(showPanel);
  onClick("open-log", measure);
  onFile("choose-log", document.body, (bytes) => {
    showPanel();
    measure();
    openLog(bytes);
  });
  for (const [id, direction] of [
    ["previous-log", "undo"],
    ["next-log", "redo"],
  ] as const) {
    const showButton = (): void => {
      element(id).hidden = !logStore.work.nextLabel(direction);
    };
    onClick(id, () => logStore.work.travel(direction));
    logStore.onChange(showButton);
    showButton();
  }
  logStore.watch(["log"], () => {
    refusedFile = undefined;
  });
  logStore.watch(["log", ...FIELDS, "measured"], measure);
  logStore.watch(FIELDS, () => refusedFile && openLog(refusedFile));
  store.watch(["in", "out", "fatBull"], measure);
}
