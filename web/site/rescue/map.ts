// The section that generates, opens, shows and saves the map.

import { colourOf, element, onClick, onThemeChange, paint } from "../shared/dom";
import { bindField } from "../shared/fields";
import { download, onFile } from "../shared/files";
import { counted, whole } from "../shared/format";
import { Status } from "../shared/status";
import { pick } from "../shared/store";
import type { Work } from "../shared/work";
import { judge, MAP_FIELDS, type State, store, title, UNSOLVED } from "./state";

/** A map's cells are drawn with sharp edges if the map's shorter side has at most this many cells. */
const MOST_SHARP_CELLS = 120;

const status = new Status("map-status", () => judge.stop());
const fileStatus = new Status("map-file-status", () => judge.stop());

async function show(): Promise<void> {
  const colours = ["--floor", "--wall", "--horde", "--immune"].flatMap(colourOf);
  const [preview, source] = [element("preview"), pick(store.state, MAP_FIELDS)];
  preview.classList.add("stale");
  element("summary").textContent = "";
  const map = await status.run("Making the map", (listeners) => judge.call("preview", [source, colours], listeners));
  if (!map) return;
  preview.classList.remove("stale");
  const { rows, columns, zombies, weapons } = map;
  paint(element("terrain", HTMLCanvasElement), map.pixels, map.width);
  preview.style.setProperty("--aspect", String(Math.min(Math.max(columns / rows, 0.1), 12)));
  preview.classList.toggle("sharp", Math.min(rows, columns) <= MOST_SHARP_CELLS);
  for (const person of ["rick", "carl"] as const) {
    const [row, column] = map[person];
    Object.assign(element(person).style, {
      left: `${(100 * (column + 0.5)) / columns}%`,
      top: `${(100 * (row + 0.5)) / rows}%`,
    });
  }
  element("summary").textContent =
    `${whole(rows)} × ${whole(columns)}, ${counted(zombies, "zombie")}, ${counted(weapons, "weapon")}`;
}

/** Replaces the map with a generated map. `changes` holds the new `preset` or the new `seed`. */
async function generate(changes: Partial<State>, work: Work<State>): Promise<void> {
  const next = { ...pick(work.state, MAP_FIELDS), ...changes, map: "" };
  if (MAP_FIELDS.every((name) => next[name] === work.state[name])) return;
  await work.change("the new map", { ...UNSOLVED, ...next, title: "" });
}

async function changeSeed(text: string, work: Work<State>): Promise<void> {
  await generate({ seed: await judge.call("readSeed", [text]) }, work);
}

async function openMap(bytes: Uint8Array, name: string): Promise<void> {
  const { work } = store;
  const map = await fileStatus.run("Reading the map", () => judge.call("readMap", [bytes]));
  if (map === undefined) return fileStatus.reveal();
  await work.refresh();
  // The plan is kept if this is the map that is already open.
  await work.change("opening a map", { ...(map !== work.state.map && UNSOLVED), map, title: name });
}

export function setUpMap(): void {
  const showPreset = bindField(store, "preset", {
    accept: (preset, work) => generate({ preset }, work),
    text: () => (store.state.map ? "" : store.state.preset),
  });
  bindField(store, "seed", { accept: changeSeed });
  store.watch(MAP_FIELDS, () => {
    fileStatus.clear();
    showPreset();
    show();
  });
  onThemeChange(show);
  onFile("open-map", document.body, openMap);
  onClick("save-map", async () => {
    const { state } = store;
    const text = await fileStatus.run("Making the map", () => judge.call("text", [pick(state, MAP_FIELDS)]));
    if (text) download(state.map ? title(state) : `${title(state)}.txt`, text);
  });
}
