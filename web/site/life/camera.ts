// Tracks which part of the grid is in view. A pattern can be 2^1000 cells wide, so coordinates are big integers.

import type { Extent } from "parlor/life";

/** Coordinates are in units of 1/256 of a cell. */
const FRACTION_BITS = 8;
/** At zoom z, a cell is 2^z pixels wide. Below `LEAST_ZOOM`, lengths would overflow a `number`. */
const LEAST_ZOOM = -1000;
const MOST_ZOOM = 6;
const MOST_FITTED_ZOOM = 4.5;
/** The fraction of the view that a pattern fills after a call to `fit`. */
const FITTED_SHARE = 0.7;
/**
 * A pattern counts as too small to see if it spans less than this fraction of the view and its cells are under 2 pixels
 * wide.
 */
const LEAST_VISIBLE_SHARE = 0.1;

/** A picture for the package to draw. Each of its pixels covers a square of `2^zoom` by `2^zoom` cells. */
export interface Region {
  left: bigint;
  top: bigint;
  zoom: number;
  columns: number;
  rows: number;
}

/** A point on the screen, in pixels from the top left corner of the view. */
export interface Spot {
  x: number;
  y: number;
}

export class Camera {
  #centre = { x: 0n, y: 0n };
  #zoom = 3;
  #size = { width: 1, height: 1 };

  /** The width of a cell, in pixels. */
  get cellSide(): number {
    return 2 ** this.#zoom;
  }

  get middle(): Spot {
    return { x: this.#size.width / 2, y: this.#size.height / 2 };
  }

  /** The region of cells that must be drawn to cover the view. */
  get region(): Region {
    const zoom = Math.max(0, Math.ceil(-this.#zoom));
    const [left, top] = this.cellAt({ x: 0, y: 0 }).map((at) => (at >> BigInt(zoom)) << BigInt(zoom)) as [
      bigint,
      bigint,
    ];
    const pixels = (length: number): number => Math.ceil(length / 2 ** (this.#zoom + zoom)) + 1;
    return { left, top, zoom, columns: pixels(this.#size.width), rows: pixels(this.#size.height) };
  }

  resize(width: number, height: number): void {
    this.#size = { width, height };
  }

  cellAt(spot: Spot): [bigint, bigint] {
    const along = (axis: "x" | "y"): bigint =>
      (this.#centre[axis] + this.#length(spot[axis] - this.middle[axis])) >> BigInt(FRACTION_BITS);
    return [along("x"), along("y")];
  }

  /** Returns the screen position of a cell's top left corner. */
  spotOf([x, y]: [bigint, bigint]): Spot {
    const along = (axis: "x" | "y", at: bigint): number =>
      this.middle[axis] +
      Number((at << BigInt(FRACTION_BITS)) - this.#centre[axis]) * 2 ** (this.#zoom - FRACTION_BITS);
    return { x: along("x", x), y: along("y", y) };
  }

  pan(right: number, down: number): void {
    this.#centre = { x: this.#centre.x + this.#length(right), y: this.#centre.y + this.#length(down) };
  }

  /** Zooms in by a factor of `2^doublings`. The cell at the screen position `about` does not move. */
  zoom(doublings: number, about = this.middle): void {
    const [right, down] = [about.x - this.middle.x, about.y - this.middle.y];
    this.pan(right, down);
    this.#zoom = Math.min(Math.max(this.#zoom + doublings, LEAST_ZOOM), MOST_ZOOM);
    this.pan(-right, -down);
  }

  /** Returns true if the centre of `extent` is in view, and `extent` is not too small to see at this zoom. */
  shows(extent: Extent | null): boolean {
    if (!extent) return true;
    const [width, height] = [BigInt(extent.width), BigInt(extent.height)];
    const { x, y } = this.spotOf([BigInt(extent.left) + width / 2n, BigInt(extent.top) + height / 2n]);
    const share = this.cellSide * Math.max(Number(width) / this.#size.width, Number(height) / this.#size.height);
    const isInView = x >= 0 && x < this.#size.width && y >= 0 && y < this.#size.height;
    return isInView && (this.cellSide >= 2 || share >= LEAST_VISIBLE_SHARE);
  }

  fit(extent: Extent | null): void {
    const { left, top, width, height } = extent ?? { left: "0", top: "0", width: "1", height: "1" };
    const middle = (from: string, length: string): bigint =>
      (2n * BigInt(from) + BigInt(length)) << BigInt(FRACTION_BITS - 1);
    const scale = FITTED_SHARE * Math.min(this.#size.width / Number(width), this.#size.height / Number(height));
    this.#centre = { x: middle(left, width), y: middle(top, height) };
    this.#zoom = Math.max(Math.min(Math.log2(scale >= 1 ? Math.round(scale) : scale), MOST_FITTED_ZOOM), LEAST_ZOOM);
  }

  /**
   * Writes the view as `x_y_span`. `x` and `y` are the centre, and the view's shorter side is `2^span` cells long. The
   * size is in cells and not in pixels, so a link shows the same cells on any screen.
   */
  toString(): string {
    return `${this.#centre.x}_${this.#centre.y}_${(this.#shorterSide - this.#zoom).toFixed(4)}`;
  }

  /** Reads what `toString` wrote, and returns false if `text` has another format. */
  restore(text: string): boolean {
    const [, x, y, span] = /^(-?\d+)_(-?\d+)_(-?[\d.]+)$/.exec(text) ?? [];
    if (!x || !y || !Number.isFinite(Number(span))) return false;
    this.zoom(this.#shorterSide - Number(span) - this.#zoom);
    this.#centre = { x: BigInt(x), y: BigInt(y) };
    return true;
  }

  /** Log2 of the length of the view's shorter side. */
  get #shorterSide(): number {
    return Math.log2(Math.min(this.#size.width, this.#size.height));
  }

  #length(pixels: number): bigint {
    return BigInt(Math.round(pixels * 2 ** (FRACTION_BITS - this.#zoom)));
  }
}
