// Importing this file waits until the WebAssembly module has loaded, so all exported functions can be synchronous.

import init from "./glue.js";

await init();

export * from "./glue.js";
