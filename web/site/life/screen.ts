// Shows the latest picture of the cells. When the camera moves, the old picture is moved with it at once, so the user
// does not have to wait for the worker to draw a new one.

import type { Extent, RunReport } from "parlor/life";
import { element, fill, make, paint } from "../shared/dom";
import { MOST_DIGITS, whole } from "../shared/format";
import { Camera, type Region } from "./camera";
import { copyable } from "./copyable";

/** Cells have sharp edges if they are at least this many pixels wide. */
const LEAST_SHARP_SIDE = 2;
/** If cells are at least this many pixels wide, grid lines are shown and the user can edit cells. */
export const LEAST_RULED_SIDE = 7;

export const camera = new Camera();

const sheet = element("sheet");
const canvas = element("cells", HTMLCanvasElement);
let shown: { region: Region; pixels: Uint8ClampedArray } | undefined;
let edge: Extent | null = null;

function place(box: HTMLElement, corner: [bigint, bigint], columns: number, rows: number): void {
  const { x, y } = camera.spotOf(corner);
  const [left, top, width, height] = [x, y, columns * camera.cellSide, rows * camera.cellSide].map(
    (length) => `${length}px`,
  );
  Object.assign(box.style, { left, top, width, height });
}

export function layOut(): void {
  if (!shown) return;
  const { left, top, zoom, columns, rows } = shown.region;
  place(sheet, [left, top], columns * 2 ** zoom, rows * 2 ** zoom);
  sheet.classList.toggle("sharp", camera.cellSide >= LEAST_SHARP_SIDE || camera.cellSide === 1);
  sheet.classList.toggle("ruled", zoom === 0 && camera.cellSide >= LEAST_RULED_SIDE);
  sheet.style.setProperty("--side", `${camera.cellSide}px`);
  place(element("cursor"), camera.cellAt(camera.middle), 1, 1);
  element("edge").hidden = !edge;
  if (edge) place(element("edge"), [BigInt(edge.left), BigInt(edge.top)], Number(edge.width), Number(edge.height));
}

export function showCells(region: Region, pixels: Uint8ClampedArray<ArrayBuffer>, report: RunReport): void {
  shown = { region, pixels };
  paint(canvas, pixels, region.columns);
  layOut();
  showNumber("generation", "Generation", report.generation);
  showNumber("population", "Population", report.population);
}

/** Shows a number in the element `id`. A long number is shortened there, and is shown in full in a second element. */
function showNumber(id: string, label: string, digits: string): void {
  const exact = element(`exact-${id}`);
  element(id).textContent = whole(digits);
  if (digits.length <= MOST_DIGITS) fill(exact);
  else if (exact.querySelector("code")?.textContent !== digits) fill(exact, make("h2", "", label), copyable(digits));
}

export function clearScreen(): void {
  [shown, edge] = [undefined, null];
  paint(canvas, new Uint8ClampedArray(4), 1);
  element("edge").hidden = true;
  for (const id of ["generation", "population"]) showNumber(id, "", "");
}

/**
 * Changes one cell on the screen, but not in the simulation. The next picture from the worker overwrites the change.
 */
export function previewCell([x, y]: [bigint, bigint], colour: number[]): void {
  if (!shown) return;
  const { left, top, columns, rows } = shown.region;
  const [column, row] = [Number(x - left), Number(y - top)];
  if (column < 0 || column >= columns || row < 0 || row >= rows) return;
  shown.pixels.set(colour, 4 * (row * columns + column));
  canvas.getContext("2d")?.putImageData(new ImageData(Uint8ClampedArray.from(colour), 1), column, row);
}

/** Sets the border to draw around a finite grid. `grid` is null if the grid is infinite. */
export function showEdge(grid: Extent | null): void {
  edge = grid;
}

/** Whether a cell has `colour` in the picture. The fourth number of `colour` is its opacity. */
export function hasColour([x, y]: [bigint, bigint], colour: number[]): boolean {
  if (!shown) return false;
  const { left, top, columns } = shown.region;
  const start = 4 * (Number(y - top) * columns + Number(x - left));
  return String(shown.pixels.subarray(start, start + 4)) === String(colour);
}
