// The Life page's state. Each tab has a store of its own, so each has its own undo history.

import { Page } from "../shared/page";
import { Store } from "../shared/store";
import { EXAMPLES } from "./examples";

export const patternStore = new Store("life pattern", {
  pattern: EXAMPLES["Gosper glider gun"] as string,
  /** The seed of a large random pattern. If it is not empty, that pattern is used in place of `pattern`. */
  random: "",
  /** A rule to use in place of the pattern's own. */
  rule: "",
  /** The generation on the screen. An empty string means the pattern's first generation. */
  generation: "",
  /** The view, in the format of `Camera.toString`. If it is empty, the view is fitted to the pattern. */
  camera: "",
  speed: 15,
  /** Whether the user has asked what this pattern is. */
  identified: false as boolean,
  /** The period to check when the pattern is identified. If it is empty, the period is searched for. */
  period: "",
  /** The text in the paste box. */
  text: "",
  /** The text in the "Go to generation" field. */
  goTo: "",
});

export const soupStore = new Store("life soups", {
  seed: "parlor",
  soupRule: "B3/S23",
  symmetry: "C1",
  /** The number of the first soup. */
  start: 0,
  /**
   * The number of soups searched. A link holds this number but no census, so just after a link is opened, `census` may
   * cover fewer soups.
   */
  soups: 0,
  /** The package's `CensusReport` as JSON, or empty if there is none in this browser. */
  census: "",
});

export const courseStore = new Store("life course", {
  input: "",
  output: "",
  /** The bytes of an output that was opened as a file, in base 64. They are checked in place of `output`. */
  outputFile: "",
  /** Whether the user has asked to check this input and output. */
  checked: false as boolean,
});

export type PatternState = typeof patternStore.defaults;

/** The fields that say which pattern is open. */
export const SOURCE_FIELDS = ["pattern", "random", "rule"] as const;

/** The fields that say which soups are searched. */
export const SEARCH_FIELDS = ["seed", "soupRule", "symmetry", "start"] as const;

export const page = await Page.open("life", {
  viewer: {
    store: patternStore,
    linked: [...SOURCE_FIELDS, "generation", "camera", "speed", "identified", "period"],
    describe: () => "this pattern",
  },
  soups: { store: soupStore, linked: [...SEARCH_FIELDS, "soups"], describe: () => "this search" },
  course: {
    store: courseStore,
    linked: ["input", "output", "outputFile", "checked"],
    describe: () => "this input and your program’s output",
  },
});
