// Plots the score and the lower bound against time.

import { element, fill, makeSvg } from "../shared/dom";
import { whole } from "../shared/format";

export type Sample = [milliseconds: number, score: number, bound: number];

/** The area inside the axes. The whole picture is 340 by 170. */
const BOX = { left: 52, right: 336, top: 8, bottom: 148 };

export function plot(samples: Sample[]): void {
  const { left, right, top, bottom } = BOX;
  const axes = makeSvg("path", { class: "axis", d: `M${left} ${top}V${bottom}H${right}` });
  const last = samples.at(-1);
  if (!last) {
    const hint = makeSvg(
      "text",
      { x: (left + right) / 2, y: (top + bottom) / 2, "text-anchor": "middle" },
      "Solve to see the search’s progress.",
    );
    fill(element("plot", SVGElement), axes, hint);
    return;
  }
  // The vertical axis may leave out the earliest scores. They can be so high that the rest of the line would look flat.
  const [end, score, bound] = last;
  const reach = Math.max(2 * (score - bound), score / 10, 2);
  const most = Math.ceil(Math.min(Math.max(...samples.map((sample) => sample[1]), score + 1), score + reach));
  const least = Math.floor(Math.max(Math.min(...samples.map((sample) => sample[2]), bound - 1), bound - reach, 0));
  const y = (value: number): number =>
    bottom - (bottom - top) * Math.min(Math.max((value - least) / (most - least), 0), 1);
  const line = (column: 1 | 2, name: string): SVGElement => {
    const steps = samples.map(
      (sample) => `H${left + ((right - left) * sample[0]) / Math.max(end, 1)}V${y(sample[column])}`,
    );
    return makeSvg("path", { class: name, d: `M${left} ${y((samples[0] ?? last)[column])}${steps.join("")}H${right}` });
  };
  const label = (x: number, at: number, text: string, anchor = "end"): SVGElement =>
    makeSvg("text", { x, y: at, "text-anchor": anchor }, text);
  fill(
    element("plot", SVGElement),
    axes,
    line(1, "score"),
    line(2, "bound"),
    label(left - 6, top + 4, whole(most)),
    label(left - 6, bottom + 4, whole(least)),
    label(right, y(score) - 6, "score"),
    label(right, Math.min(y(bound) + 14, bottom - 4), "lower bound"),
    label(left, bottom + 16, "0", "start"),
    label(right, bottom + 16, `${(end / 1000).toFixed(end < 1000 ? 2 : 1)} s`),
  );
}
