// Turns pointer events into gestures. One pointer drags, and two pointers pinch.

import type { Spot } from "./camera";

export interface Gestures {
  /** Called when a single pointer is pressed or dragged. `from` is undefined for the initial press. */
  drag(from: Spot | undefined, to: Spot): void;
  pinch(doublings: number, about: Spot, moved: Spot): void;
  /** The single pointer has been lifted. */
  end(): void;
  /** The drag must be discarded, because a second finger has touched the screen or the browser has cancelled it. */
  cancel(): void;
}

const distance = (one: Spot, other: Spot): number => Math.max(Math.hypot(one.x - other.x, one.y - other.y), 1);

export function listenToGestures(stage: HTMLElement, gestures: Gestures): void {
  const pointers = new Map<number, Spot>();
  const spotOf = (event: MouseEvent): Spot => ({ x: event.offsetX, y: event.offsetY });
  let hasPinched = false;

  stage.addEventListener("pointerdown", (event) => {
    stage.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, spotOf(event));
    hasPinched = pointers.size > 1;
    if (hasPinched) gestures.cancel();
    else gestures.drag(undefined, spotOf(event));
  });
  stage.addEventListener("pointermove", (event) => {
    const [from, to] = [pointers.get(event.pointerId), spotOf(event)];
    if (!from) return;
    pointers.set(event.pointerId, to);
    const other = [...pointers.values()].find((spot) => spot !== to);
    if (other) {
      const between = { x: (to.x + other.x) / 2, y: (to.y + other.y) / 2 };
      const moved = { x: (to.x - from.x) / 2, y: (to.y - from.y) / 2 };
      gestures.pinch(Math.log2(distance(to, other) / distance(from, other)), between, moved);
    } else if (!hasPinched) gestures.drag(from, to);
  });
  for (const type of ["pointerup", "pointercancel"] as const) {
    stage.addEventListener(type, (event) => {
      if (!pointers.delete(event.pointerId) || hasPinched) return;
      if (type === "pointerup") gestures.end();
      else gestures.cancel();
    });
  }
  const scroll = (event: WheelEvent): void => {
    event.preventDefault();
    const notches = event.deltaY / (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 100 : 3);
    // A pinch on a touchpad arrives as small wheel events with Ctrl held.
    gestures.pinch(-notches * (event.ctrlKey ? 1.5 : 0.5), spotOf(event), { x: 0, y: 0 });
  };
  stage.addEventListener("wheel", scroll, { passive: false });
}
