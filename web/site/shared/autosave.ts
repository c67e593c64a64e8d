// Some values change many times a second, such as the generation of a running pattern. They are saved at intervals,
// and also just before anything that needs the saved state to be complete.

const INTERVAL_MS = 500;

const waiting = new Set<() => void>();

/**
 * Returns a function that schedules a call to `save`. Call that function after each change. The timer calls `save` at
 * most twice a second.
 */
export function autosave(save: () => void): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const saveIfWaiting = (): void => {
    timer = undefined;
    if (!waiting.delete(save)) return;
    timer = setTimeout(saveIfWaiting, INTERVAL_MS);
    save();
  };
  return () => {
    waiting.add(save);
    if (timer === undefined) saveIfWaiting();
  };
}

/** Runs all scheduled saves immediately. */
export function saveNow(): void {
  for (const save of waiting) {
    waiting.delete(save);
    save();
  }
}

addEventListener("pagehide", saveNow);
// A phone may discard a hidden page without sending `pagehide`.
document.addEventListener("visibilitychange", saveNow);
