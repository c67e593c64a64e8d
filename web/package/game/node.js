// Loads the module synchronously, so that `require` works as well as `import`.
// Its bytes come from a JavaScript file, because a bundler such as esbuild would leave a .wasm file behind.

import { initSync } from "./glue.js";
import base64 from "./wasm.js";

initSync({ module: Buffer.from(base64, "base64") });

export * from "./glue.js";
