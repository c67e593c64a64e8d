// Shows a census: its totals, its notable soups and its objects.

import type { CensusReport } from "parlor/life";
import { button, element, fill, make, showFacts } from "../shared/dom";
import { whole } from "../shared/format";
import { makeObject } from "./object";
import { openFind } from "./source";

/** If a census has more kinds of object than this, only the rarest are shown. */
const MOST_OBJECTS = 400;

const hintBeforeSearch = element("soup-hint").textContent;
/** The list item of each object, by apgcode. */
const items = new Map<string, { item: HTMLElement; detail: HTMLElement }>();
let shownCensus: CensusReport | undefined;

/** The heading for each kind of code. The rarest kind comes first. */
const HEADINGS = Object.entries({
  soup: "Unusual soups",
  growth: "Growth",
  spaceship: "Spaceships",
  oscillator: "Oscillators",
  still_life: "Still lifes",
}).map(([kind, text]) => ({ kind, heading: make("li", "kind", text) }));

/** Whether `census` is of one seed's soups with no gap, so that a search can add to it. */
export const isOneSearch = ({ version, ranges }: CensusReport): boolean => !version || ranges?.length === 1;

/** Opens a soup's id, or the text of a pattern. Both include the rule. */
const openSample = (sample: string): void => openFind(sample, "", true);

function itemFor(code: string, { census, names, details, rule }: CensusReport): HTMLElement {
  let entry = items.get(code);
  if (!entry) {
    const detail = make("span", "");
    const open = (): void => {
      const example = shownCensus?.details[code]?.example;
      if (example) openSample(example);
      else openFind(code, shownCensus?.rule ?? "", true);
    };
    entry = { detail, item: makeObject(code, rule ?? "", names[code], detail, open) };
    items.set(code, entry);
  }
  const { period, speed } = details[code] ?? {};
  const facts = [`× ${whole(census[code] ?? 0)}`, period && `period ${period}`, speed];
  entry.detail.textContent = facts.filter(Boolean).join(", ");
  return entry.item;
}

function showObjects(census: CensusReport): void {
  const rarest = Object.keys(census.census).reverse().slice(0, MOST_OBJECTS);
  const shown = HEADINGS.flatMap(({ kind, heading }) => {
    const codes = rarest.filter((code) => census.details[code]?.kind === kind);
    return codes.length > 0 ? [heading, ...codes.map((code) => itemFor(code, census))] : [];
  });
  // Move only the items whose position has changed. If an item moves during a click, the browser drops the click.
  const list = element("census");
  shown.forEach((item, place) => {
    if (list.children[place] !== item) list.insertBefore(item, list.children[place] ?? null);
  });
  while (list.children.length > shown.length) list.lastElementChild?.remove();
}

function showNotable(census: CensusReport): void {
  const { longest_lived: longest, longest_dying: dying, largest, grows, explodes, undecided } = census;
  const unsettled = Object.entries({ "Grow for ever": grows, Explode: explodes, Undecided: undecided });
  fill(
    element("notable"),
    longest && button(`Longest-lived: ${whole(longest.settles_at)} generations`, () => openSample(longest.rle)),
    dying && button(`Longest to die: ${whole(dying.settles_at)} generations`, () => openSample(dying.rle)),
    largest && button(`Largest: ${whole(largest.population)} cells`, () => openSample(largest.rle)),
    ...unsettled.map(
      ([label, { count, example }]) => example && button(`${label}: ${whole(count)}`, () => openSample(example)),
    ),
  );
}

/** Shows `census`. `total` is the number of soups that it will have when complete. `rate` is in soups per second. */
export function showCensus(census: CensusReport, total: number, rate: number | undefined): void {
  const { soups } = census;
  const isObject = ([code]: [string, number]): boolean => /^(x|ov_)/.test(code);
  const objects = Object.entries(census.census).filter(isObject);
  const isList = census.symmetry === null;
  if (census.rule !== shownCensus?.rule) items.clear();
  shownCensus = census;
  element("census-files").hidden = false;
  element("save-census-page").hidden = element("merge-census").hidden = isList;
  element("save-haul").hidden = !isOneSearch(census);
  element("explosive").hidden = !census.explosive;
  element("soup-hint").textContent = isOneSearch(census)
    ? "The rarest objects come first. Choose one to see a soup that makes it."
    : "This census is from files. Choose an object to see a pattern that makes it. Search starts a new census.";
  showFacts(element("tally"), {
    [isList ? "Patterns" : "Soups"]: soups < total ? `${whole(soups)} of ${whole(total)}` : whole(soups),
    Objects: whole(objects.reduce((sum, [, count]) => sum + count, 0)),
    Kinds: whole(objects.length),
    "Soups a second": rate !== undefined && whole(Math.round(rate)),
  });
  showNotable(census);
  if (census.version) showObjects(census);
}

export function clearCensus(): void {
  shownCensus = undefined;
  items.clear();
  for (const id of ["tally", "notable", "census"]) fill(element(id));
  element("census-files").hidden = element("explosive").hidden = true;
  element("soup-hint").textContent = hintBeforeSearch;
}
