// Keeps the score, and looks up advice that was computed beforehand.

const DARTS_IN_A_TURN = 3;
// An aim that is farther out than this many millimetres is marked at the edge of the picture.
const FARTHEST_MARK = 205;

const element = (id) => document.getElementById(id);
const newTurn = (score, last) => ({ score, turnStart: score, darts: DARTS_IN_A_TURN, last });

// Every position so far, so that any dart or new leg can be undone.
const positions = [newTurn(DATA.start, "")];
let ring = "S";
let typed = "";

function adviceFor({ turnStart, score, darts }) {
  return DATA.advice[[turnStart, score, darts]] ?? DATA.advice[[score, score, darts]];
}

function after({ score, turnStart, darts }, name) {
  const bed = DATA.beds[name];
  const counts = bed && (bed.opens || score !== DATA.start);
  const left = counts ? score - bed.points : score;
  const last = `Last dart: ${name}`;
  if (left === 0 && bed.finishes) return { score: 0, turnStart, darts: 0, last };
  if (left < DATA.lowest) return newTurn(turnStart, `${last}, bust`);
  if (darts === 1) return newTurn(left, last);
  return { score: left, turnStart, darts: darts - 1, last };
}

function land(name) {
  const position = positions.at(-1);
  if (position.score > 0) positions.push(after(position, name));
  ring = "S";
}

function undo() {
  if (positions.length > 1) positions.pop();
}

function showAdvice(position) {
  const [x, y, instruction, reason, turns] = adviceFor(position);
  const shrink = Math.min(1, FARTHEST_MARK / Math.hypot(x, y));
  element("aim").setAttribute("transform", `translate(${x * shrink} ${-y * shrink})`);
  element("darts").textContent = `${position.darts} ${position.darts === 1 ? "dart" : "darts"} in hand`;
  element("advice").textContent = DATA.phrases[instruction];
  const outlook = `Expect ${turns.toFixed(2)} turns.`;
  element("reason").textContent = DATA.phrases[reason] ? `${DATA.phrases[reason]}. ${outlook}` : outlook;
}

function show() {
  const position = positions.at(-1);
  const isWon = position.score === 0;
  element("score").textContent = position.score;
  element("last").textContent = typed ? `Typing: ${typed}` : position.last;
  element("aim").toggleAttribute("hidden", isWon);
  element("undo").disabled = positions.length === 1;
  for (const key of element("rings").querySelectorAll("[data-ring]")) {
    key.setAttribute("aria-pressed", key.dataset.ring === ring);
  }
  if (isWon) {
    element("advice").textContent = "Game shot!";
    element("darts").textContent = element("reason").textContent = "";
  } else {
    showAdvice(position);
  }
}

function landTyped() {
  const name = { 0: "miss", 50: "D25" }[typed] ?? (/^\d/.test(typed) ? `S${typed}` : typed);
  if (name === "miss" || name in DATA.beds) land(name);
  typed = "";
}

document.addEventListener("click", ({ target, detail }) => {
  const { bed, number, ring: chosen } = target.dataset;
  if (bed) land(bed);
  else if (number) land(ring + number);
  else if (chosen) ring = chosen;
  else if (target.id === "undo") undo();
  else return;
  // After a tap, Enter must not press the same key again.
  if (detail > 0) target.blur();
  show();
});

document.addEventListener("keydown", (event) => {
  if (event.target.id === "from" || event.ctrlKey || event.metaKey || event.altKey) return;
  if (/^[sdt]$/i.test(event.key)) typed = event.key.toUpperCase();
  else if (/^\d$/.test(event.key)) typed = (typed + event.key).slice(0, 3);
  else if (event.key === "Enter" && typed) landTyped();
  else if (event.key === "Backspace" && typed) typed = typed.slice(0, -1);
  else if (event.key === "Backspace") undo();
  else return;
  event.preventDefault();
  show();
});

element("from").addEventListener("input", ({ target }) => {
  const isPossible = adviceFor(newTurn(target.valueAsNumber));
  target.setCustomValidity(isPossible ? "" : "No turn of this game begins on that score.");
});

element("restart").addEventListener("submit", (event) => {
  event.preventDefault();
  positions.push(newTurn(element("from").valueAsNumber, ""));
  document.activeElement.blur();
  show();
});

show();
