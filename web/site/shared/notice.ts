// A message that appears at the top of the page for a few seconds.

import { button, element, fill, make } from "./dom";

const SHOWN_MS = 8000;

interface Options {
  /** Do not show this text if it has been shown before. */
  once?: boolean;
  /** If this function is given, the notice has a "Take back" button that calls it. */
  undo?: () => void;
}

const notice = element("notice");
const shownBefore = new Set<string>();
let timer: ReturnType<typeof setTimeout> | undefined;

function hide(): void {
  notice.hidden = true;
  fill(notice);
}

export function notify(text: string, { once, undo }: Options = {}): void {
  if (once && shownBefore.has(text)) return;
  if (once) shownBefore.add(text);
  const undoAndHide = (): void => {
    hide();
    undo?.();
  };
  fill(notice, make("span", "", text), undo && button("Take back", undoAndHide));
  notice.hidden = false;
  clearTimeout(timer);
  timer = setTimeout(hide, SHOWN_MS);
}

/**
 * Hides the current notice if it has a "Take back" button. Call this after each new action, because the button would
 * then undo the wrong action.
 */
export function hideUndoNotice(): void {
  if (notice.querySelector("button")) hide();
}

/** Copies `text`, and shows the message `done` or `failed`. */
export async function copy(text: string, done = "Copied.", failed = "Select the text to copy it."): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    notify(done);
  } catch {
    notify(failed);
  }
}
