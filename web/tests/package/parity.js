// Sends the requests in tests/requests to the command and to the package, and expects the same outcome.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { exampleText, parlor, ROOT } from "../support.js";

const inCamelCase = (name) => name.replace(/_(.)/g, (_, letter) => letter.toUpperCase());

/** The command's message, with each option's snake case name passed through `spell`. */
const respell = (message, spell) => message.replace(/--([a-z-]+)/g, (_, name) => spell(name.replaceAll("-", "_")));

function commandLine(game, name, { arguments: values = [], options = {} }) {
  const word = (value) => ({ number: value, string: `examples/${game}/${value}`, object: "-" })[typeof value];
  const flag = ([option, value]) => `--${option.replaceAll("_", "-")}${value === true ? "" : `=${value}`}`;
  return [game, name, ...values.map(word), ...Object.entries(options).map(flag)].join(" ");
}

/** Makes a test of each request for `game`, whose functions are in `module`. */
export function checkParity(game, module) {
  const table = JSON.parse(readFileSync(join(ROOT, `tests/requests/${game}.json`), "utf8"));
  for (const [name, { requests, flags }] of Object.entries(table)) {
    for (const request of requests) {
      const { arguments: values = [], options = {}, error: expected } = request;
      const command = commandLine(game, name, request);
      const run = () => parlor([command, ...(flags ?? ["--json"])].join(" "), values.find(({ text }) => text)?.text);
      const call = () =>
        module[name](
          ...values.map((value) =>
            typeof value === "string" ? exampleText(`${game}/${value}`) : (value.text ?? value),
          ),
          Object.fromEntries(Object.entries(options).map(([option, value]) => [inCamelCase(option), value])),
        );

      if (expected === undefined) {
        test(`${command} gives the same answer`, () => {
          const { stdout, stderr } = run();
          assert.notEqual(stdout, "", stderr);
          assert.deepEqual(call(), flags ? stdout : JSON.parse(stdout));
        });
        continue;
      }
      test(`${command} gives the same error`, () => {
        const { status, stderr } = run();
        assert.equal(status, 2, stderr);
        const [, cause, line, column] = /^error: (.*)(?:\n *--> .*:(\d+):(\d+))?/m.exec(stderr);
        const message = (line ? `line ${line}, column ${column}: ` : "") + cause;
        assert.match(respell(message, String), new RegExp(expected, "i"));
        assert.throws(call, (error) => {
          assert.equal(error.message.toLowerCase(), respell(message, inCamelCase).toLowerCase());
          assert.equal(`${error.line}:${error.column}`, `${line}:${column}`);
          return true;
        });
      });
    }
  }
}
