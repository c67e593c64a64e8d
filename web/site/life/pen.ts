// The colours of the open pattern's states, and the state that the user draws with.

import { element } from "../shared/dom";
import { partsOf } from "../shared/format";
import { ink } from "./ink";

const menu = element("state", HTMLSelectElement);
/** The rule's own colours, such as `#ff8000`, from state 0 up. It is null if the rule has none. */
let colours: string[] | null = null;

export const penState = (): number => Number(menu.value || 1);

/** Returns red, green, blue and opacity for a cell in `state`. */
export function colourOfState(state: number): number[] {
  const own = colours?.[state];
  return [...(own ? partsOf(own) : ink()), state === 0 ? 0 : 255];
}

/** Sets the background and the menu of states for a rule with these colours. */
export function showStates(next: string[] | null): void {
  if (String(next) === String(colours)) return;
  colours = next;
  const states = Array.from({ length: (colours?.length ?? 2) - 1 }, (_, index) => String(index + 1));
  menu.replaceChildren(...states.map((state) => new Option(`State ${state}`, state)));
  menu.hidden = states.length === 1;
  element("stage").classList.toggle("coloured", colours !== null);
  element("stage").style.backgroundColor = colours?.[0] ?? "";
  showPenColour();
}

function showPenColour(): void {
  menu.style.borderLeftColor = colours?.[penState()] ?? "";
}

menu.addEventListener("change", showPenColour);
