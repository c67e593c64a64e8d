// The players' skills, the rules of the game and the format of the match.
// The package checks each new value before it is saved.

import { element, onClick } from "../shared/dom";
import { bindField } from "../shared/fields";
import { attempt } from "../shared/storage";
import type { Work } from "../shared/work";
import { scoreMatch } from "./match";
import { opponent } from "./setup";
import { FORMAT_FIELDS, FRIEND, GAME_FIELDS, newMatch, type State, skill, solver, store } from "./state";

/** Makes a button toggle a panel. An open panel stays open after a reload. Returns a function that opens the panel. */
export function setUpPanel(buttonId: string, panelId: string): () => void {
  const key = `parlor darts panel ${panelId}`;
  const show = (isShown: boolean): void => {
    element(panelId).hidden = !isShown;
    element(buttonId).setAttribute("aria-expanded", String(isShown));
    attempt(() => sessionStorage.setItem(key, String(isShown)));
  };
  onClick(buttonId, () => show(element(panelId).hidden !== false));
  show(attempt(() => sessionStorage.getItem(key)) === "true");
  return () => show(true);
}

/**
 * Saves `value` as the skill. The unit (an average, or σ) is read directly from the menu, because the store may not
 * have the user's latest choice yet.
 */
async function changeSkill(value: number, work: Work<State>): Promise<void> {
  const changes = { measure: element("measure", HTMLSelectElement).value, skill: value };
  await solver.call("skill", [skill({ ...work.state, ...changes })]);
  await work.set(changes);
}

/** Converts the skill to another unit, such as from an average to σ, so that it still describes the same player. */
async function changeMeasure(measure: string, work: Work<State>): Promise<void> {
  const { state } = work;
  const found = await solver.call("skill", [skill(state)]);
  // If a new skill was saved while the worker was converting the old one, convert the new skill instead.
  if (work.state.skill !== state.skill) return changeMeasure(measure, work);
  const converted = { matchAverage: found.match_average, average: found.scoring_average }[measure] ?? found.sigma;
  await work.set({ measure, skill: Number(converted.toFixed(1)) });
}

async function changeRules(label: string, changes: Partial<State>, work: Work<State>): Promise<void> {
  if (Object.entries(changes).every(([name, value]) => work.state[name as keyof State] === value)) return;
  await scoreMatch({ ...work.state, ...changes }, []);
  await work.change(label, { ...newMatch(work.state), ...changes });
}

/** Connects a setting that does not end the match. `check` throws if the state with the new value is not valid. */
function bindChecked(name: keyof State, check: (state: State) => Promise<unknown>): void {
  const accept = async (value: State[keyof State], work: Work<State>): Promise<void> => {
    await check({ ...work.state, [name]: value });
    await work.set({ [name]: value });
  };
  bindField(store, name, { accept });
}

function checkFriend(state: State): Promise<unknown> {
  const { matchAverage, doubles } = opponent({ ...state, bot: FRIEND });
  return solver.call("skill", [{ matchAverage, doubles, fatBull: state.fatBull }]);
}

function showOpponent(): void {
  const { bot, friend } = store.state;
  element("opponent-settings").hidden = bot === 0;
  element("friend-settings").hidden = bot !== FRIEND;
  element("friend-option").textContent = friend || "Friend";
}

export function setUpSettings(): void {
  setUpPanel("open-game", "game");
  bindField(store, "skill", { accept: changeSkill });
  bindField(store, "measure", { accept: changeMeasure });
  bindField(store, "entry");
  bindChecked("doubles", (state) => solver.call("skill", [skill(state)]));
  bindChecked("friend", (state) => scoreMatch({ ...state, bot: FRIEND }, []));
  for (const name of ["friendAverage", "friendDoubles"] as const) bindChecked(name, checkFriend);
  for (const name of [...GAME_FIELDS, ...FORMAT_FIELDS]) {
    const label = name === "bot" ? "the change of opponent" : "the change of rules";
    bindField(store, name, { accept: (value, work) => changeRules(label, { [name]: value }, work) });
  }
  store.watch(["bot", "friend"], showOpponent);
  store.watch(["start"], () => {
    element("open-game").textContent = String(store.state.start);
  });
}
