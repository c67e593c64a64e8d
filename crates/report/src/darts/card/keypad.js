// Reads darts from the keypad, the board and the keyboard. Both the darts card (a standalone page) and the website use
// this script. It does not know the rules of the game.
//
// Each action is sent to `#keys` as an `entry` event, whose detail is an `Entry`. A `typing` entry has the text
// typed so far. `bed` names a segment of the board. It is not checked here, so it can be invalid, such as T21.

/** @typedef {{ kind: "dart", bed: string } | { kind: "undo" | "again" } | { kind: "typing", text: string }} Entry */

{
  const keys = /** @type {HTMLElement} */ (document.getElementById("keys"));
  const buttons = (/** @type {string} */ selector) =>
    /** @type {NodeListOf<HTMLButtonElement>} */ (keys.querySelectorAll(selector));
  let ring = "S";
  let typed = "";

  const showRing = () => {
    for (const key of buttons("[data-ring]")) key.setAttribute("aria-pressed", String(key.dataset.ring === ring));
    // The board has no treble bull.
    for (const key of buttons("#others [data-number], #others [data-bed=D25]")) key.disabled = ring === "T";
  };

  const clear = () => {
    [ring, typed] = ["S", ""];
    showRing();
  };

  const send = (/** @type {Entry} */ detail) => {
    if (detail.kind === "typing") showRing();
    else clear();
    keys.dispatchEvent(new CustomEvent("entry", { detail }));
  };

  const type = (/** @type {string} */ text) => {
    typed = text;
    send({ kind: "typing", text });
  };

  const typedBed = () => ({ 0: "miss", 50: "D25" })[typed] ?? (/^\d/.test(typed) ? `S${typed}` : typed);

  document.addEventListener("click", (event) => {
    const target = /** @type {HTMLElement} */ (event.target);
    const { bed, number, ring: chosen } = target.dataset;
    if (!target.closest("#keys, #board")) return;
    if (bed) send({ kind: "dart", bed });
    else if (number) send({ kind: "dart", bed: ring + number });
    else if (target.id === "undo" || target.id === "again") send({ kind: target.id });
    else if (chosen) {
      ring = chosen === ring ? "S" : chosen;
      type(typed);
    }
    // A tapped key must lose the focus, or the next Enter would press it again.
    if (event.detail > 0) target.blur();
  });

  // Submitting the card's form starts a new leg, so any partly entered dart is discarded.
  document.addEventListener("submit", clear);

  document.addEventListener("keydown", (event) => {
    const isForAField = /** @type {HTMLElement} */ (event.target).matches("input, select, textarea");
    if (isForAField || keys.offsetParent === null || event.ctrlKey || event.metaKey || event.altKey) return;
    if (/^[sdt]$/i.test(event.key)) type(event.key.toUpperCase());
    else if (/^\d$/.test(event.key)) type((typed + event.key).slice(0, 3));
    else if (event.key === "Enter" && typed) send({ kind: "dart", bed: typedBed() });
    else if (event.key === "Backspace" && typed) type(typed.slice(0, -1));
    else if (event.key === "Backspace") send({ kind: "undo" });
    else return;
    event.preventDefault();
  });

  showRing();
}
