// The students' checker for the Life course.

import { showVerdict } from "../life/verdict";
import { element, fill, onClick } from "../shared/dom";
import { Solver } from "../shared/solver";
import { Status } from "../shared/status";
import type { Api } from "./life-worker";
import { bindSource, blame } from "./source";

const checker = new Solver<Api>();
const status = new Status("status", () => checker.stop());
const [input, output] = [bindSource("input", clear), bindSource("output", clear)];
const component = element("component", HTMLSelectElement);

function clear(): void {
  status.clear();
  checker.stopIfBusy();
  fill(element("verdict"));
}

async function check(): Promise<void> {
  clear();
  const verdict = await status.run("Checking", () =>
    checker.call("check", [input(), output(), component.value]).catch((fault) => blame("input", fault)),
  );
  if (verdict) showVerdict(verdict);
  else status.reveal();
}

// The link in a kit's statement says which rule the course uses.
if (new URLSearchParams(location.search).get("component") === "largest") component.value = "largest";
component.addEventListener("change", clear);
onClick("check", check);
