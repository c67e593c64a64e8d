// Converts the page's fields to the options of the npm package, for a match and its players.

import type { PairingOptions, PlayerOptions } from "parlor/darts";
import { FRIEND, game, hasBot, player, type State, store, words } from "./state";
import type { Match } from "./worker";

export const YOUR_NAME = "You";

const opponentStart = (state: State): number => Number(state.opponentStart || state.start);

function names(state: State): string[] {
  if (state.bot === FRIEND) return [YOUR_NAME, state.friend || "Friend"];
  return hasBot(state) ? [YOUR_NAME, `Bot ${state.bot}`] : [YOUR_NAME];
}

export function matchOf(state: State, entries = words(state.darts)): Match {
  const ofTwo = { starts: [state.start, opponentStart(state)], first: state.first === "opponent" ? 1 : 0 };
  const format = { legs: state.matchLegs, sets: state.matchSets };
  return { names: names(state), options: { ...game(state), ...format, ...(state.bot !== 0 && ofTwo), entries } };
}

/** Returns the earlier matches that the page has kept, and the present one. */
export function allMatches(state: State): Match[] {
  const earlier = state.matches.split("\n").filter(Boolean);
  return [...earlier.map((line) => matchOf({ ...store.defaults, ...JSON.parse(line) })), matchOf(state)];
}

/** Returns the skill and the game of the bot or the friend. */
export function opponent(state: State): PlayerOptions {
  const friend = { matchAverage: state.friendAverage, ...(state.friendDoubles && { doubles: +state.friendDoubles }) };
  return { ...game(state), start: opponentStart(state), ...(hasBot(state) ? { matchAverage: state.bot } : friend) };
}

export function pairing(state: State): PairingOptions {
  const { matchAverage, doubles, start } = opponent(state);
  const theirs = { opponentMatchAverage: matchAverage, opponentDoubles: doubles, opponentStart: start };
  return { ...player(state), ...theirs, legs: state.matchLegs, sets: state.matchSets };
}
