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

/** Opens the soup with this number. If there is no number, it opens the object itself. */
function openSoup(number: number | undefined, apgcode = ""): void {
  if (!shownCensus) return;
  openFind(number === undefined ? apgcode : `soup:${shownCensus.seed}${number}`, shownCensus.rule, true);
}

function showObjects({ census: counts, names }: CensusReport): void {
  const shown = Object.entries(counts)
    .reverse()
    .slice(0, MOST_OBJECTS)
    .map(([apgcode, count]) => {
      let entry = items.get(apgcode);
      if (!entry) {
        const detail = make("span", "");
        entry = {
          detail,
          item: makeObject(apgcode, names[apgcode], detail, () =>
            openSoup(shownCensus?.samples[apgcode]?.[0], apgcode),
          ),
        };
        items.set(apgcode, entry);
      }
      entry.detail.textContent = `× ${whole(count)}`;
      return entry.item;
    });
  // Move only the items whose position has changed. If an item moves during a click, the browser drops the click.
  const list = element("census");
  shown.forEach((item, place) => {
    if (list.children[place] !== item) list.insertBefore(item, list.children[place] ?? null);
  });
  while (list.children.length > shown.length) list.lastElementChild?.remove();
}

/** Shows `census`. `total` is the number of soups that it will have when complete. `rate` is in soups per second. */
export function showCensus(census: CensusReport, total: number, rate: number | undefined): void {
  const { soups, longest_lived: longest, grows, explodes, undecided } = census;
  const counts = Object.values(census.census);
  if (census.rule !== shownCensus?.rule) items.clear();
  shownCensus = census;
  element("census-files").hidden = false;
  element("soup-hint").textContent = "The rarest objects come first. Choose one to see a soup that makes it.";
  showFacts(element("tally"), {
    Soups: soups < total ? `${whole(soups)} of ${whole(total)}` : whole(soups),
    Objects: whole(counts.reduce((sum, count) => sum + count, 0)),
    Kinds: whole(counts.length),
    "Soups a second": rate !== undefined && whole(Math.round(rate)),
  });
  const unsettled = Object.entries({ "Grow for ever": grows, Explode: explodes, Undecided: undecided });
  fill(
    element("notable"),
    longest && button(`Longest-lived: ${whole(longest.settles_at)} generations`, () => openSoup(longest.soup)),
    ...unsettled.map(
      ([label, { count, samples }]) => count > 0 && button(`${label}: ${whole(count)}`, () => openSoup(samples[0])),
    ),
  );
  showObjects(census);
}

export function clearCensus(): void {
  shownCensus = undefined;
  items.clear();
  for (const id of ["tally", "notable", "census"]) fill(element(id));
  element("census-files").hidden = true;
  element("soup-hint").textContent = hintBeforeSearch;
}
