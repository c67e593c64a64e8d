/** A file's text, or its bytes in any encoding that the command reads. */
export type Input = string | Uint8Array;

/** What bad input throws. A fault in a file also has its place. */
export interface ParlorError extends Error {
  /** The option to correct, if the error is about one. */
  option?: string;
  /** Counted from 1. */
  line?: number;
  /** From 1, in characters. */
  column?: number;
  /** The line itself, or the part of a long one that holds the fault. */
  excerpt?: string;
  /** What to do about it. */
  help?: string;
}

export interface WarningOptions {
  /** Takes what the command warns of, such as a line that it skipped. The default is `console.warn`. */
  onWarning?: (message: string) => void;
}

export interface ProgressOptions<Progress> extends WarningOptions {
  /** Called up to twenty times a second. Return `false` to stop. */
  onProgress?: (progress: Progress) => unknown;
}
