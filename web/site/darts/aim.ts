// The Aim tab shows a heat map of where to aim. The goal is either to score the most points, or to finish from a given
// score in the fewest turns.

import type { HeatMap } from "parlor/darts";
import { element, fill, paint, showFacts } from "../shared/dom";
import { bindField } from "../shared/fields";
import { percent } from "../shared/format";
import { Status } from "../shared/status";
import { makeBoard, markAim } from "./board";
import { PLAYER_FIELDS, player, type State, skill, solver, store, whileShown } from "./state";

interface Picture {
  aim: { x: number; y: number; instruction: string };
  heat: HeatMap;
  quantity: string;
  facts: Record<string, string>;
}

const status = new Status("heat-status", () => solver.stop());
const canvas = element("heat-pixels", HTMLCanvasElement);

async function forScoring(state: State): Promise<Picture> {
  const { aim, heat } = await solver.call("aim", [skill(state)]);
  const facts = {
    "Points a dart": aim.expected.toFixed(2),
    "Points a turn": (3 * aim.expected).toFixed(1),
    "Gain over T20": aim.gain_over_t20.toFixed(2),
  };
  return { aim, heat, quantity: "Points a dart", facts };
}

async function forPosition(state: State): Promise<Picture> {
  const question = [player(state), Number(state.left), { darts: state.inHand }] as const;
  const [aim, heat] = await Promise.all([solver.call("advise", [...question]), solver.call("heatMap", [...question])]);
  const facts = {
    "Turns to finish": aim.expected_turns.toFixed(2),
    "This dart wins": percent(aim.finish_chance),
    "This dart busts": percent(aim.bust_chance),
  };
  return { aim, heat, quantity: "Turns to finish", facts };
}

function draw({ aim, heat, quantity, facts }: Picture, wires: SVGSVGElement): void {
  // This copy of the board only shows the segment borders over the heat map. Its ids are removed, because the board in
  // the Play tab has the same ids.
  for (const part of [wires, ...wires.querySelectorAll("#aim")]) part.removeAttribute("id");
  wires.setAttribute("class", "wires");
  wires.setAttribute("viewBox", `${-heat.radius} ${-heat.radius} ${2 * heat.radius} ${2 * heat.radius}`);
  markAim(wires, aim);
  paint(canvas, heat.pixels, heat.side);
  element("disc").replaceChildren(canvas, wires);
  element("instruction").textContent = `${aim.instruction}.`;
  element("quantity").textContent = quantity;
  element("worst").textContent = Math.max(heat.worst, 0).toFixed(2);
  element("best").textContent = heat.best.toFixed(2);
  showFacts(element("prospects"), facts);
}

export function setUpAim(): void {
  for (const name of ["left", "inHand"] as const) bindField(store, name);
  whileShown("heat", [...PLAYER_FIELDS, "left", "inHand"], async (state) => {
    for (const id of ["instruction", "disc", "quantity", "worst", "best", "prospects", "measures"]) fill(element(id));
    const picture = state.left === "" ? forScoring : forPosition;
    const found = await status.run("Trying every aim", () =>
      Promise.all([picture(state), makeBoard(state), solver.call("skill", [skill(state)])]),
    );
    if (!found) return;
    const [shown, wires, measures] = found;
    draw(shown, wires);
    showFacts(element("measures"), {
      "Your σ": `${measures.sigma.toFixed(1)} mm`,
      "Your average": measures.match_average.toFixed(1),
      "While scoring": measures.scoring_average.toFixed(1),
      "Darts for 501": measures.darts_per_leg.toFixed(1),
    });
  });
}
