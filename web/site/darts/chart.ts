// The Chart tab.

import { element, fill, make, onClick } from "../shared/dom";
import { bindField } from "../shared/fields";
import { Status } from "../shared/status";
import { measureOf, PLAYER_FIELDS, player, type State, solver, store, whileShown } from "./state";

const status = new Status("chart-status", () => solver.stop());

/**
 * Returns the chart's title. It lists every setting that affects the chart, because a printed page does not show the
 * controls.
 */
function title(state: State, prefer: string[]): string {
  const rules = [`${state.start}, ${state.in} in, ${state.out} out`];
  if (state.fatBull) rules.push("both rings of the bull score 50");
  if (prefer.length > 0) rules.push(`finishing on ${prefer.join(" or ").toUpperCase()} if possible`);
  const doubles = state.doubles && ` and ${state.doubles}% of doubles`;
  return `Checkouts for ${measureOf(state).describe(state.skill)}${doubles}: ${rules.join(", ")}`;
}

async function show(state: State): Promise<void> {
  const prefer = state.prefer.split(/[\s,]+/).filter(Boolean);
  const printButton = element("print", HTMLButtonElement);
  for (const id of ["chart-title", "routes"]) fill(element(id));
  printButton.disabled = true;
  const options = { ...player(state), ...(prefer.length > 0 && { prefer }) };
  const chart = await status.run("Finding your routes", () => solver.call("chart", [options]));
  if (!chart) return;
  const rows = chart.map(({ score, route, finishes }) =>
    make("li", "", make("b", "", String(score)), route.join(" "), !finishes && make("small", "", "set-up")),
  );
  element("chart-title").textContent = title(state, prefer);
  fill(element("routes"), ...rows);
  printButton.disabled = false;
}

export function setUpChart(): void {
  bindField(store, "prefer");
  whileShown("chart", [...PLAYER_FIELDS, "prefer"], show);
  onClick("print", () => print());
}
