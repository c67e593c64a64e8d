// The verdict on a student's output. The Course tab and the students' site both show it.

import type { CheckReport } from "parlor/life";
import { type Child, element, fill, make } from "../shared/dom";
import { sentence } from "../shared/format";

/** Shows a verdict in the element `verdict`. `advice` is added only if the output is wrong. */
export function showVerdict({ right, line, difference, excerpt, cause }: CheckReport, advice?: Child): void {
  const lines = right
    ? [make("p", "lead good", "Right, byte for byte.")]
    : [
        make("p", "lead bad", `Wrong at line ${line}`),
        make("p", "", sentence(difference ?? "")),
        make("pre", "", excerpt),
        cause && make("p", "", make("b", "", "Likely cause: "), `${cause}.`),
        advice,
      ];
  fill(element("verdict"), make("div", "card", ...lines));
  element("verdict").scrollIntoView({ block: "nearest" });
}
