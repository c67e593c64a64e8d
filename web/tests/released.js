// The examples in the documentation of release 7d08a49 must still run, on today's command, crates
// and npm package. The only exceptions are those that the changelog names.
//
// The wording of text output may change between releases, so an example passes if it runs without
// an error that the release did not show, and if any JSON that it prints still has the same keys.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { after, test } from "node:test";
import { ROOT } from "./support.js";

const RELEASE = "7d08a49";

/** An example is allowed to fail if it contains one of these flags. The changelog must explain how to replace each. */
const CHANGED = ["--average", "--opponent-average"];

const scratch = mkdtempSync(join(tmpdir(), "parlor-released-"));
after(() => rmSync(scratch, { recursive: true }));

const output = (program, words) => execFileSync(program, words, { cwd: ROOT, encoding: "utf8", maxBuffer: 1 << 28 });
const released = (path) => output("git", ["show", `${RELEASE}:${path}`]);
const pages = output("git", ["ls-tree", "-r", "--name-only", RELEASE])
  .split("\n")
  .filter((path) => path.endsWith(".md"));
const blocks = (page, language) =>
  [...released(page).matchAll(new RegExp(`^\`\`\`${language}\\n(.*?)^\`\`\``, "gms"))].map(([, code]) => code);
const isChanged = (example) => CHANGED.some((name) => example.includes(name));

// Lists the files that `cargo test` builds. If `cargo test` has already run, nothing is compiled again.
const built = output("cargo", ["test", "--no-run", "--quiet", "--message-format=json"])
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line))
  .filter(({ reason, profile }) => reason === "compiler-artifact" && !profile.test);
const parlor = built.find(({ target }) => target.name === "parlor").executable;
const libraries = built.filter(({ target }) => /^parlor_(darts|life|rescue|text)$/.test(target.name));
const env = { ...process.env, NO_COLOR: "1", PATH: dirname(parlor) + delimiter + process.env.PATH };

/** Creates a temporary folder that holds the release's `examples/`, and returns its path. */
function exampleFolder() {
  const folder = mkdtempSync(join(scratch, "page-"));
  execFileSync("sh", ["-c", `git archive ${RELEASE} examples | tar -x -C "$0"`, folder], { cwd: ROOT });
  return folder;
}

/**
 * Runs `command` with the current build, and describes the problem if there is one. `shown` is the output that the
 * release's documentation gives for that command.
 */
function faultOf(cwd, command, shown) {
  const { stdout, status } = spawnSync("sh", ["-c", `exec 2>&1\n${command}`], { cwd, env, encoding: "utf8" });
  const showsError = /^(error|help):/m.test(shown);
  if (!showsError && (/^error:/m.test(stdout) || status > 1)) return `${command}\nnow fails:\n${stdout}`;
  const lost = [...shown.matchAll(/"\w+":/g)].find(([key]) => !stdout.includes(key));
  return lost && `${command}\nno longer prints ${lost[0]}`;
}

function compileAndRun(code) {
  const [source, program] = [join(scratch, "example.rs"), join(scratch, "example")];
  writeFileSync(source, code.includes("fn main") ? code : `fn main() -> impl std::process::Termination {\n${code}}`);
  const rlib = ({ filenames }) => filenames.find((name) => name.endsWith(".rlib"));
  const crates = libraries.flatMap((library) => ["--extern", `${library.target.name}=${rlib(library)}`]);
  const dependencies = `dependency=${join(dirname(parlor), "deps")}`;
  execFileSync("rustc", ["--edition=2024", "-L", dependencies, ...crates, "-o", program, source], { stdio: "pipe" });
  execFileSync(program);
}

const app = join(scratch, "app");
mkdirSync(join(app, "node_modules"), { recursive: true });
cpSync(join(ROOT, "web/dist/package"), join(app, "node_modules/parlor"), { recursive: true });

for (const page of pages) {
  test(`the examples in ${page} still run`, () => {
    const folder = exampleFolder();
    const examples = blocks(page, "console").flatMap((block) => block.split(/^\$ /m).slice(1));
    const faults = examples.flatMap((example) => {
      const [, command, shown] = /^((?:.*\\\n)*.*)\n([\s\S]*)/.exec(example);
      return (!isChanged(command) && faultOf(folder, command, shown)) || [];
    });
    assert.deepEqual(faults, []);

    for (const code of blocks(page, "rust")) compileAndRun(code);
    for (const code of blocks(page, "js")) {
      const printed = execFileSync("node", ["--input-type=module", "--eval", code], { cwd: app, encoding: "utf8" });
      assert.equal(printed, [...code.matchAll(/; \/\/ (.*\n)/g)].map(([, line]) => line).join(""));
    }
  });
}

test("each flag that the release's manual mentions is still in the help", () => {
  const help = (words) => {
    const text = output(parlor, [...words, "--help"]);
    const commands = [...(/^Commands:\n(.*?)\n\n/ms.exec(text)?.[1] ?? "").matchAll(/^ {2}(?!help)(\w+)/gm)];
    return text + commands.map(([, name]) => help([...words, name])).join("");
  };
  const flags = (text) => new Set(text.match(/(?<![\w-])--[a-z][a-z-]*[a-z]/g));
  // Skip the lines that mention cargo, npm or git, because their flags belong to other programs.
  const lines = pages
    .flatMap((page) => released(page).split("\n"))
    .filter((line) => !/cargo|rustc|npm|git /.test(line));
  const today = flags(help([]));
  assert.deepEqual(
    [...flags(lines.join("\n"))].filter((flag) => !today.has(flag) && !isChanged(flag)),
    [],
  );
});

test("the changelog names each exception", () => {
  const changelog = readFileSync(join(ROOT, "CHANGELOG.md"), "utf8");
  for (const name of CHANGED) assert(changelog.includes(`\`${name}`), name);
});

test("a broken example is noticed", () => {
  const folder = exampleFolder();
  assert.match(faultOf(folder, "parlor darts count --no-such-flag | head -1", "82\n"), /now fails/);
  assert.match(faultOf(folder, "parlor darts count 6 --json", '{"no_such_key":11}\n'), /no longer prints/);
  assert.throws(() => compileAndRun("parlor_rescue::no_such_function();\n"), /no_such_function/);
});
