// The statistics at the end of a match. They take the place of the number keys.

import type { PlayerStatistics, ScorerState } from "parlor/darts";
import { element, fill, make } from "../shared/dom";

const NONE = "–";

const FIGURES: Record<string, (player: PlayerStatistics) => string | number | null | undefined> = {
  Average: ({ average }) => average?.toFixed(1),
  "First nine": ({ first_nine }) => first_nine?.toFixed(1),
  Doubles: ({ doubles, doubles_hit: hits, darts_at_double: darts }) =>
    doubles === null ? null : `${Math.round(100 * doubles)}% (${hits}/${darts})`,
  "100+, 140+, 180": ({ turns_100, turns_140, turns_180 }) => `${turns_100}, ${turns_140}, ${turns_180}`,
  "Highest finish": ({ highest_finish }) => highest_finish,
  "Fewest darts": ({ fewest_darts }) => fewest_darts,
  "Legs won": ({ legs_won }) => legs_won,
};

/** Shows the statistics if the match is over, and otherwise the keys. */
export function showResult(match: ScorerState | undefined): void {
  element("keys").classList.toggle("over", match?.over ?? false);
  if (!match?.over) return;
  const { players } = match;
  const names = make("tr", "", make("td", ""), ...players.map(({ name }) => make("th", "", name)));
  const rows = Object.entries(FIGURES).map(([label, figure]) =>
    make("tr", "", make("th", "", label), ...players.map((player) => make("td", "", String(figure(player) ?? NONE)))),
  );
  fill(element("statistics"), make("table", "", make("thead", "", names), make("tbody", "", ...rows)));
}
