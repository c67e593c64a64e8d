// Helpers that find and make elements. They add text only as text nodes, so a user's text is never read as HTML.

import { partsOf } from "./format";

const DOUBLE_TAP_MS = 500;

/** Returns the element with this id. Throws if there is none, or if it is not an instance of `kind`. */
export function element<T extends Element>(id: string, kind: new () => T): T;
export function element(id: string): HTMLElement;
export function element(id: string, kind: new () => Element = HTMLElement): Element {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new Error(`the page has no ${kind.name} with the id ${id}`);
  return found;
}

export type Child = Node | string | false | null | undefined;

export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  className: string,
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag);
  if (className) made.className = className;
  fill(made, ...children);
  return made;
}

export function makeSvg(tag: string, attributes: Record<string, string | number>, text = ""): SVGElement {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  made.textContent = text;
  return made;
}

/** Replaces an element's children. Those that are false, null, undefined or empty are left out. */
export function fill(parent: Element, ...children: Child[]): void {
  parent.replaceChildren(...children.filter((child): child is Node | string => Boolean(child)));
}

export function button(label: string, action: () => void, className = ""): HTMLButtonElement {
  return Object.assign(make("button", className, label), { type: "button", onclick: action });
}

export function onClick(id: string, action: () => void): void {
  element(id).addEventListener("click", action);
}

/** Disables a button for a moment, so that the second tap of a double tap on Stop does not start the job again. */
export function disableBriefly(id: string): void {
  const target = element(id, HTMLButtonElement);
  const hadFocus = document.activeElement === target;
  target.disabled = true;
  setTimeout(() => {
    target.disabled = false;
    if (hadFocus && document.activeElement === document.body) target.focus({ preventScroll: true });
  }, DOUBLE_TAP_MS);
}

/** Makes a double click on a button count as one click. Call this before adding other listeners to the button. */
export function ignoreSecondClicks(id: string): void {
  element(id).addEventListener("click", (event) => {
    if (event.detail < 2) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  });
}

export function onSubmit(id: string, action: () => void): void {
  element(id).addEventListener("submit", (event) => {
    event.preventDefault();
    action();
  });
}

/** Fills a `dl` with names and their values. */
export function showFacts(list: Element, facts: Record<string, string | false | null | undefined>): void {
  const rows = Object.entries(facts).map(
    ([name, value]) => value && make("div", "", make("dt", "", name), make("dd", "", value)),
  );
  fill(list, ...rows);
}

/** The colour in the CSS variable `name`, as red, green, blue and alpha bytes. */
export function colourOf(name: string): [number, number, number, number] {
  return [...partsOf(getComputedStyle(document.body).getPropertyValue(name)), 255];
}

export function onThemeChange(action: () => void): void {
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", action);
}

export function paint(canvas: HTMLCanvasElement, pixels: Uint8ClampedArray<ArrayBuffer>, width: number): void {
  const image = new ImageData(pixels, width);
  if (canvas.width !== width || canvas.height !== image.height) Object.assign(canvas, { width, height: image.height });
  canvas.getContext("2d")?.putImageData(image, 0, 0);
}
