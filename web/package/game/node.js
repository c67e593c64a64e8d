// Loads the WebAssembly module synchronously, so that both `require` and `import` work. The module's bytes are embedded
// in a JavaScript file, because a bundler such as esbuild would not include a .wasm file.

import { initSync } from "./glue.js";
import base64 from "./wasm.js";

initSync({ module: Buffer.from(base64, "base64") });

export * from "./glue.js";
