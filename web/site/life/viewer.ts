// The Pattern tab's buttons, keys and gestures.

import { element, onClick, onSubmit } from "../shared/dom";
import { bindField } from "../shared/fields";
import type { Spot } from "./camera";
import { listenToGestures } from "./gestures";
import { colourOfState, penState } from "./pen";
import { Player } from "./player";
import { camera, hasColour, LEAST_RULED_SIDE, layOut, previewCell } from "./screen";
import { page, patternStore, SOURCE_FIELDS } from "./state";

/** How many pixels an arrow key moves the view. */
const PAN_STEP = 60;
/** The Draw button zooms in until cells are at least this many pixels wide. */
const DRAWING_SIDE = 16;

export const player = new Player();

const stage = element("stage");
let isDrawing = false;
/** The stroke that is being drawn. It changes the pattern only when it ends, so it can still be cancelled. */
let stroke: { cells: [bigint, bigint][]; state: number } | undefined;

function move(change: () => void): void {
  change();
  if (camera.cellSide < LEAST_RULED_SIDE) setDrawing(false);
  layOut();
  player.noteCameraMove();
  player.redraw();
}

export function setDrawing(isOn: boolean): void {
  isDrawing = isOn;
  element("draw").setAttribute("aria-pressed", String(isOn));
  element("cursor").hidden = !isOn;
  stage.classList.toggle("drawing", isOn);
  if (!isOn) return;
  player.run(false);
  move(() => camera.zoom(Math.max(Math.log2(DRAWING_SIDE / camera.cellSide), 0)));
}

/** Adds every cell along a line, because a fast pointer skips cells between two events. */
function extendStroke(from: Spot, to: Spot): void {
  const count = Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) / (camera.cellSide / 2));
  // A stroke erases if it starts on a cell that already has the pen's state.
  stroke ??= { cells: [], state: hasColour(camera.cellAt(from), colourOfState(penState())) ? 0 : penState() };
  const colour = colourOfState(stroke.state);
  for (let step = 0; step <= count; step++) {
    const share = step / Math.max(count, 1);
    const cell = camera.cellAt({ x: from.x + share * (to.x - from.x), y: from.y + share * (to.y - from.y) });
    stroke.cells.push(cell);
    previewCell(cell, colour);
  }
}

function endStroke(): void {
  if (stroke && isDrawing) player.edit(stroke.cells, stroke.state);
  cancelStroke();
}

function cancelStroke(): void {
  stroke = undefined;
  player.redraw();
}

function pan(right: number, down: number): void {
  const step = isDrawing ? camera.cellSide : PAN_STEP;
  stage.focus();
  move(() => camera.pan(right * step, down * step));
}

/**
 * Returns a function that turns drawing mode off and then calls `action`. Use it for actions that advance the pattern.
 * Otherwise an accidental touch would replace the user's drawing with a later generation.
 */
function stopDrawingAnd(action: () => void): () => void {
  return () => {
    setDrawing(false);
    action();
  };
}

/** What each button does, by its id. */
const ACTIONS = {
  play: stopDrawingAnd(() => player.run(!player.isRunning)),
  step: stopDrawingAnd(() => player.step()),
  reset: () => player.reset(),
  draw: () => setDrawing(!isDrawing),
  "zoom-in": () => move(() => camera.zoom(1)),
  "zoom-out": () => move(() => camera.zoom(-1)),
  fit: () => player.fit().then(() => move(() => {})),
};

const KEYS: Record<string, () => void> = {
  " ": ACTIONS.play,
  n: ACTIONS.step,
  r: ACTIONS.reset,
  d: ACTIONS.draw,
  f: ACTIONS.fit,
  "+": ACTIONS["zoom-in"],
  "=": ACTIONS["zoom-in"],
  "-": ACTIONS["zoom-out"],
  arrowleft: () => pan(-1, 0),
  arrowright: () => pan(1, 0),
  arrowup: () => pan(0, -1),
  arrowdown: () => pan(0, 1),
  enter: () => {
    if (isDrawing) extendStroke(camera.middle, camera.middle);
    endStroke();
  },
};

function onKey(event: KeyboardEvent): void {
  const [key, target] = [event.key.toLowerCase(), event.target as HTMLElement];
  const isForTheControl = target.matches(
    key === " " || key === "enter" ? "input, select, textarea, button, a" : "input, select, textarea",
  );
  const action = KEYS[key];
  if (!action || isForTheControl || page.tab !== "viewer" || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  action();
}

export function setUpViewer(): void {
  for (const [id, action] of Object.entries(ACTIONS)) onClick(id, action);
  const target = element("target", HTMLInputElement);
  target.addEventListener("input", () => patternStore.work.set({ goTo: target.value }));
  patternStore.watch(["goTo"], () => {
    target.value = patternStore.state.goTo;
  });
  onSubmit(
    "jump",
    stopDrawingAnd(() => player.goTo(target.value.trim())),
  );
  bindField(patternStore, "speed");
  document.addEventListener("keydown", onKey);
  listenToGestures(stage, {
    drag(from, to) {
      if (isDrawing) extendStroke(from ?? to, to);
      else if (from) move(() => camera.pan(from.x - to.x, from.y - to.y));
    },
    pinch: (doublings, about, moved) =>
      move(() => {
        camera.pan(-moved.x, -moved.y);
        camera.zoom(doublings, about);
      }),
    end: endStroke,
    cancel: cancelStroke,
  });

  const measure = (): void => {
    if (stage.clientWidth === 0) return;
    camera.resize(stage.clientWidth, stage.clientHeight);
    layOut();
    player.redraw();
  };
  new ResizeObserver(measure).observe(stage);
  page.watch(() => {
    setDrawing(false);
    measure();
    player.sync();
  });
  patternStore.watch([...SOURCE_FIELDS, "generation", "camera"], () => {
    player.sync();
    if (camera.cellSide < LEAST_RULED_SIDE) setDrawing(false);
  });
}
