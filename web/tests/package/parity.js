// Sends the same requests to the command and to the package, and expects the same outcome.
//
// A request is the list of a function's arguments. A string is the name of an example file, a Buffer
// is a file's contents, a number is a positional value, and an object holds the options.

import assert from "node:assert/strict";
import { test } from "node:test";
import { exampleText, parlor } from "../support.js";

const toFlag = (name) => `--${name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`;

/** The command's message, with each option spelled as JavaScript spells it. */
const inCamelCase = (message) =>
  message.replace(/--([a-z-]+)/g, (_, name) => name.replace(/-(.)/g, (_, letter) => letter.toUpperCase()));

function commandLine(game, name, request) {
  const words = request.flatMap((value) => {
    if (Buffer.isBuffer(value)) return "-";
    if (typeof value === "string") return `examples/${game}/${value}`;
    if (typeof value === "number") return String(value);
    return Object.entries(value).map(([option, given]) => toFlag(option) + (given === true ? "" : `=${given}`));
  });
  return [game, name, ...words].join(" ");
}

/**
 * Makes a test of each request in a table, which maps a function's name to:
 * - `good`: requests that must give the same answer;
 * - `bad`: requests that must give the same error, each followed by a pattern that the error matches;
 * - `flags`: the flags that make the command print what the function returns, if that is not JSON.
 */
export function checkParity(game, module, table) {
  for (const [name, { good = [], bad = [], flags = " --json" }] of Object.entries(table)) {
    const call = (request) =>
      module[name](...request.map((value) => (typeof value === "string" ? exampleText(`${game}/${value}`) : value)));
    const run = (request) => parlor(commandLine(game, name, request) + flags, request.find(Buffer.isBuffer));

    for (const request of good) {
      test(`${commandLine(game, name, request)} gives the same answer`, () => {
        const { stdout, stderr } = run(request);
        assert.notEqual(stdout, "", stderr);
        assert.deepEqual(call(request), flags === " --json" ? JSON.parse(stdout) : stdout);
      });
    }
    for (const row of bad) {
      const [request, expected] = [row.slice(0, -1), row.at(-1)];
      test(`${commandLine(game, name, request)} gives the same error`, () => {
        const { status, stderr } = run(request);
        assert.equal(status, 2, stderr);
        const [, message, line, column] = /^error: (.*)(?:\n *--> .*:(\d+):(\d+))?/m.exec(stderr);
        const place = line ? `line ${line}, column ${column}: ` : "";
        assert.throws(
          () => call(request),
          (error) => {
            assert.match(error.message, expected);
            assert.equal(error.message.toLowerCase(), (place + inCamelCase(message)).toLowerCase());
            assert.equal(`${error.line}:${error.column}`, `${line}:${column}`);
            return true;
          },
        );
      });
    }
  }
}
