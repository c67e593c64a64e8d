// The players' scores, their legs and sets, and their chances to win.

import type { ScorerState, Turn } from "parlor/darts";
import { element } from "../shared/dom";
import { hasSeveralLegs, OPPONENT, type State, YOU } from "./state";

const SIDES = [
  { who: YOU, side: "you", score: "score", turn: "your-turn" },
  { who: OPPONENT, side: "bot", score: "bot-score", turn: "bot-turn" },
];

function describeTurn({ darts, bust, points, unopened }: Turn): string {
  if (darts.length === 0) return bust ? "Bust" : `Scored ${points}`;
  if (bust) return `${darts.join(" ")}: bust`;
  return unopened === darts.length ? `Not open: ${darts.join(" ")}` : `${darts.join(" ")}: ${points}`;
}

function describeLegs({ matchSets }: State, { legs, sets }: ScorerState): string {
  return `${matchSets > 1 ? `Sets ${sets.join("–")}, legs` : "Legs"} ${legs.join("–")}`;
}

/** Shows `match`, or empty scores if it is undefined. */
export function showScores(state: State, match: ScorerState | undefined): void {
  for (const { who, side, score, turn } of SIDES) {
    // At the start of a leg, the last turn is still the one from the leg before.
    const turns = [...(match?.last_leg?.turns ?? []), ...(match?.turns ?? [])];
    const last = turns.findLast(({ player }) => player === who);
    const isPlaying = !match || who < match.scores.length;
    element(side).classList.toggle("throwing", match?.player === who);
    element(score).textContent = String(match?.scores[who] ?? "");
    element(turn).textContent = isPlaying ? (last ? describeTurn(last) : "") : "Pick an opponent";
    const isBad = last !== undefined && (last.bust || (last.unopened > 0 && last.unopened === last.darts.length));
    element(turn).classList.toggle("bad", isBad);
  }
  element("tally").textContent = match && hasSeveralLegs(state) ? describeLegs(state, match) : "";
  if (!match?.position) showChance(undefined);
}

/** Shows both players' chances to win the match. `yours` is from 0 to 1. */
export function showChance(yours: number | undefined): void {
  // A match that is not over is never shown as certain.
  const percent = Math.min(99, Math.max(1, Math.round(100 * (yours ?? 0))));
  element("your-chance").textContent = yours === undefined ? "" : `${percent}% to win`;
  element("their-chance").textContent = yours === undefined ? "" : `${100 - percent}%`;
  element("standing").style.setProperty("--chance", `${percent}%`);
  element("standing").classList.toggle("has-odds", yours !== undefined);
}
