// The keys for entering the total of a turn. They take the place of the keys for single darts.

import { element } from "../shared/dom";
import { afterFields } from "../shared/fields";
import { answer, currentQuestion, press, watchQuestion } from "./match";
import { store } from "./state";

const MOST_DIGITS = 3;
const QUESTIONS = { darts: "Darts thrown?", atDouble: "Darts at a double?" };
const KEYBOARD: Record<string, string> = { Enter: "enter", Backspace: "erase", b: "bust", B: "bust" };

const keypad = element("keys");
let typed = "";

function show(): void {
  const question = currentQuestion();
  if (question) typed = "";
  keypad.classList.toggle("by-totals", store.state.entry === "totals" || question !== undefined);
  element("typed").textContent = question ? QUESTIONS[question.about] : typed || "Turn total";
  element("typed").className = `for-totals ${question ? "question" : typed ? "" : "muted"}`;
  for (const button of keypad.querySelectorAll<HTMLButtonElement>("[data-key]")) {
    const key = button.dataset.key ?? "";
    button.disabled = question !== undefined && key !== "erase" && !(key in question.answers);
  }
}

function send(key: string): void {
  const { work } = store;
  typed = "";
  afterFields(() => press(work, key));
}

/** Handles a digit, `enter`, `erase`, `bust`, or a whole total such as `26`. */
function take(key: string): void {
  if (currentQuestion()) {
    if (key === "erase") send("undo");
    else answer(store.work, key);
  } else if (key === "erase") typed = typed.slice(0, -1);
  else if (key.length === 1) typed = String(Number(typed + key)).slice(0, MOST_DIGITS);
  else if (key !== "enter") send(`=${key}`);
  else if (typed) send(`=${typed}`);
  show();
}

function onKeyDown(event: KeyboardEvent): void {
  const isForAField = (event.target as HTMLElement).matches("input, select, textarea");
  const isShown = element("typed").getClientRects().length > 0;
  if (isForAField || !isShown || event.ctrlKey || event.metaKey || event.altKey) return;
  // With nothing typed, Enter presses the focused button, and Backspace is Undo.
  if (!typed && (event.key === "Enter" || event.key === "Backspace")) return;
  const key = /^\d$/.test(event.key) ? event.key : KEYBOARD[event.key];
  // The keys for single darts must not also take a digit or a letter.
  if (key || /^[a-z]$/i.test(event.key)) event.stopPropagation();
  if (!key) return;
  event.preventDefault();
  take(key);
}

export function setUpTotals(): void {
  keypad.addEventListener("click", (event) => {
    const { key } = (event.target as HTMLElement).dataset;
    if (key) take(key);
  });
  // Undo, New leg and a click on the board discard a total that is half typed.
  keypad.addEventListener("entry", () => {
    typed = "";
    show();
  });
  addEventListener("keydown", onKeyDown, { capture: true });
  store.watch(["entry", "pressed"], show);
  watchQuestion(show);
}
