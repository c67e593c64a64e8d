// Measures the player's skill from a log of their darts. The skill changes only if the player accepts the result.

import type { FitOptions, FitReport } from "parlor/darts";
import { element, onClick } from "../shared/dom";
import { afterFields, bindField } from "../shared/fields";
import { onFile } from "../shared/files";
import { counted } from "../shared/format";
import { notify } from "../shared/notice";
import { Status } from "../shared/status";
import { bindTextBox } from "../shared/textbox";
import { asNextUndo, logStore, solver, store } from "./state";

const status = new Status("log-status", () => {
  solver.stop();
  logStore.work.set({ measured: false });
});
const fileStatus = new Status("log-file-status", () => solver.stop());
let shownFit: FitReport | undefined;
/**
 * The last file that the user opened, if it was rejected. It is read again when the user enters a target or says what
 * the columns hold.
 */
let refusedFile: Uint8Array | undefined;

function options(): FitOptions {
  const target = logStore.state.target.trim();
  const column = logStore.state.columns.split(",").flatMap((role) => role.trim() || []);
  return { fatBull: store.state.fatBull, ...(target && { target }), ...(column.length > 0 && { column }) };
}

function describe({ darts, assumed_target: target, ...fit }: FitReport): string {
  const [sigma, low, high, average] = [fit.sigma, fit.low, fit.high, fit.match_average].map((value) =>
    value.toFixed(1),
  );
  const aim = target ? ` The darts seem to be aimed at ${target}.` : "";
  return `${counted(darts, "dart")} give σ ${sigma} mm (95% between ${low} and ${high}), an average of ${average}.${aim}`;
}

function show(fit: FitReport | undefined): void {
  shownFit = fit;
  element("fitted").textContent = fit ? describe(fit) : "";
  element("use-fit").hidden = !fit;
}

async function measure(): Promise<void> {
  const { log, measured } = logStore.state;
  show(undefined);
  status.clear();
  fileStatus.clear();
  if (!measured || element("log").hidden) return;
  const fit = await status.run("Measuring", (listeners) => solver.call("fit", [log, options()], listeners));
  if (fit) show(fit);
}

async function openLog(bytes: Uint8Array): Promise<void> {
  const log = await fileStatus.run("Reading the file", async () => {
    const text = await solver.call("decode", [bytes]);
    // This throws if the file is not a log, so a wrong file cannot replace the one that is there.
    await solver.call("fit", [text, options()]);
    return text;
  });
  refusedFile = log === undefined ? bytes : undefined;
  if (log !== undefined) logStore.work.change("opening a file", { log, measured: true });
}

async function useFit(): Promise<void> {
  if (!shownFit) return;
  const { work } = store;
  const changes = asNextUndo(work.state, { measure: "sigma", skill: Number(shownFit.sigma.toFixed(1)) });
  const isChanged = await work.change("the measured skill", changes);
  if (isChanged) notify("The advice is now for this skill.", { undo: () => work.travel("undo") });
}

/** Connects the controls for the log of darts. `showPanel` is a function that opens the panel with those controls. */
export function setUpLog(showPanel: () => void): void {
  bindTextBox(element("log-text", HTMLTextAreaElement), logStore, {
    read: ({ log }) => log,
    write: (log) => ({ log, measured: false }),
  });
  for (const name of ["target", "columns"] as const) bindField(logStore, name);
  onClick("fit", () => afterFields(() => logStore.work.set({ measured: true })));
  onClick("use-fit", useFit);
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
  logStore.watch(["log", "target", "columns", "measured"], measure);
  logStore.watch(["target", "columns"], () => refusedFile && openLog(refusedFile));
  store.watch(["fatBull"], measure);
}
