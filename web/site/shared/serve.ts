// Runs inside a worker. It receives calls from the page, runs one at a time, and sends back the results.

import { initSync } from "parlor-glue";
import type { Api, Call, Fault, Reply } from "./protocol";

let current = { id: 0, warnings: [] as string[], transfer: [] as Transferable[] };

function send(reply: Reply, transfer: Transferable[] = []): void {
  postMessage(reply, { transfer });
}

export function onProgress(value: unknown): void {
  send({ kind: "progress", id: current.id, value });
}

export function onWarning(message: string): void {
  current.warnings.push(message);
}

/** Marks an array in the result, so that it is moved to the page and not copied. */
export function moved<T extends { buffer: ArrayBuffer }>(array: T): T {
  current.transfer.push(array.buffer);
  return array;
}

/**
 * Calls `use` with an object from the package, and then frees the object. The `using` statement would do the same, but
 * Safari lacks it.
 */
export function freeAfter<T extends { free(): void }, Result>(object: T, use: (object: T) => Result): Result {
  try {
    return use(object);
  } finally {
    object.free();
  }
}

export function serve(api: Api): void {
  addEventListener("message", ({ data }: MessageEvent<Call | WebAssembly.Module>) => {
    if (data instanceof WebAssembly.Module) return initSync({ module: data });
    const { id, name, parameters } = data as Call;
    current = { id, warnings: [], transfer: [] };
    try {
      const value = api[name]?.(...(parameters as never[]));
      send({ kind: "result", id, value, warnings: current.warnings }, current.transfer);
    } catch (error) {
      const { message, line, excerpt, help, option } = error as Fault;
      const fault = { message, line, excerpt, help, option };
      send(error instanceof WebAssembly.RuntimeError ? { kind: "crash" } : { kind: "fault", id, fault });
    }
  });
}
