/** A file's text, or its bytes in any encoding that the command reads. */
export type Input = string | Uint8Array;

/** The error thrown for bad input. An error in a file also has a line and a column. */
export interface ParlorError extends Error {
  /** The name of the option that caused the error, or that can fix it. */
  option?: string;
  /** The line number in the file, counted from 1. */
  line?: number;
  /** The column, counted in characters from 1. */
  column?: number;
  /** The text of the line with the error. If the line is long, this is only the part around the error. */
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

export interface NoteOptions {
  /** Receives news that is not a problem, such as a rare find in a soup search. */
  onNote?: (message: string) => void;
}
