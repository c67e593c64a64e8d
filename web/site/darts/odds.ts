// The Odds tab.

import type { OddsReport } from "parlor/darts";
import { element, fill, make, showFacts } from "../shared/dom";
import { bindField } from "../shared/fields";
import { percent } from "../shared/format";
import { Status } from "../shared/status";
import { PLAYER_FIELDS, player, solver, store, whileShown } from "./state";

const SHOWN_SCORELINES = 8;
const FIELDS = ["opponent", "opponentDoubles", "legs", "sets"] as const;

const status = new Status("odds-status", () => solver.stop());

function describeHeadStart({ head_start: fair }: OddsReport): string {
  if (!fair) return "No head start makes the match fair.";
  if (fair.points === 0) return "The match needs no head start.";
  return `The match is fair if ${fair.player === "you" ? "you" : "they"} start on ${fair.start}.`;
}

function show(odds: OddsReport): void {
  element("chance").textContent = percent(odds.win_probability);
  element("head-start").textContent = describeHeadStart(odds);
  showFacts(element("leg-odds"), {
    "A leg that you start": percent(odds.leg_throwing_first),
    "A leg that they start": percent(odds.leg_throwing_second),
  });
  const likeliest = odds.scorelines.slice(0, SHOWN_SCORELINES);
  const highest = Math.max(...likeliest.map(({ chance }) => chance));
  const rows = likeliest
    .sort((one, other) => other.won - other.lost - (one.won - one.lost))
    .map(({ won, lost, chance }) => {
      const bar = make("i", "");
      bar.style.width = `${(100 * chance) / highest}%`;
      return make(
        "li",
        won > lost ? "won" : "",
        make("b", "", `${won}–${lost}`),
        bar,
        make("span", "number", percent(chance)),
      );
    });
  fill(element("scorelines"), ...rows);
}

function hideAnswers(areHidden: boolean): void {
  for (const id of ["match-odds", "results"]) element(id).hidden = areHidden;
}

export function setUpOdds(): void {
  for (const name of FIELDS) bindField(store, name);
  whileShown("odds", [...PLAYER_FIELDS, ...FIELDS], async (state) => {
    hideAnswers(true);
    for (const id of ["chance", "head-start", "leg-odds", "scorelines"]) fill(element(id));
    const doubles = state.opponentDoubles && { opponentDoubles: Number(state.opponentDoubles) };
    const options = {
      ...player(state),
      opponentMatchAverage: state.opponent,
      ...doubles,
      legs: state.legs,
      sets: state.sets,
    };
    const odds = await status.run("Computing the odds", () => solver.call("odds", [options]));
    if (!odds) return;
    show(odds);
    hideAnswers(false);
  });
}
