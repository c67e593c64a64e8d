// The dartboard, which the package draws as SVG.

import { type State, solver } from "./state";

/** If the aim point is more than this many millimetres from the centre, it is marked at the edge of the picture. */
const FARTHEST_MARK = 205;

export async function makeBoard({ fatBull }: State): Promise<SVGSVGElement> {
  const holder = document.createElement("template");
  // This is safe, because the markup comes from the package and holds no text from the user.
  holder.innerHTML = await solver.call("board", [{ fatBull }]);
  return holder.content.firstElementChild as SVGSVGElement;
}

/** Moves the board's crosshair to `aim`, or hides it if there is no aim. */
export function markAim(board: Element, aim?: { x: number; y: number }): void {
  const sight = board.querySelector(":scope > g");
  sight?.toggleAttribute("hidden", aim === undefined);
  if (aim === undefined) return;
  const shrink = Math.min(1, FARTHEST_MARK / Math.hypot(aim.x, aim.y));
  sight?.setAttribute("transform", `translate(${aim.x * shrink} ${-aim.y * shrink})`);
}
