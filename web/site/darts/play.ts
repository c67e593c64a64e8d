// The Play tab: the scores, the advice and the board.

import "../../../crates/report/src/darts/card/keypad.js";
import type { CheckoutReport, ScorerState } from "parlor/darts";
import { element, fill } from "../shared/dom";
import { afterFields } from "../shared/fields";
import { counted, percent } from "../shared/format";
import type { Fault } from "../shared/protocol";
import { STOPPED } from "../shared/solver";
import { Status } from "../shared/status";
import { makeBoard, markAim } from "./board";
import { catchUp, press, scoreMatch } from "./match";
import { showResult } from "./result";
import { showChance, showScores } from "./scores";
import { opponent, pairing } from "./setup";
import { hasBot, hasSeveralLegs, PLAY_FIELDS, page, player, type State, solver, store, whileShown, YOU } from "./state";
import { setUpTotals } from "./totals";

const status = new Status("play-status", stopAdvice);
const oche = element("oche");
/** Whether both rings of the bull score 50 on the board that is drawn. It is undefined until a board is drawn. */
let shownBull: boolean | undefined;
/** The state that the screen should show. A reply from the worker about any other state is out of date. */
let wanted: State | undefined;

function say(advice: string, detail: string, aim?: { x: number; y: number }): void {
  element("advice").textContent = advice;
  element("route").textContent = detail;
  if (oche.firstElementChild) markAim(oche.firstElementChild, aim);
}

function describeRoute({ route, finishes, chance }: CheckoutReport): string {
  return finishes ? `${route.join(" ")} finishes ${percent(chance)}` : `set up with ${route.join(" ")}`;
}

function nameOf(state: State, match: ScorerState, who: number): string {
  return who !== YOU && hasBot(state) ? "The bot" : (match.players[who]?.name ?? "");
}

function sayResult(state: State, match: ScorerState): void {
  const { player, players } = match;
  const [winner, contest] = [players[player], hasSeveralLegs(state) ? "match" : "leg"];
  const yours = hasSeveralLegs(state) ? "Game shot, and the match!" : "Game shot!";
  say(
    player === YOU ? yours : `${nameOf(state, match, player)} wins the ${contest}.`,
    `${counted(winner?.darts ?? 0, "dart")}, for an average of ${winner?.average?.toFixed(1)}.`,
  );
}

/** Returns a sentence about the leg that has just ended, until the player to throw has thrown in the new one. */
function lastLegNews(state: State, match: ScorerState): string | undefined {
  const { last_leg: leg, turns, player } = match;
  if (!leg || turns.some((turn) => turn.player === player)) return undefined;
  return `${nameOf(state, match, leg.winner)} won the last leg in ${counted(leg.darts, "dart")}.`;
}

async function showOdds(state: State, { position }: ScorerState): Promise<void> {
  if (!position) return;
  // A match can be kept even if it has no odds, for example from a very high start.
  const chances = await solver.call("chances", [pairing(state), position]).catch((fault: Fault) => {
    if (fault === STOPPED) throw fault;
  });
  if (state === wanted) showChance(chances?.win_probability);
}

async function advise(state: State, match: ScorerState): Promise<void> {
  const thrower = match.player === YOU ? player(state) : opponent(state);
  const position = { darts: match.darts, turnStart: match.turn_start };
  const question = [thrower, match.scores[match.player] ?? 0, position] as const;
  const name = match.player === YOU ? "" : `${nameOf(state, match, match.player)}: `;
  const detail = (text: string): string =>
    lastLegNews(state, match) ?? `${counted(match.darts, "dart")} in hand: ${text}.`;
  // Finding the best segment, such as T20, is much faster than finding the exact point. So the segment is shown first.
  const checkout = await solver.call("checkout", [...question]);
  if (state !== wanted) return;
  say(`${name}Go for ${checkout.route[0]}.`, detail(describeRoute(checkout)));
  await showOdds(state, match);
  if (state !== wanted) return;
  const advice = await solver.call("advise", [...question]);
  const isOnRoute = checkout.finishes && checkout.route[0] === advice.intended_bed;
  const prospect = isOnRoute ? describeRoute(checkout) : `expect ${advice.expected_turns.toFixed(1)} turns`;
  if (state === wanted) say(`${name}${advice.instruction}.`, detail(prospect), advice);
}

/** Shows everything except the advice and the odds. Returns the match if a person is to throw. */
async function showMatch(state: State): Promise<ScorerState | undefined> {
  const [match, board] = await Promise.all([scoreMatch(state), shownBull !== state.fatBull && makeBoard(state)]);
  if (board) fill(oche, board);
  shownBull = state.fatBull;
  if (state !== wanted) return undefined;
  showScores(state, match);
  showResult(match);
  if (match.over) sayResult(state, match);
  else if (match.player !== YOU && hasBot(state)) say("The bot is throwing…", "");
  else return match;
  return undefined;
}

function show(state: State): void {
  wanted = state;
  say("", "");
  element("standing").hidden = state.bot === 0 && !hasSeveralLegs(state);
  element("again").textContent = hasSeveralLegs(state) ? "New match" : "New leg";
  status.run("Finding your best aim", async () => {
    const match = await showMatch(state);
    if (match) await advise(state, match);
  });
}

/** Stops the worker. This also cancels any pending call for the players' scores, so that call is made again. */
function stopAdvice(): void {
  solver.stop();
  if (wanted) showMatch(wanted).catch(() => {});
}

/** The darts card has the same keypad. So the parts that only this page has are moved into it here. */
function extendKeypad(): void {
  element("rings").prepend(...element("top-keys").children);
  element("numbers").after(element("digits"), element("statistics"));
  element("others").prepend(...element("bottom-keys").children);
}

export function setUpPlay(): void {
  extendKeypad();
  setUpTotals();
  element("keys").addEventListener("entry", (event) => {
    const entry = (event as CustomEvent<Entry>).detail;
    const { work } = store;
    if (entry.kind !== "typing") afterFields(() => press(work, entry.kind === "dart" ? entry.bed : entry.kind));
    element("your-name").textContent = entry.kind === "typing" && entry.text ? `${entry.text}…` : "You";
  });
  // Opening or closing a link switches to another match, so the old match is cleared at once.
  store.watch([], () => {
    showScores(store.state, undefined);
    showResult(undefined);
  });
  whileShown("play", PLAY_FIELDS, show);
  // The page may have been closed before the bot threw, or before a key was scored.
  page.watch(() => catchUp(store.work));
  // The bot may be the first to throw in a new match.
  store.watch(["bot", "first", "darts"], () => hasBot(store.state) && catchUp(store.work));
}
