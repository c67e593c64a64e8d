// Connects a text area to a store. Every keystroke is saved at once.
//
// A text area turns each CR LF into LF. But the stored text must keep its original line ends, because the course's
// checker compares bytes. So this module repeats each edit on the stored text, instead of copying the text area's
// value.

import { whole } from "./format";
import type { Store } from "./store";
import type { Values } from "./work";

/** A text with more characters than this would make the text area slow. The text area then shows only its length. */
export const LONGEST_SHOWN = 50_000;

interface Options<State> {
  /** Gets the text from the store's state. */
  read: (state: State) => string;
  /** Returns the fields to save after the user has edited the text. */
  write: (text: string) => Partial<State>;
  /** A placeholder to use in place of the usual one, if any. */
  placeholder?: (state: State) => string | false;
}

const withLineFeeds = (text: string): string => text.replace(/\r\n?/g, "\n");

/** Converts an index in the text area to an index in `stored`, where a line end may be two characters (CR LF). */
function storedIndex(stored: string, index: number): number {
  let at = 0;
  for (let seen = 0; seen < index; seen++) at += stored.startsWith("\r\n", at) ? 2 : 1;
  return at;
}

/**
 * Returns `stored` with the user's latest edit applied. `shown` is the text area's value after that edit. `inserted`
 * is the typed or pasted text with its original line ends, and it ends at index `caret` of `shown`.
 */
function applyEdit(stored: string, shown: string, inserted: string, caret: number): string {
  const before = withLineFeeds(stored);
  const insertedAt = caret - withLineFeeds(inserted).length;
  const isKnown = inserted !== "" && shown.slice(insertedAt, caret) === withLineFeeds(inserted);
  // Find how many characters are unchanged at the start and at the end.
  const shorter = Math.min(before.length, shown.length);
  let [head, tail] = [0, 0];
  while (head < shorter && (!isKnown || head < insertedAt) && before[head] === shown[head]) head++;
  const longestTail = Math.min(shorter - head, isKnown ? shown.length - caret : shorter);
  while (tail < longestTail && before.at(-1 - tail) === shown.at(-1 - tail)) tail++;
  const end = shown.length - tail;
  const middle = isKnown ? shown.slice(head, insertedAt) + inserted + shown.slice(caret, end) : shown.slice(head, end);
  return stored.slice(0, storedIndex(stored, head)) + middle + stored.slice(storedIndex(stored, before.length - tail));
}

export function bindTextBox<State extends Values>(
  box: HTMLTextAreaElement,
  store: Store<State>,
  { read, write, placeholder }: Options<State>,
): void {
  const usualPlaceholder = box.placeholder;
  const editableText = (): string => (read(store.state).length > LONGEST_SHOWN ? "" : read(store.state));
  /** The stored text when the box was last updated. */
  let lastRead: string | undefined;
  let inserted = "";
  /** Whether the next edit belongs to the same undo step as the last one. */
  let continuesStep = false;

  const show = (): void => {
    const { length } = read(store.state);
    const tooLong = `This text has ${whole(length)} characters, which is too many to show. All of it is used.`;
    box.placeholder = placeholder?.(store.state) || (length > LONGEST_SHOWN ? tooLong : usualPlaceholder);
    if (lastRead === read(store.state) && length <= LONGEST_SHOWN) return;
    lastRead = read(store.state);
    const text = withLineFeeds(editableText());
    if (box.value === text) return;
    box.value = text;
    continuesStep = false;
  };
  store.onChange(show);
  show();

  box.addEventListener("focus", () => {
    continuesStep = false;
  });
  box.addEventListener("paste", (event) => {
    inserted = event.clipboardData?.getData("text") ?? "";
  });
  box.addEventListener("drop", (event) => {
    inserted = event.dataTransfer?.getData("text") ?? "";
  });
  box.addEventListener("beforeinput", ({ inputType, data }) => {
    const isPasted = inputType.startsWith("insertFrom");
    if (!isPasted || inserted === "") inserted = data ?? "";
    if (isPasted || box.selectionStart !== box.selectionEnd) continuesStep = false;
  });
  box.addEventListener("input", () => {
    const changes = write(applyEdit(editableText(), box.value, inserted, box.selectionEnd));
    const isSameStep = continuesStep && store.work.nextLabel("undo") === "typing";
    [inserted, continuesStep] = ["", true];
    if (isSameStep) store.work.set(changes);
    else store.work.change("typing", changes);
    show();
  });
}
