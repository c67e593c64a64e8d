/** A file's text, or its bytes in any encoding that the command reads. */
export type Input = string | Uint8Array;

/** The error thrown for bad input. An error in a file also has a line and a column. */
export interface ParlorError extends Error {
  /** The option to correct, if the error is about one. */
  option?: string;
  /** The line number in the file, counted from 1. */
  line?: number;
  /** The column, counted in characters from 1. */
  column?: number;
  /** The line itself, or the part of a long one that holds the fault. */
  excerpt?: string;
  /** Advice on how to fix the error. */
  help?: string;
}

export interface WarningOptions {
  /** Receives each warning, for example about a skipped line. The default is `console.warn`. */
  onWarning?: (message: string) => void;
}

export interface ProgressOptions<Progress> extends WarningOptions {
  /** Called up to twenty times a second. Return `false` to stop. */
  onProgress?: (progress: Progress) => unknown;
}
