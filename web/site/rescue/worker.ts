import * as rescue from "parlor/rescue";
import { moved, onProgress, onWarning, serve } from "../shared/serve";

/** A map's text. If `map` is empty, the map is generated from `preset` and `seed`. */
export interface Source {
  preset: string;
  seed: string;
  map: string;
}

/** The largest width and height of a map's preview. The preview of a larger map skips some rows or columns. */
const MOST_PREVIEW_PIXELS = 1024;

/** Options that suppress warnings. Only `preview` reports a map's warnings, so the user sees them once. */
const quietly = { onWarning: () => {} };

let generated = { key: "", text: "" };

/**
 * Parses a seed. A string of digits becomes a `bigint`, which keeps every digit. Any other form, such as `1e3`, becomes
 * a `number`.
 */
function seedOf(text: string): bigint | number {
  return /^\d+$/.test(text) ? BigInt(text) : Number(text);
}

function textOf({ preset, seed, map }: Source): string {
  if (map) return map;
  const key = `${preset} ${seed}`;
  if (generated.key !== key)
    generated = {
      key,
      text: rescue.gen({ preset: preset as NonNullable<rescue.GenOptions["preset"]>, seed: seedOf(seed) }),
    };
  return generated.text;
}

const api = {
  decode: rescue.decode,
  text: textOf,

  /** Returns the seed in plain digits. It throws if the package refuses the seed. */
  readSeed(text: string): string {
    rescue.gen({ preset: "tiny", seed: seedOf(text) });
    return String(seedOf(text));
  },

  /** Returns the text of a map file. It throws if the file is not a map. */
  readMap(bytes: Uint8Array): string {
    rescue.summarize(bytes, quietly);
    return rescue.decode(bytes);
  },

  /** Returns the map's summary and its picture. `colours` has four bytes for each kind of cell. */
  preview(source: Source, colours: number[]) {
    const { terrain, ...summary } = rescue.summarize(textOf(source), { onWarning });
    const { rows, columns } = summary;
    const [width, height] = [Math.min(columns, MOST_PREVIEW_PIXELS), Math.min(rows, MOST_PREVIEW_PIXELS)];
    const palette = new Uint32Array(new Uint8Array(colours).buffer);
    const pixels = new Uint32Array(width * height).map((_, at) => {
      const [row, column] = [Math.floor(at / width) * (rows / height), (at % width) * (columns / width)];
      return palette[terrain[Math.floor(row) * columns + Math.floor(column)] ?? 0] ?? 0;
    });
    return { ...summary, width, pixels: moved(new Uint8ClampedArray(pixels.buffer)) };
  },

  solve: (source: Source, limit: number) =>
    rescue.solve(textOf(source), { ...quietly, onProgress, ...(limit > 0 && { timeLimit: limit }) }),
  check: (source: Source, plan: string) => rescue.check(textOf(source), plan, quietly),

  /** The page is returned as a blob, because a string would be copied on its way out of the worker. */
  replay: (source: Source, plan: string, title: string) =>
    new Blob([rescue.replay(textOf(source), plan, { ...quietly, title })], { type: "text/html" }),
};

export type Api = typeof api;

serve(api);
