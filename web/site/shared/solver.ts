// Lets the page call functions in a worker, and get their results as promises.

import type { Api, Call, Fault, Reply } from "./protocol";

export interface Listeners<Progress> {
  onProgress?: (progress: Progress) => void;
  onWarnings?: (warnings: string[]) => void;
}

interface PendingCall extends Listeners<never> {
  call: Call;
  resolve: (value: never) => void;
  reject: (fault: Fault) => void;
}

/** The reasons why a call can fail although its input is good. */
export const STOPPED: Fault = { message: "Stopped." };
export const CRASHED: Fault = { message: "the solver stopped; this may need more memory than the browser allows" };
export const NOT_LOADED: Fault = { message: "the solver could not be loaded; check your connection, and reload" };

let program: Promise<[scriptUrl: string, module: WebAssembly.Module]> | undefined;

async function fetchFile(name: string): Promise<ArrayBuffer> {
  const response = await fetch(name);
  if (!response.ok) throw new Error(`${name} is missing`);
  return response.arrayBuffer();
}

/**
 * Fetches the worker's script and module once, and keeps them in memory. So every worker that this page starts is
 * of the page's own version, even if the site has been updated since.
 */
function loadProgram(): NonNullable<typeof program> {
  if (program) return program;
  program = Promise.all([
    fetchFile(WORKER_FILE).then((bytes) => URL.createObjectURL(new Blob([bytes], { type: "text/javascript" }))),
    fetchFile(MODULE_FILE).then((bytes) => WebAssembly.compile(bytes)),
  ]);
  program.catch(() => {
    program = undefined;
  });
  return program;
}

loadProgram();

/** Calls the functions of the page's `worker.ts`. The worker starts when it is first needed. */
export class Solver<A extends Api> {
  #worker: Worker | undefined;
  #pending = new Map<number, PendingCall>();
  #lastId = 0;

  call<Name extends keyof A & string, Progress = never>(
    name: Name,
    parameters: Parameters<A[Name]>,
    listeners: Listeners<Progress> = {},
  ): Promise<ReturnType<A[Name]>> {
    const call: Call = { id: ++this.#lastId, name, parameters };
    if (this.#worker) this.#worker.postMessage(call);
    else this.#start().catch(() => this.stop(NOT_LOADED));
    return new Promise((resolve, reject) => this.#pending.set(call.id, { call, resolve, reject, ...listeners }));
  }

  /** Rejects every pending call. A busy worker reads no messages, so the only way to stop it is to terminate it. */
  stop(fault = STOPPED): void {
    this.#worker?.terminate();
    this.#worker = undefined;
    for (const { reject } of this.#pending.values()) reject(fault);
    this.#pending.clear();
  }

  stopIfBusy(): void {
    if (this.#pending.size > 0) this.stop();
  }

  async #start(): Promise<void> {
    const [scriptUrl, module] = await loadProgram();
    if (this.#worker) return;
    const worker = new Worker(scriptUrl);
    this.#worker = worker;
    worker.onmessage = (event: MessageEvent<Reply>) => worker === this.#worker && this.#receive(event.data);
    worker.onerror = () => worker === this.#worker && this.stop(NOT_LOADED);
    worker.postMessage(module);
    for (const { call } of this.#pending.values()) worker.postMessage(call);
  }

  #receive(reply: Reply): void {
    if (reply.kind === "crash") {
      this.stop(CRASHED);
      return;
    }
    const pending = this.#pending.get(reply.id);
    if (reply.kind !== "progress") this.#pending.delete(reply.id);
    if (reply.kind === "progress") pending?.onProgress?.(reply.value as never);
    else if (reply.kind === "fault") pending?.reject(reply.fault);
    else {
      pending?.onWarnings?.(reply.warnings);
      pending?.resolve(reply.value as never);
    }
  }
}
