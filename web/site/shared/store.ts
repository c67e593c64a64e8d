// Holds the data ("work") that one part of a page shows. This is either the user's own data, or a separate copy of the
// data from an opened link.

import type { Fields } from "./link";
import { type Value, type Values, Work } from "./work";

export class Store<State extends Values> {
  readonly own: Work<State>;
  #shown: Work<State>;
  #listeners: (() => void)[] = [];

  /** Links leave out the fields that have their default value, so a default must never change. */
  constructor(
    name: string,
    readonly defaults: State,
  ) {
    this.own = this.openWork(`parlor ${name}`);
    this.#shown = this.own;
  }

  /**
   * The work that is on the screen. A slow job should read this property once, at its start. Then the job's
   * result is saved to the right work, even if the user has opened or closed a link in the meantime.
   */
  get work(): Work<State> {
    return this.#shown;
  }

  get state(): Readonly<State> {
    return this.#shown.state;
  }

  openWork(key: string): Work<State> {
    return new Work(key, this.defaults, () => this.tellListeners());
  }

  show(work: Work<State>): void {
    this.#shown = work;
    this.tellListeners();
  }

  /** Calls `listener` after every change. */
  onChange(listener: () => void): void {
    this.#listeners.push(listener);
  }

  /**
   * Calls `listener` now, and whenever a field in `names` changes. Also calls it when the store switches between the
   * user's own work and a link's work.
   */
  watch(names: readonly (keyof State)[], listener: () => void): void {
    this.watchValues(() => names.map((name) => this.state[name]), listener);
  }

  /**
   * Like `watch`, but it watches the values that `read` returns. If `read` uses data from outside this store, call
   * `tellListeners` when that data changes.
   */
  watchValues(read: () => unknown[], listener: () => void): void {
    let seen: unknown[] = [];
    const callIfChanged = (): void => {
      const now = [this.#shown, ...read()];
      if (now.every((value, index) => value === seen[index])) return;
      seen = now;
      listener();
    };
    this.onChange(callIfChanged);
    callIfChanged();
  }

  /** Converts a link's text fields to this store's types. It skips unknown fields, and throws on a bad number. */
  parse(fields: Fields): Partial<State> {
    const read = ([name, fallback]: [string, Value]): [string, Value][] => {
      const text = fields[name];
      if (typeof text !== "string") return [];
      if (typeof fallback !== "number") return [[name, typeof fallback === "boolean" ? text === "true" : text]];
      if (!Number.isFinite(Number(text))) throw new Error(`its “${name}” is not a number`);
      return [[name, Number(text)]];
    };
    return Object.fromEntries(Object.entries(this.defaults).flatMap(read)) as Partial<State>;
  }

  tellListeners(): void {
    for (const listener of this.#listeners) listener();
  }
}

export function pick<State, Name extends keyof State>(state: State, names: readonly Name[]): Pick<State, Name> {
  return Object.fromEntries(names.map((name) => [name, state[name]])) as Pick<State, Name>;
}
