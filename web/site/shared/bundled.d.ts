// What bundle.js provides.

/** The file names of this page's worker and WebAssembly module. Each includes a hash of the file's contents. */
declare const WORKER_FILE: string;
declare const MODULE_FILE: string;

/** The JavaScript that wasm-bindgen generated for this page's module. */
declare module "parlor-glue" {
  export function initSync(options: { module: WebAssembly.Module }): void;
}
