// One piece of saved work, such as a leg of darts or a census, with its undo history.
//
// The master copy is in the browser's storage. Every write first reads that copy, and then changes only the given
// fields. So a browser tab that has been open for a long time cannot save old values over newer ones.

import { saveNow } from "./autosave";
import { hideUndoNotice, notify } from "./notice";
import { attempt, type LongText, readItem, readLongText, writeItem, writeLongText } from "./storage";

export type Value = string | number | boolean;
export type Values = Record<string, Value>;

type StoredFields = Record<string, Value | LongText>;

/** One entry of the history: the name of an action, and the values that it replaced. */
interface Step {
  label: string;
  fields: StoredFields;
}

interface Saved {
  version: number;
  /** Goes up by one with each write. */
  revision: number;
  /** Whether the user has changed anything. */
  isEdited: boolean;
  /** A field that is missing has its default value. */
  fields: StoredFields;
  undo: Step[];
  redo: Step[];
}

const VERSION = 2;
const MOST_STEPS = 100;
/** The oldest steps are dropped when the history holds more characters than this. */
const MOST_HISTORY_LENGTH = 100_000_000;
/**
 * Texts with more characters than these limits are moved to IndexedDB. The undo history has a lower limit, because it
 * holds many texts.
 */
const LONGEST_IN_FIELDS = 100_000;
const LONGEST_IN_HISTORY = 1000;

const isLongText = (value: Value | LongText | undefined): value is LongText =>
  typeof value === "object" && value !== null;

function parse(text: string | undefined): Saved | undefined {
  const saved: Saved | undefined = attempt(() => JSON.parse(text ?? ""));
  const isWhole = saved?.version === VERSION && saved.fields && Array.isArray(saved.undo) && Array.isArray(saved.redo);
  return isWhole ? saved : undefined;
}

/** Whether the user has changed the work that is saved under `key`. */
export function isEdited(key: string): boolean {
  return parse(readItem(key))?.isEdited ?? false;
}

function newestSteps(steps: Step[]): Step[] {
  let length = 0;
  const lastTooOld = steps.findLastIndex(({ fields }, index) => {
    for (const value of Object.values(fields)) length += isLongText(value) ? value.length : String(value).length;
    return index < steps.length - 1 && (length > MOST_HISTORY_LENGTH || index < steps.length - MOST_STEPS);
  });
  return steps.slice(lastTooOld + 1);
}

export class Work<State extends Values> {
  #saved: Saved = { version: VERSION, revision: 0, isEdited: false, fields: {}, undo: [], redo: [] };
  #state: State;
  /** The text in storage when this tab last read or wrote it. */
  #lastSeen: string | undefined;
  #wasLastWriteByUser = false;
  #isStored = true;
  #isFromNewerVersion = false;
  /** The long texts that the fields refer to, by id. */
  #longTexts = new Map<string, string>();
  #moving: Promise<void> | undefined;

  /** The new object starts with the default values. Call `refresh` to load what is saved under `key`. */
  constructor(
    readonly key: string,
    private readonly defaults: State,
    private readonly onChange: () => void,
  ) {
    this.#state = defaults;
  }

  get state(): Readonly<State> {
    return this.#state;
  }

  get isEdited(): boolean {
    return this.#saved.isEdited;
  }

  /** Returns the name of the next action to undo or redo, if there is one. */
  nextLabel(direction: "undo" | "redo"): string | undefined {
    return this.#saved[direction].at(-1)?.label;
  }

  /** Reads what other browser tabs have saved. */
  async refresh(): Promise<void> {
    await this.#write(false, () => undefined);
  }

  /** Saves a change by the user that replaces no work, such as a setting. It adds no step to the history. */
  set(changes: Partial<State>): Promise<boolean> {
    return this.#write(true, () => this.#withFields(changes));
  }

  /**
   * Saves a change by the user, and adds an undo step. Undo restores only the fields in `changes`, so also include any
   * fields that depend on them. Nothing is saved if a field in `basis` no longer has the given value.
   */
  change(label: string, changes: Partial<State>, basis: Partial<State> = {}): Promise<boolean> {
    saveNow();
    return this.#write(true, () => {
      const next = this.#holds(basis) ? this.#withFields(changes) : undefined;
      return next && { ...next, undo: newestSteps([...next.undo, this.#step(label, changes)]), redo: [] };
    });
  }

  /**
   * Saves a result that the page has computed. `basis` has the values that the result was computed from.
   * If any of them has changed since, in this browser tab or another, nothing is saved.
   */
  update(basis: Partial<State>, changes: Partial<State>): Promise<boolean> {
    return this.#write(false, () => (this.#holds(basis) ? this.#withFields(changes) : undefined));
  }

  /** Moves one step back or forward in the history. Returns false if there is no such step. */
  travel(direction: "undo" | "redo"): Promise<boolean> {
    saveNow();
    const opposite = direction === "undo" ? "redo" : "undo";
    return this.#write(true, () => {
      const { fields, [direction]: steps, [opposite]: otherSteps } = this.#saved;
      const step = steps.at(-1);
      if (!step) return undefined;
      return {
        ...this.#saved,
        fields: { ...fields, ...step.fields },
        [direction]: steps.slice(0, -1),
        [opposite]: [...otherSteps, this.#step(step.label, step.fields)],
      };
    });
  }

  /** Replaces all the fields. Returns whether they are now safe in storage. */
  async fill(fields: Partial<State>, isEdited: boolean): Promise<boolean> {
    await this.#write(false, () => ({ ...this.#saved, isEdited, fields: fields as StoredFields }));
    if (!this.#isStored) await this.#moving;
    return this.#isStored;
  }

  markEdited(isEdited: boolean): void {
    this.#write(false, () => ({ ...this.#saved, isEdited }));
  }

  #holds(values: Partial<State>): boolean {
    return Object.entries(values).every(([name, value]) => this.#state[name] === value);
  }

  /** Returns a copy of the saved work with `changes` applied, or undefined if no field would change. */
  #withFields(changes: Partial<State>): Saved | undefined {
    const changed = Object.entries(changes).filter(([name, value]) => this.#state[name] !== value);
    if (changed.length === 0) return undefined;
    return { ...this.#saved, fields: { ...this.#saved.fields, ...Object.fromEntries(changed) } };
  }

  /** Returns an undo step that records the current values of some fields. The keys of `named` say which fields. */
  #step(label: string, named: object): Step {
    const values = Object.keys(named).map((name) => [name, this.#saved.fields[name] ?? this.defaults[name]]);
    return { label, fields: Object.fromEntries(values) };
  }

  /**
   * Loads the stored copy, calls `makeNext`, and saves its result unless that is undefined. These steps run
   * synchronously, except when a long text must first be read from IndexedDB.
   */
  async #write(isByUser: boolean, makeNext: () => Saved | undefined): Promise<boolean> {
    for (;;) {
      let missing = this.#takeStoredCopy();
      if (missing.length === 0) {
        const next = makeNext();
        if (!next) return false;
        missing = this.#missingTexts(next);
        if (missing.length === 0) {
          if (isByUser) hideUndoNotice();
          this.#store({ ...next, isEdited: next.isEdited || isByUser }, isByUser);
          return true;
        }
      }
      const texts = await Promise.all(missing.map(readLongText));
      if (texts.includes(undefined)) notify("The browser has deleted a large part of your saved work.");
      for (const [index, { id }] of missing.entries()) this.#longTexts.set(id, texts[index] ?? "");
    }
  }

  /**
   * Loads the copy in storage if it has changed. If that copy refers to texts that are not read from IndexedDB yet,
   * nothing is loaded, and the references to those texts are returned.
   */
  #takeStoredCopy(): LongText[] {
    const text = readItem(this.key);
    if (text === undefined || text === this.#lastSeen) return [];
    const stored = parse(text);
    const missing = stored ? this.#missingTexts(stored) : [];
    if (missing.length > 0) return missing;
    this.#lastSeen = text;
    if (!stored) this.#protectUnreadable(text);
    // Two browser tabs wrote at the same time, and the other tab overwrote the user's last action here. (The stored
    // revision is not newer than ours.) Save that action again.
    else if (stored.revision <= this.#saved.revision && this.#wasLastWriteByUser) this.#store(this.#saved, false);
    else {
      this.#wasLastWriteByUser = false;
      this.#show(stored);
    }
    return [];
  }

  #protectUnreadable(text: string): void {
    this.#isFromNewerVersion = attempt(() => JSON.parse(text).version > VERSION) ?? false;
    if (this.#isFromNewerVersion) {
      notify("Your work was saved by a newer version of Parlor. Reload the page. Until then, nothing is saved.");
    } else if (writeItem(`damaged ${this.key}`, text)) {
      localStorage.removeItem(this.key);
      notify("Your saved work is damaged and cannot be opened.");
    }
  }

  #missingTexts({ fields }: Saved): LongText[] {
    return Object.values(fields)
      .filter(isLongText)
      .filter(({ id }) => !this.#longTexts.has(id));
  }

  #store(next: Saved, isByUser: boolean): void {
    const saved = { ...next, revision: this.#saved.revision + 1 };
    const text = JSON.stringify(saved);
    this.#isStored = !this.#isFromNewerVersion && writeItem(this.key, text);
    if (this.#isStored) this.#lastSeen = text;
    this.#wasLastWriteByUser = isByUser;
    this.#show(saved);
    this.#moving ??= this.#moveLongTexts().finally(() => {
      this.#moving = undefined;
      if (this.#isStored || this.#isFromNewerVersion) return;
      notify("This browser is not saving your work, because its storage is full or turned off.", { once: true });
    });
  }

  #show(saved: Saved): void {
    const used = new Map<string, string>();
    const values = Object.entries(this.defaults).map(([name, fallback]) => {
      const stored = saved.fields[name];
      const value = isLongText(stored) ? this.#longTexts.get(stored.id) : stored;
      if (isLongText(stored)) used.set(stored.id, String(value));
      return [name, typeof value === typeof fallback ? value : fallback];
    });
    [this.#saved, this.#state, this.#longTexts] = [saved, Object.fromEntries(values), used];
    this.onChange();
  }

  #findTextToMove(): string | undefined {
    const find = (fields: StoredFields, limit: number): string[] =>
      Object.values(fields).filter((value): value is string => typeof value === "string" && value.length > limit);
    const { fields, undo, redo } = this.#saved;
    const inHistory = [...undo, ...redo].flatMap((step) => find(step.fields, LONGEST_IN_HISTORY));
    return find(fields, LONGEST_IN_FIELDS)[0] ?? inHistory[0];
  }

  async #moveLongTexts(): Promise<void> {
    for (let text = this.#findTextToMove(); text !== undefined; text = this.#findTextToMove()) {
      const reference = await writeLongText(text).catch(() => undefined);
      if (!reference) return;
      const replaceIn = (fields: StoredFields): StoredFields =>
        Object.fromEntries(Object.entries(fields).map(([name, value]) => [name, value === text ? reference : value]));
      const replaceInStep = (step: Step): Step => ({ ...step, fields: replaceIn(step.fields) });
      this.#longTexts.set(reference.id, text);
      await this.#write(false, () => {
        const { fields, undo, redo } = this.#saved;
        const history = { undo: undo.map(replaceInStep), redo: redo.map(replaceInStep) };
        return { ...this.#saved, fields: replaceIn(fields), ...history };
      });
    }
  }
}
