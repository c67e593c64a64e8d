// Shows how a job is going: its progress and a Stop button while it runs, and then its warnings or its error.

import { button, element, fill, make } from "./dom";
import { sentence } from "./format";
import type { Fault } from "./protocol";
import { type Listeners, STOPPED } from "./solver";

const MOST_WARNINGS = 5;

export class Status {
  readonly #line: HTMLElement;
  readonly #label = make("span", "");
  #bar = make("progress", "");
  #latest: object | undefined;
  #running: Promise<unknown> | undefined;

  /** The Stop button calls `stop`. */
  constructor(
    id: string,
    private readonly stop: () => void,
  ) {
    this.#line = element(id);
  }

  /**
   * Runs `job` and returns its result. Returns undefined if the job fails or is stopped, or if `run` or `clear` is
   * called before it ends. Jobs run one at a time. A waiting job is skipped if a newer job arrives.
   */
  async run<T>(label: string, job: (listeners: Listeners<never>) => Promise<T>): Promise<T | undefined> {
    const ticket = {};
    const warnings: string[] = [];
    this.#latest = ticket;
    this.#bar = make("progress", "");
    this.#bar.setAttribute("aria-label", label);
    this.#label.textContent = label;
    fill(this.#line, make("div", "busy", this.#bar, this.#label, button("Stop", this.#onStop)));
    try {
      await this.#running;
      if (this.#latest !== ticket) return undefined;
      const running = job({ onWarnings: (more) => warnings.push(...more) });
      this.#running = running.catch(() => {});
      const result = await running;
      if (this.#latest !== ticket) return undefined;
      const shown = [...new Set(warnings)].slice(0, MOST_WARNINGS);
      fill(this.#line, ...shown.map((warning) => make("p", "warning", sentence(warning))));
      return result;
    } catch (fault) {
      if (this.#latest === ticket) this.fail(fault as Fault);
      return undefined;
    }
  }

  /** Changes the running job's label. `share` is the part of the job that is done, from 0 to 1. */
  update(label: string, share?: number): void {
    this.#label.textContent = label;
    if (share !== undefined) this.#bar.value = share;
  }

  fail(fault: Fault): void {
    const { message, excerpt, help } = fault;
    const shown = make(
      "div",
      "fault",
      make("p", "", sentence(message)),
      excerpt && make("pre", "", excerpt),
      help && make("p", "", sentence(help)),
    );
    shown.setAttribute("role", "alert");
    fill(this.#line, fault === STOPPED ? make("p", "muted", message) : shown);
  }

  /** Scrolls to the message, if there is one and it is off the screen. */
  reveal(): void {
    this.#line.querySelector(".fault, .warning")?.scrollIntoView({ block: "nearest" });
  }

  clear(): void {
    this.#latest = undefined;
    fill(this.#line);
  }

  readonly #onStop = (): void => {
    this.#latest = undefined;
    this.fail(STOPPED);
    this.stop();
  };
}
