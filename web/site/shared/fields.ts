// Connects one-line fields, menus and checkboxes to a store.
//
// Text that is being typed is a draft. It is kept in session storage, so it survives a reload. It enters the store
// only when the user leaves the field or presses Enter, and only if it is accepted.

import { sentence } from "./format";
import { notify } from "./notice";
import type { Fault } from "./protocol";
import { attempt } from "./storage";
import type { Store } from "./store";
import type { Values, Work } from "./work";

interface Options<State extends Values, Name extends keyof State> {
  /** Checks the value and saves it, or throws to refuse it. The default is to save it as a setting. */
  accept?: (value: State[Name], work: Work<State>) => unknown;
  /** The text to show. The default is the stored value. */
  text?: () => string;
}

/** One promise for each entered value that is still being checked. It resolves to true if the value is accepted. */
const checks = new Set<Promise<boolean>>();

/**
 * Waits until all newly entered values have been checked and saved, and then calls `action`. It passes false to
 * `action` if any value was rejected.
 */
export function afterFields(action: (areAccepted: boolean) => void): void {
  // In Safari, a tap on a button may leave the focus in the field.
  document.querySelector<HTMLElement>(".draft")?.blur();
  if (checks.size === 0) action(true);
  else Promise.all(checks).then((results) => action(results.every(Boolean)));
}

/** Connects the field whose `name` attribute is `name`. Returns a function that shows the stored value again. */
export function bindField<State extends Values, Name extends keyof State & string>(
  store: Store<State>,
  name: Name,
  {
    accept = (value, work) => void work.set({ [name]: value } as Values as Partial<State>),
    text = () => String(store.state[name]),
  }: Options<State, Name> = {},
): () => void {
  const field = document.querySelector(`[name=${name}]`) as HTMLInputElement;
  const isCheckbox = field.type === "checkbox";
  const isTyped = field.matches("input") && !isCheckbox;
  const draftKey = (work: Work<State>): string => `${work.key} ${name}`;
  /** The work that was on the screen when the user began to type. It is undefined if the field has no unsaved text. */
  let draftFor: Work<State> | undefined;

  const show = (): void => {
    if (draftFor === store.work) return;
    draftFor = undefined;
    field.classList.remove("draft");
    if (isCheckbox) field.checked = store.state[name] === true;
    else field.value = text();
  };

  const startDraft = (): void => {
    draftFor = store.work;
    field.classList.add("draft");
    attempt(() => sessionStorage.setItem(draftKey(store.work), field.value));
  };

  const submit = async (work: Work<State>): Promise<boolean> => {
    const typed = typeof store.defaults[name] === "number" ? Number(field.value) : field.value;
    draftFor = undefined;
    try {
      if (!field.validity.valid) throw new Error(field.validationMessage);
      const value = (isCheckbox ? field.checked : typed) as State[Name];
      const checking = accept(value, work);
      if (checking) await checking;
      return true;
    } catch (fault) {
      notify(`Not changed. ${sentence((fault as Fault).message)}`);
      return false;
    } finally {
      if (draftFor !== work) attempt(() => sessionStorage.removeItem(draftKey(work)));
      show();
    }
  };

  const commit = (): void => {
    if (isTyped && !draftFor) return;
    const check = submit(store.work);
    checks.add(check);
    check.then(() => checks.delete(check));
  };

  store.watch([name], show);
  field.addEventListener("change", commit);
  if (!isTyped) return show;
  field.addEventListener("input", startDraft);
  // Text that was restored after a reload causes no `change` event, because a script put it in the field.
  field.addEventListener("blur", commit);
  field.addEventListener("keydown", (event) => event.key === "Enter" && commit());
  const draft = attempt(() => sessionStorage.getItem(draftKey(store.work)));
  if (typeof draft === "string" && field.offsetParent) {
    field.value = draft;
    startDraft();
    field.focus();
  }
  return show;
}
