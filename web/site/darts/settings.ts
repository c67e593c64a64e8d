// The player's skill and the rules of the game. The package checks each new value before it is saved.

import { element, onClick } from "../shared/dom";
import { bindField } from "../shared/fields";
import { attempt } from "../shared/storage";
import type { Work } from "../shared/work";
import { scoreLeg } from "./leg";
import { GAME_FIELDS, NEW_LEG, type State, skill, solver, store } from "./state";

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

async function changeRules(changes: Partial<State>, work: Work<State>): Promise<void> {
  if (Object.entries(changes).every(([name, value]) => work.state[name as keyof State] === value)) return;
  await scoreLeg({ ...work.state, ...changes }, []);
  await work.change("the change of rules", { ...NEW_LEG, ...changes });
}

export function setUpSettings(): void {
  setUpPanel("open-game", "game");
  bindField(store, "skill", { accept: changeSkill });
  bindField(store, "measure", { accept: changeMeasure });
  for (const name of GAME_FIELDS) {
    bindField(store, name, { accept: (value, work) => changeRules({ [name]: value }, work) });
  }
  store.watch(["start"], () => {
    element("open-game").textContent = String(store.state.start);
  });
}
