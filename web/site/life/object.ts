// A list item for one Life object, such as a glider: a button with its picture, and its apgcode (its standard code).

import { button, make, onThemeChange, paint } from "../shared/dom";
import { copy } from "../shared/notice";
import { ink } from "./ink";
import { solver } from "./player";

/** The label for an object that has no name, by the first two letters of its apgcode. */
const KINDS: Record<string, string> = {
  xs: "still life",
  xp: "oscillator",
  xq: "spaceship",
  ov: "large object",
  yl: "linear growth",
  zz: "other growth",
  me: "unusual soup",
};

function drawIcon(canvas: HTMLCanvasElement): void {
  const drawn = solver.call("icon", [canvas.dataset.apgcode ?? "", ink()]);
  drawn.then(({ pixels, side }) => paint(canvas, pixels, side)).catch(() => {});
}

onThemeChange(() => document.querySelectorAll<HTMLCanvasElement>(".object canvas").forEach(drawIcon));

export function makeObject(
  apgcode: string,
  rule: string,
  name: string | undefined,
  detail: HTMLElement,
  open: () => void,
): HTMLLIElement {
  const icon = make("canvas", "");
  // A code with several layers has dying cells, and can be read only with its Generations rule.
  const hasLayers = apgcode.split("_").length > 2;
  Object.assign(icon, { width: 1, height: 1 }).dataset.apgcode = hasLayers ? `${apgcode}/${rule}` : apgcode;
  drawIcon(icon);
  const opener = Object.assign(button("", open, "object"), { title: apgcode });
  opener.append(icon, make("b", "", name ?? KINDS[apgcode.slice(0, 2)] ?? "object"), detail);
  const code = Object.assign(make("code", "copyable", apgcode), { title: "Copy", onclick: () => copy(apgcode) });
  return make("li", "", opener, code);
}
