// One object in a census or in a pattern's ash: a button with its picture, and its apgcode.

import { button, make, onThemeChange, paint } from "../shared/dom";
import { copy } from "../shared/notice";
import { ink } from "./ink";
import { solver } from "./player";

/** An object with no name is called by its kind, which the start of its apgcode gives. */
const KINDS: Record<string, string> = { xs: "still life", xp: "oscillator", xq: "spaceship" };

function drawIcon(canvas: HTMLCanvasElement): void {
  const drawn = solver.call("icon", [canvas.dataset.apgcode ?? "", ink()]);
  drawn.then(({ pixels, side }) => paint(canvas, pixels, side)).catch(() => {});
}

onThemeChange(() => document.querySelectorAll<HTMLCanvasElement>(".object canvas").forEach(drawIcon));

export function makeObject(
  apgcode: string,
  name: string | undefined,
  detail: HTMLElement,
  open: () => void,
): HTMLLIElement {
  const icon = make("canvas", "");
  Object.assign(icon, { width: 1, height: 1 }).dataset.apgcode = apgcode;
  drawIcon(icon);
  const opener = Object.assign(button("", open, "object"), { title: apgcode });
  opener.append(icon, make("b", "", name ?? KINDS[apgcode.slice(0, 2)] ?? "object"), detail);
  const code = Object.assign(make("code", "copyable", apgcode), { title: "Copy", onclick: () => copy(apgcode) });
  return make("li", "", opener, code);
}
