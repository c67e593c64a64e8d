// What the tests and the benchmark share: the command, a web server and a browser.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readFileSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { delimiter, extname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { chromium } from "playwright-core";

export const ROOT = join(import.meta.dirname, "../..");
export const SITE = join(ROOT, "web/dist/site");

const TYPES = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

/** @param {string} name */
export const example = (name) => join(ROOT, "examples", name);

/** @param {string} name */
export const exampleText = (name) => readFileSync(example(name), "utf8");

/** @type {string | undefined} */
let command = process.env.PARLOR;

/**
 * Runs the program that the environment variable PARLOR names. If PARLOR is not set, builds and runs a release binary.
 * @param {string | string[]} words The arguments. A string is split at its spaces.
 * @param {string | Uint8Array} [input]
 */
export function parlor(words, input = "") {
  if (!command) {
    execFileSync("cargo", ["build", "--release", "--quiet"], { cwd: ROOT, stdio: "inherit" });
    command = join(process.env.CARGO_TARGET_DIR ?? join(ROOT, "target"), "release/parlor");
  }
  const args = Array.isArray(words) ? words : words.split(" ");
  return spawnSync(command, args, { cwd: ROOT, input, encoding: "utf8", maxBuffer: 1 << 28 });
}

/**
 * @param {string} words
 * @param {string | Uint8Array} [input]
 */
export function parlorJson(words, input) {
  const { stdout, stderr } = parlor(`${words} --json`, input);
  assert.notEqual(stdout, "", stderr);
  return JSON.parse(stdout);
}

/** A cache of gzipped files, keyed by the hash of the original bytes. @type {Map<string, Buffer>} */
const gzipped = new Map();

/** @param {Buffer | string} content */
function gzipOnce(content) {
  const hash = createHash("sha1").update(content).digest("hex");
  const body = gzipped.get(hash) ?? gzipSync(content);
  gzipped.set(hash, body);
  return body;
}

/**
 * Serves a folder on this machine, gzipped, under the path /some/folder/.
 * @param {string} folder
 * @param {object} [options]
 * @param {"keep" | "strip"} [options.slash] If set, `/darts` also serves the page of the folder `/darts/`.
 *   With "strip", the server also redirects `/darts/` to `/darts`.
 * @param {(path: string, content: Buffer) => Buffer | string | undefined} [options.edit] Changes each file before it
 *   is sent. If it returns undefined, the file is not found.
 */
export async function serve(folder, { slash, edit } = {}) {
  const prefix = "/some/folder/";
  /** The gzipped size of each file that was asked for. @type {Map<string, number>} */
  const sent = new Map();
  const server = createServer((request, response) => {
    const { pathname } = new URL(request.url ?? "", "http://localhost");
    const path = join(folder, pathname.slice(prefix.length));
    const isFolder = existsSync(path) && statSync(path).isDirectory();
    const file = isFolder && (slash || pathname.endsWith("/")) ? join(path, "index.html") : path;
    const exists = `${pathname}/`.startsWith(prefix) && existsSync(file) && statSync(file).isFile();
    const content = exists && (edit ? edit(pathname, readFileSync(file)) : readFileSync(file));
    if (content === false || content === undefined) {
      response.writeHead(404).end();
    } else if (slash === "strip" && pathname.endsWith("/")) {
      response.writeHead(308, { Location: pathname.slice(0, -1) }).end();
    } else {
      const body = gzipOnce(content);
      const type = TYPES[/** @type {keyof typeof TYPES} */ (extname(file))];
      sent.set(pathname, body.length);
      response.writeHead(200, { "Content-Type": type, "Content-Encoding": "gzip", "Cache-Control": "no-store" });
      response.end(body);
    }
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", () => resolve(undefined)));
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  const close = () => {
    server.close();
    server.closeAllConnections();
  };
  return { url: `http://127.0.0.1:${port}${prefix}`, sent, close };
}

/** @param {string[]} names */
export function findProgram(...names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const found = names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
  assert(found, `${names[0]} is not on the PATH`);
  return found;
}

export function launchChromium() {
  return chromium.launch({ executablePath: findProgram("chromium", "chromium-browser", "google-chrome") });
}
