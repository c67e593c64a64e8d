// Turns key presses into the leg's list of darts. The package applies the rules.
//
// The worker may be busy for a second with advice. So a key press is first saved in the `pressed` field, where it
// survives a reload, and is scored when the worker is free.

import type { Leg } from "parlor/darts";
import { sentence } from "../shared/format";
import { notify } from "../shared/notice";
import type { Fault } from "../shared/protocol";
import { NOT_LOADED, STOPPED } from "../shared/solver";
import { pick } from "../shared/store";
import type { Work } from "../shared/work";
import { GAME_FIELDS, game, type State, solver, words } from "./state";

export const YOU = 0;
export const BOT = 1;

const LEG_FIELDS = [...GAME_FIELDS, "bot", "darts"] as const;

const beingScored = new Set<Work<State>>();

const withoutFirstKey = ({ pressed }: State): string => words(pressed).slice(1).join(" ");

export function scoreLeg(state: State, darts = words(state.darts)): Promise<Leg> {
  return solver.call("scoreLeg", [darts, { ...game(state), players: state.bot ? 2 : 1 }]);
}

export async function press(work: Work<State>, key: string): Promise<void> {
  await work.refresh();
  await work.set({ pressed: [...words(work.state.pressed), key].join(" ") });
  await catchUp(work);
}

/** Handles the queued key presses, and lets the bot take its turn. */
export async function catchUp(work: Work<State>): Promise<void> {
  if (beingScored.has(work)) return;
  beingScored.add(work);
  for (let hasMore = true; hasMore; ) {
    try {
      hasMore = await advance(work);
    } catch (fault) {
      // The Stop button should cancel only the advice. If it interrupted a key press, handle that key press again.
      if (fault === STOPPED) continue;
      notify(sentence((fault as Fault).message));
      // An invalid entry, such as a typed T21, is removed from the queue. Otherwise it would block later key presses.
      hasMore = fault !== NOT_LOADED && (await work.update({}, { pressed: withoutFirstKey(work.state) }));
    }
  }
  beingScored.delete(work);
}

/** Plays the bot's turn or handles one key. Returns false if there was nothing to do. */
async function advance(work: Work<State>): Promise<boolean> {
  const { state } = work;
  const [basis, darts, [key]] = [pick(state, LEG_FIELDS), words(state.darts), words(state.pressed)];
  /** Saves the key's result, unless the leg has changed in the meantime. */
  const finish = (result: string[]): Promise<boolean> => {
    const dartsAtLastStep = Math.min(state.dartsAtLastStep, result.length);
    const isStillNext = words(work.state.pressed)[0] === key;
    const changes = isStillNext
      ? { darts: result.join(" "), pressed: withoutFirstKey(work.state), dartsAtLastStep }
      : {};
    return work.update({ ...basis, pressed: work.state.pressed }, changes);
  };

  if (key === "again") {
    await finish(darts);
    await work.change("New leg", { darts: "", dartsAtLastStep: 0 }, basis);
  } else if (key === "undo" && darts.length <= state.dartsAtLastStep && work.nextLabel("undo")) {
    await finish(darts);
    await undoStep(work);
  } else if (key !== undefined || state.bot) {
    const leg = await scoreLeg(state);
    if (key === "undo") await finish(withoutYourLastDart(darts, leg));
    else if (leg.player === BOT && leg.darts > 0) await work.update(basis, { darts: await withBotTurn(state, leg) });
    else if (key !== undefined) await finish(leg.darts > 0 ? await withDart(state, key) : darts);
    else return work.state !== state;
  } else return false;
  return true;
}

async function undoStep(work: Work<State>): Promise<void> {
  const [label, { pressed }] = [work.nextLabel("undo"), work.state];
  await work.travel("undo");
  // Undo may have restored an older list of unhandled key presses. Add the newer key presses to the end of that list.
  if (pressed && work.state.pressed !== pressed) await work.set({ pressed: `${work.state.pressed} ${pressed}`.trim() });
  notify(`Took back: ${label}.`);
}

/** Returns `darts` without the player's last dart, and without any turn of the bot that followed it. */
function withoutYourLastDart(darts: string[], { turns }: Leg): string[] {
  const last = turns.at(-1);
  return darts.slice(0, -1 - (last?.player === BOT ? last.darts.length : 0));
}

async function withBotTurn(state: State, leg: Leg): Promise<string> {
  const turn = await solver.call("botTurn", [{ ...game(state), matchAverage: state.bot }, leg.turn_start]);
  return [...words(state.darts), ...turn.darts.map(({ bed }) => bed)].join(" ");
}

/** Returns the leg's darts with `bed` added. It throws if the board has no such segment, such as T21. */
async function withDart(state: State, bed: string): Promise<string[]> {
  const darts = [...words(state.darts), bed];
  await scoreLeg(state, darts);
  return darts;
}
