// The messages between a page and its worker. The page's first message is the compiled WebAssembly module. Every later
// message is a `Call`.

/** An error from the package, as plain data. */
export interface Fault {
  message: string;
  line?: number | undefined;
  excerpt?: string | undefined;
  help?: string | undefined;
  option?: string | undefined;
}

export interface Call {
  id: number;
  name: string;
  parameters: unknown[];
}

export type Reply =
  | { kind: "result"; id: number; value: unknown; warnings: string[] }
  | { kind: "progress"; id: number; value: unknown }
  | { kind: "fault"; id: number; fault: Fault }
  | { kind: "crash" };

/** A worker's functions, by name. */
export type Api = Record<string, (...parameters: never[]) => unknown>;
