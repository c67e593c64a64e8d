// The import waits until the module has been fetched, so every function can be synchronous.

import init from "./glue.js";

await init();

export * from "./glue.js";
