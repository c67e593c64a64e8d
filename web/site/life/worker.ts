import * as life from "parlor/life";
import { partsOf } from "../shared/format";
import { freeAfter, moved, onProgress, onWarning, serve } from "../shared/serve";

/** Says which pattern to open. The fields are described in state.ts. */
export interface Source {
  pattern: string;
  random: string;
  rule: string;
}

/** Says which soups to search. The fields are described in state.ts. */
interface Soups {
  seed: string;
  soupRule: string;
  symmetry: string;
  start: number;
}

const RANDOM_SIDE = 1000;
const MOST_ICON_PIXELS = 64;
/** A pixel with any live cell is at least this opaque, so that a single glider is visible when zoomed far out. */
const LEAST_OPACITY = 0.45;

let opened: life.Simulation | undefined;
/** The latest search, and its census as JSON. */
let latest: { search: life.SoupSearch; census: string } | undefined;

function simulation(): life.Simulation {
  if (!opened) throw new Error("no pattern is open");
  return opened;
}

function simulate(source: Source, rules: string[] = []): life.Simulation {
  return new life.Simulation(textOf(source), { onWarning, rules, ...(source.rule && { rule: source.rule }) });
}

function newSearch({ seed, soupRule: rule, symmetry, start }: Soups): life.SoupSearch {
  return new life.SoupSearch({ seed, rule, symmetry, start });
}

function textOf({ pattern, random }: Source): string {
  // With random cells, `pattern` is empty or holds only a rule file.
  return random ? life.randomPattern({ size: RANDOM_SIDE, seed: BigInt(random) }) + pattern : pattern || "!";
}

/** Red, green and blue. */
type Colour = [number, number, number];

type Pixels = Uint8ClampedArray<ArrayBuffer>;

/** Draws the cells in the rule's own colours, or else in `ink`. State 0 is transparent. */
function draw(of: life.Simulation, view: life.View, ink: Colour): Pixels {
  const colours = of.colours();
  return moved(new Uint8ClampedArray((colours ? drawStates(of, view, colours) : drawDensities(of, view, ink)).buffer));
}

function drawStates(of: life.Simulation, view: life.View, colours: string[]): Uint32Array<ArrayBuffer> {
  const palette = new Uint32Array(new Uint8Array(colours.flatMap((colour) => [...partsOf(colour), 255])).buffer);
  palette[0] = 0;
  const pixels = new Uint32Array(of.states(view));
  for (let at = 0; at < pixels.length; at++) pixels[at] = palette[pixels[at] as number] as number;
  return pixels;
}

function drawDensities(of: life.Simulation, view: life.View, ink: Colour): Uint32Array<ArrayBuffer> {
  const opacity = (level: number): number => LEAST_OPACITY + (1 - LEAST_OPACITY) * Math.sqrt(level / 255);
  const colours = Array.from({ length: 256 }, (_, level) => [...ink, 255 * opacity(level)]);
  const palette = new Uint32Array(new Uint8ClampedArray(colours.flat()).buffer);
  const densities = of.view(view);
  const pixels = new Uint32Array(densities.length);
  for (let at = 0; at < pixels.length; at++) {
    const density = densities[at] as number;
    if (density > 0) pixels[at] = palette[(255 * density) | 0] as number;
  }
  return pixels;
}

function drawIcon(object: life.Simulation, ink: Colour): { side: number; pixels: Pixels } {
  const { left = 0, top = 0, width = 1, height = 1 } = object.extent() ?? {};
  const side = Math.min(Math.max(Number(width), Number(height), 4) + 2, MOST_ICON_PIXELS);
  const margin = (length: string | number): number => Math.floor((side - Number(length)) / 2);
  const view = { left: Number(left) - margin(width), top: Number(top) - margin(height), columns: side, rows: side };
  return { side, pixels: draw(object, view, ink) };
}

const api = {
  decode: life.decode,

  /** Throws if the pattern cannot be read. Otherwise it returns the pattern's rule. */
  ruleOf: (source: Source, rules: string[]) => freeAfter(simulate(source, rules), (read) => read.report().rule),

  open(source: Source) {
    opened?.free();
    opened = undefined;
    const read = simulate(source);
    opened = read;
    return { report: read.report(), extent: read.extent(), grid: read.grid(), colours: read.colours() };
  },

  /** Converts any pattern file to text, even a gzipped one. */
  import: (bytes: Uint8Array, rules: string[]) =>
    freeAfter(new life.Simulation(bytes, { onWarning, rules }), (read) => read.write()),

  save: () => simulation().write(),
  extent: () => simulation().extent(),
  advanceTo: (generation: string, timeLimit: number) => simulation().advanceTo(generation, { timeLimit }),

  edit(cells: life.Cell[], state: number) {
    simulation().set(cells, state);
    return { pattern: simulation().write(), report: simulation().report(), extent: simulation().extent() };
  },

  frame(generations: number, timeLimit: number, view: life.View, ink: Colour) {
    const report = simulation().advance(generations, { timeLimit });
    return { report, pixels: draw(simulation(), view, ink) };
  },

  icon: (apgcode: string, ink: Colour) => freeAfter(new life.Simulation(apgcode), (object) => drawIcon(object, ink)),

  identify(source: Source, period: string) {
    const options = { ...(source.rule && { rule: source.rule }), ...(period && { period }) };
    return life.identify(textOf(source), { onProgress, onWarning: () => {}, ...options });
  },

  /** Throws if these soups cannot be searched. */
  checkSearch: (soups: Soups) => newSearch(soups).free(),

  randomSeed: () => freeAfter(new life.SoupSearch(), (search) => search.report().seed ?? ""),

  /**
   * Searches up to `count` more soups, for at most `timeLimit` seconds. `census` is the result so far as JSON, or an
   * empty string. Returns the updated census as JSON.
   */
  search(soups: Soups, census: string, count: number, timeLimit: number): string {
    if (latest?.census !== census) {
      const search = census ? life.SoupSearch.restore(census) : newSearch(soups);
      latest?.search.free();
      latest = { search, census };
    }
    // The page has its own warning about an explosive rule.
    latest.census = JSON.stringify(latest.search.run(count, { timeLimit, onWarning: () => {} }));
    return latest.census;
  },

  merge: (files: life.Input[]) => life.merge(files, { onWarning }),

  /** Returns the census of a list of patterns. */
  searchPatterns: (list: Uint8Array) =>
    freeAfter(life.SoupSearch.ofPatterns(list, { onWarning }), (search) => search.report()),

  censusPage: (census: string) => freeAfter(life.SoupSearch.restore(census), (search) => search.page()),
  haul: (census: string) => freeAfter(life.SoupSearch.restore(census), (search) => search.haul()),

  /** Returns the text of an input file for the course. Throws if the file is not a valid input. */
  readCourseInput(bytes: Uint8Array): string {
    try {
      life.check(bytes, "", { timeLimit: 0.001 });
    } catch (error) {
      // An error in the file has a `line`. Any other error only means that the time limit was reached, and is ignored.
      if ((error as life.ParlorError).line !== undefined) throw error;
    }
    return life.decode(bytes);
  },

  check: (input: string, output: life.Input) => life.check(input, output, { onProgress }),
};

export type Api = typeof api;

serve(api);
