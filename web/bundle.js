// The last step of the build. It writes dist/site from site/ and the built package, and finishes the package.
// Each game's folder in dist/site holds everything that its page loads.
// It also writes dist/students, the students' site.

import { createHash } from "node:crypto";
import { copyFileSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join, sep } from "node:path";
import { Resvg } from "@resvg/resvg-js";
import { buildSync } from "esbuild";

/** The folder of the WebAssembly module that each game's page uses. */
const MODULES = { darts: "./dist/darts-site", life: "./dist/life-site", rescue: "./dist/package/rescue" };
/** The same for the students' site. Its modules can only check answers. */
const STUDENTS_MODULES = { life: "./dist/life-students", rescue: "./dist/rescue-students" };
/** The browser stores service workers and home screen icons itself, so our cache leaves them out. */
const KEPT_BY_THE_BROWSER = /offline\.js$|icon[^/]*$/;
const ICON_SIZES = [180, 192, 512];

/** @param {string | Buffer} content */
const hashOf = (content) => createHash("sha256").update(content).digest("hex").slice(0, 12);

/**
 * Returns one minified file that holds `entry` and everything that it imports.
 * @param {string} entry
 * @param {import("esbuild").BuildOptions} [options]
 */
function bundle(entry, options) {
  const { outputFiles } = buildSync({
    absWorkingDir: import.meta.dirname,
    entryPoints: [entry],
    bundle: true,
    minify: true,
    format: "esm",
    target: "es2022",
    charset: "utf8",
    ...options,
    write: false,
  });
  return outputFiles.map(({ text }) => text).join("");
}

/**
 * Returns the script of a worker that calls the WebAssembly module of `game`, which is in the folder `module`.
 * The script is not a JavaScript module, because a page that is opened as a file cannot start such a worker.
 * @param {string} entry
 * @param {string} game
 * @param {string} module
 */
function bundleWorker(entry, game, module) {
  const alias = { [`parlor/${game}`]: `${module}/glue.js`, "parlor-glue": `${module}/glue.js` };
  return bundle(entry, { alias, format: "iife", define: { "import.meta.url": '""' } });
}

/**
 * @param {string} type
 * @param {string | Buffer} content
 */
const dataUrl = (type, content) => `data:${type};base64,${Buffer.from(content).toString("base64")}`;

/**
 * Writes a file with a hash of its content in its name, so that a page can never load a file of another version.
 * Returns that name.
 * @param {string} folder
 * @param {string} name
 * @param {string | Buffer} content
 */
function writeHashed(folder, name, content) {
  const hashedName = name.replace(".", `-${hashOf(content)}.`);
  writeFileSync(join(folder, hashedName), content);
  return hashedName;
}

/**
 * Returns a page, with each `<!-- include PATH -->` replaced by that file.
 * @param {string} path
 * @returns {string}
 */
function assemble(path) {
  const include = /<!-- include (\S+) -->\n/g;
  return readFileSync(path, "utf8").replace(include, (_, part) => assemble(join(dirname(path), part)));
}

/**
 * Returns the page at `path`. Each `{{NAME}}` is replaced by that one of `parts`, or else by the picture in that file.
 * @param {string} path
 * @param {Record<string, string>} parts
 */
function fillPage(path, parts) {
  const picture = (/** @type {string} */ name) => dataUrl("image/svg+xml", readFileSync(join(dirname(path), name)));
  return assemble(path).replace(/\{\{(\S+?)\}\}/g, (_, name) => parts[name] ?? picture(name));
}

/**
 * Writes a page and its script. The style and the pictures go inside the page, because the browser would ask for them
 * before the page's script could correct the base address. See shared/head.html.
 * @param {string} from
 * @param {string} to
 * @param {Record<string, string>} [define] The constants for the script.
 */
function writePage(from, to, define = {}) {
  const parts = {
    main: writeHashed(to, "main.js", bundle(join(from, "main.ts"), { define })),
    style: bundle(join(from, "style.css")),
  };
  writeFileSync(join(to, "index.html"), fillPage(join(from, "index.html"), parts));
}

/**
 * Writes the students' site. A student opens it from a folder and not from a server, and the browser then lets a page
 * fetch no other file. So each page holds its script, its worker and its WebAssembly module.
 * @param {string} from
 * @param {string} to
 */
function writeStudentsSite(from, to) {
  mkdirSync(to, { recursive: true });
  const style = bundle(join(from, "style.css"));
  for (const [game, module] of Object.entries(STUDENTS_MODULES)) {
    const worker = bundleWorker(join(from, `${game}-worker.ts`), game, module);
    const define = {
      WORKER_FILE: JSON.stringify(dataUrl("text/javascript", worker)),
      MODULE_FILE: JSON.stringify(dataUrl("application/wasm", readFileSync(join(module, "glue_bg.wasm")))),
    };
    const script = bundle(join(from, `${game}.ts`), { define });
    writeFileSync(join(to, `${game}.html`), fillPage(join(from, `${game}.html`), { style, script }));
  }
  writeFileSync(join(to, "index.html"), fillPage(join(from, "index.html"), { style }));
}

/**
 * Writes the files that let a phone add a page to its home screen.
 * @param {string} from
 * @param {string} to
 */
function writeManifest(from, to) {
  for (const name of ["manifest.json", "icon.svg"]) copyFileSync(join(from, name), join(to, name));
  for (const size of ICON_SIZES) {
    const icon = new Resvg(readFileSync(join(from, "icon.svg")), { fitTo: { mode: "width", value: size } });
    writeFileSync(join(to, `icon-${size}.png`), icon.render().asPng());
  }
}

/**
 * Gives a folder a service worker that caches all of its files. A change to any of them changes the service worker.
 * @param {string} folder
 */
function writeServiceWorker(folder) {
  const files = readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((file) => statSync(join(folder, file)).isFile() && !KEPT_BY_THE_BROWSER.test(file))
    .sort();
  const urls = files.map((file) => `./${file.replaceAll(sep, "/")}`.replace(/index\.html$/, ""));
  const version = hashOf(Buffer.concat(files.map((file) => readFileSync(join(folder, file)))));
  const define = { FILES: JSON.stringify(urls), VERSION: JSON.stringify(version) };
  writeFileSync(join(folder, "offline.js"), bundle("site/offline/offline.ts", { format: "iife", define }));
}

/**
 * Writes a module's bytes as JavaScript, for package/game/node.js to import.
 * @param {string} folder
 */
function embedModule(folder) {
  const base64 = readFileSync(join(folder, "glue_bg.wasm"), "base64");
  writeFileSync(join(folder, "wasm.js"), `export default "${base64}";\n`);
}

process.chdir(import.meta.dirname);
rmSync("dist/site", { recursive: true, force: true });

for (const [game, module] of Object.entries(MODULES)) {
  const [from, to] = [join("site", game), join("dist/site", game)];
  mkdirSync(to, { recursive: true });
  writePage(from, to, {
    WORKER_FILE: JSON.stringify(writeHashed(to, "worker.js", bundleWorker(join(from, "worker.ts"), game, module))),
    MODULE_FILE: JSON.stringify(writeHashed(to, "solver.wasm", readFileSync(join(module, "glue_bg.wasm")))),
  });
  if (game === "darts") writeManifest(from, to);
  writeServiceWorker(to);
  embedModule(join("dist/package", game));
}
writePage("site", "dist/site");
writeServiceWorker("dist/site");
writeStudentsSite("site/students", "dist/students");
