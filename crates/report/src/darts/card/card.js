// Keeps the score of a leg. The effect of each dart and the advice for each position are looked up in `playbook`.

/**
 * @typedef {object} Position
 * @property {number} score
 * @property {number} turnStart The score that a bust returns to.
 * @property {number} darts The number of darts left in this turn.
 * @property {string} last The message about the last dart.
 * @property {boolean} isAlert Whether the last dart was a bust, or missed the ring that is needed to start scoring.
 *
 * @typedef {[x: number, y: number, turns: number, phrases: number[]]} Advice
 *
 * @typedef {object} Playbook
 * @property {string} game
 * @property {number} start
 * @property {number} dartsInATurn
 * @property {number[]} throwsByScore
 * @property {Record<string, number | "bust" | "unopened">[]} throws
 * @property {string[]} phrases
 * @property {Record<string, Advice | undefined>} advice
 */

/** @type {Playbook} */
const playbook = DATA;

// If the aim point is more than this many millimetres from the centre, it is marked at the edge of the picture.
const FARTHEST_MARK = 205;

const STORAGE_KEY = `parlor darts card: ${playbook.game}`;
const STORAGE_VERSION = 1;
const MOST_SAVED_POSITIONS = 2000;

const element = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
const startField = /** @type {HTMLInputElement} */ (element("from"));

// Every position so far, so that any dart or new leg can be undone.
let positions = [newTurn(playbook.start)];
/** The text in storage when this page last read or wrote it. @type {string | null} */
let lastSeen = null;
const current = () => positions[positions.length - 1];

/** @returns {Position} */
function newTurn(/** @type {number} */ score, last = "", isAlert = false) {
  return { score, turnStart: score, darts: playbook.dartsInATurn, last, isAlert };
}

function adviceFor(/** @type {Position} */ { turnStart, score, darts }) {
  return playbook.advice[`${turnStart},${score},${darts}`] ?? playbook.advice[`${score},${score},${darts}`];
}

/** Loads the saved positions if they have changed. This happens when the card is also open in another browser tab. */
function load() {
  try {
    const text = localStorage.getItem(STORAGE_KEY);
    if (text === null || text === lastSeen) return;
    lastSeen = text;
    const saved = JSON.parse(text);
    const isPossible = (/** @type {Position} */ position) => position.score === 0 || adviceFor(position);
    const isWhole = saved.version === STORAGE_VERSION && saved.positions.length > 0 && saved.positions.every(isPossible);
    if (isWhole) positions = saved.positions;
  } catch {
    // Storage is turned off, or its text is damaged. The leg on this page goes on without it.
  }
}

// A phone may discard a hidden page without warning, so every change is saved at once.
function save() {
  try {
    const text = JSON.stringify({ version: STORAGE_VERSION, positions: positions.slice(-MOST_SAVED_POSITIONS) });
    localStorage.setItem(STORAGE_KEY, text);
    lastSeen = text;
  } catch {
    element("unsaved").hidden = false;
  }
}

/** @returns {Position | undefined} The position after a dart hits segment `name`, if that segment exists. */
function after(/** @type {Position} */ { score, turnStart, darts }, /** @type {string} */ name) {
  const effect = playbook.throws[playbook.throwsByScore[score]][name];
  if (effect === undefined) return undefined;
  if (effect === "bust") return newTurn(turnStart, `Bust with ${name}: back to ${turnStart}`, true);
  const isAlert = effect === "unopened";
  const left = isAlert ? score : score - effect;
  const last = isAlert ? `Not open: ${name} scores 0` : `Last dart: ${name}`;
  return darts === 1 ? newTurn(left, last, isAlert) : { score: left, turnStart, darts: darts - 1, last, isAlert };
}

/** Adds a position, or goes back to the previous one. Call `load` first, or newer positions may be overwritten. */
function go(/** @type {Position | "back" | undefined} */ to) {
  if (to === "back") positions.length = Math.max(1, positions.length - 1);
  else if (to) positions.push(to);
  save();
}

function showAdvice(/** @type {Advice} */ [x, y, turns, phrases], /** @type {number} */ darts) {
  const [intent, aim, route] = phrases.map((phrase) => playbook.phrases[phrase]);
  const shrink = Math.min(1, FARTHEST_MARK / Math.hypot(x, y));
  element("aim").setAttribute("transform", `translate(${x * shrink} ${-y * shrink})`);
  element("darts").textContent = `${darts} ${darts === 1 ? "dart" : "darts"} in hand`;
  element("advice").textContent = intent;
  element("reason").textContent = `${aim}. Expect ${turns.toFixed(2)} turns.`;
  element("route").textContent = route;
}

function show(typed = "") {
  const position = current();
  const advice = adviceFor(position);
  element("score").textContent = String(position.score);
  element("last").textContent = typed ? `Typing: ${typed}` : position.last;
  element("state").classList.toggle("alert", position.isAlert && !typed);
  element("aim").toggleAttribute("hidden", !advice);
  const isRingChosen = !document.querySelector("[data-ring=S][aria-pressed=true]");
  element("undo").toggleAttribute("disabled", positions.length === 1 && !isRingChosen);
  if (advice) {
    showAdvice(advice, position.darts);
  } else {
    element("advice").textContent = "Game shot!";
    for (const id of ["darts", "reason", "route"]) element(id).textContent = "";
  }
}

element("keys").addEventListener("entry", (event) => {
  const entry = /** @type {CustomEvent<Entry>} */ (event).detail;
  load();
  if (entry.kind === "dart" && current().score > 0) go(after(current(), entry.bed));
  if (entry.kind === "undo") go("back");
  if (entry.kind === "again") go(newTurn(playbook.start));
  show(entry.kind === "typing" ? entry.text : "");
});

startField.addEventListener("input", () => {
  const isPossible = adviceFor(newTurn(startField.valueAsNumber));
  startField.setCustomValidity(isPossible ? "" : "No turn of this game begins on that score.");
});

element("restart").addEventListener("submit", (event) => {
  event.preventDefault();
  load();
  go(newTurn(startField.valueAsNumber));
  /** @type {HTMLElement} */ (document.activeElement).blur();
  scrollTo(0, 0);
  show();
});

function loadAndShow() {
  load();
  show();
}

// The browser's Back button can restore this page without running the script again. It then sends `pageshow`.
for (const type of ["storage", "pageshow", "visibilitychange"]) addEventListener(type, loadAndShow);
loadAndShow();
