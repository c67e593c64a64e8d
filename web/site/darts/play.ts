// The Play tab: the scores, the advice and the board.

import "../../../crates/report/src/darts/card/keypad.js";
import type { CheckoutReport, Leg } from "parlor/darts";
import { element, fill } from "../shared/dom";
import { afterFields, bindField } from "../shared/fields";
import { counted, percent } from "../shared/format";
import { Status } from "../shared/status";
import { makeBoard, markAim } from "./board";
import { BOT, catchUp, press, scoreLeg, YOU } from "./leg";
import { NEW_LEG, PLAYER_FIELDS, page, player, type State, solver, store, whileShown } from "./state";

const SIDES = [
  { who: YOU, side: "you", score: "score", turn: "your-turn" },
  { who: BOT, side: "bot", score: "bot-score", turn: "bot-turn" },
];

const status = new Status("play-status", stopAdvice);
const oche = element("oche");
/** Whether both rings of the bull score 50 on the board that is drawn. It is undefined until a board is drawn. */
let shownBull: boolean | undefined;
/** The state that the screen should show. A reply from the worker about any other state is out of date. */
let wanted: State | undefined;

function describeTurn({ darts, bust, points, unopened }: Leg["turns"][number]): string {
  if (bust) return `${darts.join(" ")}: bust`;
  return unopened === darts.length ? `Not open: ${darts.join(" ")}` : `${darts.join(" ")}: ${points}`;
}

function showScores(leg: Leg | undefined): void {
  for (const { who, side, score, turn } of SIDES) {
    const last = leg?.turns.findLast(({ player }) => player === who);
    const isPlaying = !leg || who < leg.scores.length;
    element(side).classList.toggle("throwing", leg?.player === who);
    element(score).textContent = String(leg?.scores[who] ?? "");
    element(turn).textContent = isPlaying ? (last ? describeTurn(last) : "") : "Choose a bot to play";
    element(turn).classList.toggle("bad", last !== undefined && (last.bust || last.unopened === last.darts.length));
  }
}

function say(advice: string, detail: string, aim?: { x: number; y: number }): void {
  element("advice").textContent = advice;
  element("route").textContent = detail;
  if (oche.firstElementChild) markAim(oche.firstElementChild, aim);
}

function describeRoute({ route, finishes, chance }: CheckoutReport): string {
  return finishes ? `${route.join(" ")} finishes ${percent(chance)}` : `set up with ${route.join(" ")}`;
}

function sayResult({ player, darts_counted: darts, averages }: Leg): void {
  say(
    player === YOU ? "Game shot!" : "The bot wins the leg.",
    `${counted(darts[player] ?? 0, "dart")}, for an average of ${averages[player]?.toFixed(1)}.`,
  );
}

async function advise(state: State, leg: Leg): Promise<void> {
  const question = [player(state), leg.scores[YOU] ?? 0, { darts: leg.darts, turnStart: leg.turn_start }] as const;
  const inHand = `${counted(leg.darts, "dart")} in hand`;
  // Finding the best segment, such as T20, is much faster than finding the exact point. So the segment is shown first.
  const checkout = await solver.call("checkout", [...question]);
  if (state !== wanted) return;
  const exact = solver.call("advise", [...question]);
  say(`Go for ${checkout.route[0]}.`, `${inHand}: ${describeRoute(checkout)}.`);
  const advice = await exact;
  const isOnRoute = checkout.finishes && checkout.route[0] === advice.intended_bed;
  const prospect = isOnRoute ? describeRoute(checkout) : `expect ${advice.expected_turns.toFixed(1)} turns`;
  if (state === wanted) say(`${advice.instruction}.`, `${inHand}: ${prospect}.`, advice);
}

/** Shows everything except the advice. Returns the leg if it is the player's turn to throw. */
async function showLeg(state: State): Promise<Leg | undefined> {
  const [leg, board] = await Promise.all([scoreLeg(state), shownBull !== state.fatBull && makeBoard(state)]);
  if (board) fill(oche, board);
  shownBull = state.fatBull;
  if (state !== wanted) return undefined;
  showScores(leg);
  if (leg.darts === 0) sayResult(leg);
  else if (leg.player === BOT) say("The bot is throwing…", "");
  else return leg;
  return undefined;
}

function show(state: State): void {
  wanted = state;
  say("", "");
  status.run("Finding your best aim", async () => {
    const leg = await showLeg(state);
    if (leg) await advise(state, leg);
  });
}

/** Stops the worker. This also cancels any pending call for the players' scores, so that call is made again. */
function stopAdvice(): void {
  solver.stop();
  if (wanted) showLeg(wanted).catch(() => {});
}

export function setUpPlay(): void {
  element("keys").addEventListener("entry", (event) => {
    const entry = (event as CustomEvent<Entry>).detail;
    const { work } = store;
    if (entry.kind !== "typing") afterFields(() => press(work, entry.kind === "dart" ? entry.bed : entry.kind));
    element("your-name").textContent = entry.kind === "typing" && entry.text ? `${entry.text}…` : "You";
  });
  bindField(store, "bot", { accept: (bot, work) => work.change("the change of opponent", { ...NEW_LEG, bot }) });
  // Opening or closing a link switches to another leg, so the old leg's scores are cleared at once.
  store.watch([], () => showScores(undefined));
  whileShown("play", [...PLAYER_FIELDS, "darts", "bot"], show);
  // The page may have been closed before the bot threw, or before a key was scored.
  page.watch(() => catchUp(store.work));
}
