// What bundle.js provides.

/**
 * The URLs of this page's worker and WebAssembly module. Each is a file name that includes a hash of the file's contents.
 * On the students' site, each is a `data:` URL.
 */
declare const WORKER_FILE: string;
declare const MODULE_FILE: string;

/** The JavaScript that wasm-bindgen generated for this page's module. */
declare module "parlor-glue" {
  export function initSync(options: { module: WebAssembly.Module }): void;
}
