// Turns key presses into the match's list of darts and totals. The package applies the rules.
//
// The worker may be busy for a second with advice. So a key press is first saved in the `pressed` field, where it
// survives a reload, and is scored when the worker is free. A total stays there until the player has answered any
// question about it.

import type { ScorerState } from "parlor/darts";
import { sentence } from "../shared/format";
import { notify } from "../shared/notice";
import type { Fault } from "../shared/protocol";
import { NOT_LOADED, STOPPED } from "../shared/solver";
import { pick } from "../shared/store";
import type { Work } from "../shared/work";
import { matchOf, opponent } from "./setup";
import { hasBot, hasSeveralLegs, MATCH_FIELDS, newMatch, OPPONENT, type State, solver, store, words } from "./state";
import type { Question } from "./worker";

const beingScored = new Set<Work<State>>();

/** The latest question about a total, and the values that it depends on. */
let asked: { question: Question; work: Work<State>; key: string; darts: string } | undefined;
let onQuestion = (): void => {};

const withoutFirstKey = ({ pressed }: State): string => words(pressed).slice(1).join(" ");

export function scoreMatch(state: State, entries = words(state.darts)): Promise<ScorerState> {
  return solver.call("score", [matchOf(state, entries)]);
}

/** Returns the question that the player must answer before the next total can be scored, if there is one. */
export function currentQuestion(): Question | undefined {
  const { pressed, darts } = store.state;
  const isOpen = asked?.work === store.work && asked.key === words(pressed)[0] && asked.darts === darts;
  return isOpen ? asked?.question : undefined;
}

export function watchQuestion(listener: () => void): void {
  onQuestion = listener;
}

/** Answers the current question with `digit`. Does nothing if that is not a possible answer. */
export async function answer(work: Work<State>, digit: string): Promise<void> {
  const [key, { state }] = [currentQuestion()?.answers[digit], work];
  if (key === undefined) return;
  await work.update({ pressed: state.pressed }, { pressed: `${key} ${withoutFirstKey(state)}`.trim() });
  await catchUp(work);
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
  const [basis, darts, [key]] = [pick(state, MATCH_FIELDS), words(state.darts), words(state.pressed)];
  /** Saves the key's result, unless the match has changed in the meantime. */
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
    const { pressed: _, ...changes } = newMatch(work.state);
    await work.change(hasSeveralLegs(state) ? "New match" : "New leg", changes, basis);
  } else if (key === "undo") {
    const kept = await countKeptByUndo(state);
    const isStep = kept < state.dartsAtLastStep && work.nextLabel("undo") !== undefined;
    await finish(isStep || kept < 0 ? darts : darts.slice(0, kept));
    if (isStep) await undoStep(work);
  } else if (key !== undefined || hasBot(state)) {
    const match = await scoreMatch(state);
    if (hasBot(state) && match.player === OPPONENT && !match.over) {
      await work.update(basis, { darts: await withBotTurn(state, match) });
    } else if (key === undefined) return work.state !== state;
    else if (match.over) await finish(darts);
    else {
      const entry = key.startsWith("=") ? await solver.call("completeTotal", [matchOf(state), key]) : key;
      if (typeof entry !== "string") return ask(work, state, entry);
      await finish(await withEntry(state, entry));
    }
  } else return false;
  return true;
}

/** Shows `question`, unless a later Undo or New leg cancels its total. Returns whether there may be more to do. */
async function ask(work: Work<State>, state: State, question: Question): Promise<boolean> {
  const [key = "", ...later] = words(state.pressed);
  const last = later.at(-1);
  if (last === "undo" || last === "again") {
    const kept = last === "again" ? [last] : [key, ...later].slice(0, -2);
    await work.update({ pressed: state.pressed }, { pressed: kept.join(" ") });
    return true;
  }
  asked = { question, work, key, darts: state.darts };
  onQuestion();
  return work.state !== state;
}

/**
 * Returns how many entries stay if Undo removes a person's last entry, and any turns of the bot that followed it.
 * Returns -1 if no person has made an entry.
 */
async function countKeptByUndo(state: State): Promise<number> {
  const count = words(state.darts).length;
  if (count <= state.dartsAtLastStep || !hasBot(state)) return count - 1;
  return solver.call("countBeforeYourLastEntry", [matchOf(state)]);
}

async function undoStep(work: Work<State>): Promise<void> {
  const [label, { pressed }] = [work.nextLabel("undo"), work.state];
  await work.travel("undo");
  // Undo may have restored an older list of unhandled key presses. Add the newer key presses to the end of that list.
  if (pressed && work.state.pressed !== pressed) await work.set({ pressed: `${work.state.pressed} ${pressed}`.trim() });
  notify(`Took back: ${label}.`);
}

async function withBotTurn(state: State, match: ScorerState): Promise<string> {
  const turn = await solver.call("botTurn", [opponent(state), match.turn_start]);
  return [...words(state.darts), ...turn.darts.map(({ bed }) => bed)].join(" ");
}

/** Returns the match's entries with `entry` added. It throws if that is impossible, as T21 is. */
async function withEntry(state: State, entry: string): Promise<string[]> {
  const entries = [...words(state.darts), entry];
  await scoreMatch(state, entries);
  return entries;
}
