// Runs the pattern. The worker holds the simulation, and the page asks it for one picture at a time.
//
// The store says which pattern to show, at which generation and from which view. `sync` makes the screen follow the
// store. When the user runs the pattern or moves the view, `#save` writes the new position back.

import type { Cell, Extent, RunReport } from "parlor/life";
import { autosave, saveNow } from "../shared/autosave";
import { element, onThemeChange } from "../shared/dom";
import { whole } from "../shared/format";
import type { Fault } from "../shared/protocol";
import { CRASHED, Solver } from "../shared/solver";
import { Status } from "../shared/status";
import { pick } from "../shared/store";
import type { Work } from "../shared/work";
import { ink } from "./ink";
import { showStates } from "./pen";
import { camera, clearScreen, showCells, showEdge } from "./screen";
import { type PatternState, page, patternStore, SOURCE_FIELDS } from "./state";
import type { Api, Source } from "./worker";

const FRAMES_A_SECOND = 60;
/** The worker advances the pattern for this many seconds at a time, so that it can answer other calls in between. */
const SLICE = 0.1;
const LONGEST_SLICE = 3.2;
const POSITION_FIELDS = ["generation", "camera"] as const;

type Position = Pick<PatternState, "generation" | "camera">;

/** The pattern that the worker has been asked to open. */
interface Opened {
  work: Work<PatternState>;
  source: Source;
  /** The pattern's first generation. */
  start?: string;
  /** The rectangle around the cells in the first generation. */
  startExtent?: Extent | null;
  /** Whether the worker has been asked to advance the pattern at all. */
  hasAdvanced?: boolean;
  /** The simulation's latest report, which includes its generation. It is undefined until the pattern has been read. */
  report?: RunReport;
  /**
   * The generation and view that the player last read from the store or wrote to the store. While this field is
   * undefined, the player does not save its position.
   */
  saved?: Position | undefined;
}

export const solver = new Solver<Api>();

const isSame = <T extends object>(one: T, other: T): boolean =>
  Object.entries(one).every(([name, value]) => other[name as keyof T] === value);

export class Player {
  readonly status = new Status("status", () => this.#stop());
  /** Called when a pattern has been read, or could not be. */
  onOpen = (): void => {};
  #opened: Opened | undefined;
  #opening: Promise<void> | undefined;
  /** Identifies the jump to a generation that is in progress, if any. Assigning another value cancels the jump. */
  #jump: object | undefined;
  /** The value that `#jump` had for the most recent jump. Unlike `#jump`, it is not cleared when the jump stops. */
  #latestSeek: object | undefined;
  #isRunning = false;
  #needsFrame = false;
  #isFrameRequested = false;
  #hasCameraMoved = false;
  #steps = 0;
  #lastStep = 0;
  #ink = ink();
  readonly #saveSoon = autosave(() => this.#save());

  constructor() {
    onThemeChange(() => {
      this.#ink = ink();
      this.redraw();
    });
  }

  get isRunning(): boolean {
    return this.#isRunning;
  }

  /** The rule that the open pattern runs under. */
  get rule(): string | undefined {
    return this.#opened?.report?.rule;
  }

  /** Makes the screen show what the store holds. */
  sync(): void {
    const { work, state } = patternStore;
    const opened = this.#opened;
    const isOpen = opened?.work === work && isSame(opened.source, state);
    if (page.tab !== "viewer") {
      // The user has left the Pattern tab. If a jump is in progress, keep its target in the store instead of saving the
      // current generation. The jump then resumes when the user returns.
      if (opened && this.#jump) opened.saved = undefined;
      this.run(false);
    } else if (!isOpen) this.#opening = this.#open(work);
    else if (opened.report && !(opened.saved && isSame(opened.saved, state))) this.#seek(opened);
  }

  run(isRunning: boolean): void {
    this.#jump = undefined;
    this.#isRunning = isRunning;
    element("play").textContent = isRunning ? "Pause" : "Run";
    this.redraw();
  }

  async step(): Promise<void> {
    await this.#opening;
    this.#steps += 1;
    this.run(false);
  }

  /** Goes back to the first generation. The view changes only if the pattern would otherwise not be visible. */
  async reset(): Promise<void> {
    const opened = this.#opened;
    if (!opened?.report) return;
    saveNow();
    this.run(false);
    const view = camera.shows(opened.startExtent ?? null) ? opened.work.state.camera : "";
    await this.#moveTo(opened, "Reset", { generation: "", camera: view });
  }

  async goTo(generation: string): Promise<void> {
    await this.#opening;
    const opened = this.#opened;
    if (!opened?.report) return;
    saveNow();
    this.run(false);
    opened.hasAdvanced = true;
    // With almost no time to run, this call only checks that the pattern can go to that generation.
    const isValid = await this.status.run("Jumping", () => solver.call("advanceTo", [generation, 0.001]));
    if (isValid) await this.#moveTo(opened, "the jump", { generation, camera: "" });
  }

  /** Gives `state` to `cells`. The result becomes the starting pattern, which the Reset button restores. */
  async edit(cells: Cell[], state: number): Promise<void> {
    await this.#opening;
    const opened = this.#opened;
    if (!opened?.report) return;
    saveNow();
    this.run(false);
    try {
      const { pattern, report, extent } = await solver.call("edit", [cells, state]);
      if (opened !== this.#opened) return;
      const [source, saved] = [
        { pattern, random: "", rule: "" },
        { generation: "", camera: String(camera) },
      ];
      Object.assign(opened, { source, saved, report, start: report.generation, startExtent: extent });
      await opened.work.change("drawing", { ...source, ...saved, identified: false });
    } catch (fault) {
      this.#fail(fault as Fault);
    }
    this.redraw();
  }

  async fit(): Promise<void> {
    const opened = this.#opened;
    if (!opened?.report) return;
    const extent = await solver.call("extent", []).catch(() => undefined);
    if (opened !== this.#opened || extent === undefined) return;
    camera.fit(extent);
    this.redraw();
  }

  /** Call this when the user moves the view. */
  noteCameraMove(): void {
    this.#hasCameraMoved = true;
    this.#saveSoon();
  }

  redraw(): void {
    this.#needsFrame = true;
    if (this.#isFrameRequested || !this.#opened?.report) return;
    this.#isFrameRequested = true;
    requestAnimationFrame((now) => this.#drawFrame(now));
  }

  #stop(): void {
    // A jump consists of many short calls to the worker, so it is enough to make no more calls. Reading a pattern is
    // one long call, which can only be stopped by terminating the worker.
    if (this.#opened?.report) this.run(false);
    else solver.stop();
  }

  #fail(fault: Fault): void {
    if (fault === CRASHED) this.#opened = undefined;
    this.status.fail(fault);
    this.run(false);
  }

  async #open(work: Work<PatternState>): Promise<void> {
    const opened: Opened = { work, source: pick(work.state, SOURCE_FIELDS) };
    [this.#opened, this.#steps] = [opened, 0];
    this.run(false);
    clearScreen();
    const result = await this.status.run("Reading the pattern", (listeners) =>
      solver.call("open", [opened.source], listeners),
    );
    if (opened !== this.#opened) return;
    if (result) {
      Object.assign(opened, { start: result.report.generation, startExtent: result.extent, report: result.report });
      showEdge(result.grid);
      showStates(result.colours);
      // The user may have pressed Run while the pattern was being read.
      if (page.tab === "viewer") this.#seek(opened, this.#isRunning);
    }
    this.onOpen();
  }

  async #moveTo(opened: Opened, label: string, position: Position): Promise<void> {
    opened.saved = undefined;
    await opened.work.change(label, position);
    this.sync();
  }

  /** Goes to the generation and the view that the store holds. */
  async #seek(opened: Opened, thenRuns = false): Promise<void> {
    const saved = pick(opened.work.state, POSITION_FIELDS);
    const [jump, target] = [{}, saved.generation || opened.start || "0"];
    const hasView = camera.restore(saved.camera);
    this.run(false);
    [opened.saved, this.#jump, this.#latestSeek, this.#hasCameraMoved] = [saved, jump, jump, false];
    // A newly opened pattern is already at its first generation, so it needs no jump. A jump would also clear the
    // warnings from reading the pattern.
    const isThere = target === opened.start && !opened.hasAdvanced;
    if (!isThere) await this.status.run("Jumping", () => this.#jumpTo(opened, target, jump));
    if (!hasView && this.#latestSeek === jump && !this.#hasCameraMoved) await this.fit();
    if (this.#jump === jump) this.run(thenRuns);
  }

  /** Advances to generation `target` in short calls to the worker, so the user can watch the progress and stop it. */
  async #jumpTo(opened: Opened, target: string, jump: object): Promise<void> {
    for (let slice = SLICE; this.#jump === jump; ) {
      const before = opened.report?.generation;
      opened.hasAdvanced = true;
      opened.report = await solver.call("advanceTo", [target, slice]);
      if (opened.report.complete) return;
      // If there was no progress, one HashLife step needs more time than `slice` allows. Double the time limit.
      if (opened.report.generation === before) slice = Math.min(2 * slice, LONGEST_SLICE);
      this.status.update(`Generation ${whole(opened.report.generation)}`);
      this.redraw();
    }
  }

  #save(): void {
    const opened = this.#opened;
    if (!opened?.report || !opened.saved || this.#jump) return;
    const generation = opened.report.generation === opened.start ? "" : opened.report.generation;
    if (generation === opened.saved.generation && !this.#hasCameraMoved) return;
    const basis = { ...opened.source, ...opened.saved };
    [opened.saved, this.#hasCameraMoved] = [{ generation, camera: String(camera) }, false];
    opened.work.update(basis, opened.saved);
  }

  /** Returns the number of generations to advance in this frame. */
  #stride(now: number): number {
    const { speed } = patternStore.state;
    const steps = this.#steps;
    this.#steps = 0;
    if (!this.#isRunning) return steps;
    if (speed >= FRAMES_A_SECOND) return Math.round(speed / FRAMES_A_SECOND);
    if (now - this.#lastStep < 1000 / speed - 1000 / (2 * FRAMES_A_SECOND)) return 0;
    this.#lastStep = now;
    return 1;
  }

  async #drawFrame(now: number): Promise<void> {
    const [stride, opened, { region }] = [this.#stride(now), this.#opened, camera];
    if (opened?.report && (stride > 0 || this.#needsFrame)) {
      this.#needsFrame = false;
      opened.hasAdvanced ||= stride > 0;
      try {
        const { report, pixels } = await solver.call("frame", [stride, SLICE, region, this.#ink]);
        opened.report = report;
        if (opened === this.#opened) showCells(region, pixels, report);
      } catch (fault) {
        this.#fail(fault as Fault);
        this.#needsFrame = false;
      }
    }
    this.#isFrameRequested = Boolean(this.#opened?.report) && (this.#isRunning || this.#needsFrame);
    if (this.#isFrameRequested) requestAnimationFrame((next) => this.#drawFrame(next));
    this.#saveSoon();
  }
}
