// The students' checker and replay for the rescue contest.

import type { VerdictReport } from "parlor/rescue";
import { element, fill, make, onClick } from "../shared/dom";
import { counted, sentence, whole } from "../shared/format";
import type { Fault } from "../shared/protocol";
import { Solver, STOPPED } from "../shared/solver";
import { Status } from "../shared/status";
import type { Api } from "./rescue-worker";
import { bindSource, blame } from "./source";

const judge = new Solver<Api>();
const status = new Status("status", () => judge.stop());
const [map, plan] = [bindSource("map", clear), bindSource("plan", clear)];

function clear(): void {
  status.clear();
  judge.stopIfBusy();
  fill(element("verdict"));
  fill(element("replay"));
}

function showVerdict({ score, steps, swaps, shots, line, reason }: VerdictReport): void {
  const parts = [counted(steps ?? 0, "step"), counted(swaps ?? 0, "swap"), counted(shots ?? 0, "shot")];
  const lines =
    score === null
      ? [make("p", "lead bad", `Invalid at line ${line}`), make("p", "", sentence(reason ?? ""))]
      : [make("p", "lead good", `Valid, score ${whole(score)}`), make("p", "", parts.join(", "))];
  fill(element("verdict"), make("div", "card", ...lines));
}

/** Shows the replay. There is none if the plan's first line cannot be read, or if the map is too large. */
async function showReplay(): Promise<void> {
  try {
    const srcdoc = await judge.call("replay", [map(), plan()]);
    const frame = Object.assign(make("iframe", ""), { title: "Replay", srcdoc });
    frame.sandbox.add("allow-scripts");
    fill(element("replay"), frame);
  } catch (fault) {
    const { line, message } = fault as Fault;
    // A fault with a line is the plan's mistake, which the verdict shows.
    if (fault !== STOPPED && !line) fill(element("replay"), make("p", "warning", `No replay. ${sentence(message)}`));
  }
}

async function check(): Promise<void> {
  clear();
  const verdict = await status.run("Checking", (listeners) =>
    judge.call("check", [map(), plan()], listeners).catch((fault) => blame("map", fault)),
  );
  if (!verdict) return status.reveal();
  showVerdict(verdict);
  await showReplay();
  element("verdict").scrollIntoView();
}

onClick("check", check);
