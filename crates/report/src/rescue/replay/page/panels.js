// The text beside the map. Users' names only ever enter the page as text nodes.

const LINES_AROUND = 2;
/** The queue has room for this many weapons, and scrolls for more. */
const QUEUE_SLOTS = 8;
const QUEUE_SHOWN = 100;
const WEAKNESSES_SHOWN = 100;
const LEGEND = {
  rick: "Rick",
  carl: "Carl",
  zombie: "Zombie",
  horde: "Zombie, from afar",
  dead: "Killed",
  immune: "Cannot be hurt",
  shot: "Fired at",
  route: "Route",
  wall: "Wall",
};

function make(tag, className, ...children) {
  const node = Object.assign(document.createElement(tag), { className });
  node.append(...children);
  return node;
}

function showHeading() {
  element("title").textContent = DATA.title;
  element("verdict").textContent = DATA.verdict;
  element("verdict").classList.toggle("invalid", DATA.failed);
}

/** Gives the style sheet the size that keeps the page still while it plays. */
function reserveRoom(story) {
  const [start, end] = story.frames[0].queue;
  element("queue").style.setProperty(
    "--queue-rows",
    Math.ceil(clamp(end - start, 1, QUEUE_SLOTS) / 2),
  );
}

function showLegend(colours) {
  const entries = Object.entries(LEGEND).filter(
    ([name]) => name !== "immune" || DATA.terrain.includes(IMMUNE),
  );
  element("legend").replaceChildren(
    ...entries.map(([name, label]) => make("li", "", makeSprite(name, colours, 64), label)),
  );
}

function showScore({ score }) {
  ["score", "steps", "swaps", "shots"].forEach(
    (id, part) => (element(id).textContent = score[part]),
  );
}

function showLines(story, index) {
  const [badNumber, badText] = DATA.badLine ?? [];
  const digits = String(badNumber ?? story.frames[story.last].line).length;
  const item = (className, number, text) =>
    make("li", className, `${String(number).padStart(digits)}  ${text}`);
  const items = [];
  for (let at = index - LINES_AROUND; at <= index + LINES_AROUND; at++) {
    const frame = story.frames[at];
    if (frame?.line > 0) {
      items.push(item(at === index ? "current" : "", frame.line, frame.command ?? "[ the queue ]"));
    } else if (at === story.last + 1 && badNumber > story.frames[story.last].line) {
      items.push(item("invalid", badNumber, badText));
    } else {
      items.push(make("li", ""));
    }
  }
  element("lines").replaceChildren(...items);
  element("position").textContent = `command ${index} of ${story.last}`;
}

function showQueue({ queue: [start, end] }) {
  const shown = DATA.weapons.slice(start, Math.min(end, start + QUEUE_SHOWN));
  const items = shown.map((weapon, place) => {
    const label = DATA.arsenal[weapon].join(": ");
    return Object.assign(make("li", place === 0 ? "current" : "", label), { title: label });
  });
  if (end - start > shown.length)
    items.push(make("li", "more", `and ${end - start - shown.length} more`));
  element("queue").replaceChildren(...items);
  element("queue-length").textContent = `${end - start} left`;
}

function showSubject(story, index, cell) {
  const terrain = cell === undefined ? undefined : terrainOf(cell);
  const isZombie = terrain >= ZOMBIE;
  element("subject").textContent = { [FLOOR]: "Floor", [WALL]: "Wall" }[terrain] ?? "Zombie";
  element("subject-place").textContent =
    cell === undefined ? "" : `row ${rowOf(cell) + 1}, column ${columnOf(cell) + 1}`;
  element("zombie").hidden = !isZombie;
  element("subject-note").textContent =
    terrain === IMMUNE
      ? "No weapon in the arsenal hurts it."
      : isZombie
        ? ""
        : "Pick a zombie on the map.";
  if (isZombie) showZombie(story, index, cell);
}

function showZombie(story, index, cell) {
  const energy = story.energy(cell, index),
    weaknesses = story.weaknesses(cell);
  const [start, end] = story.frames[index].queue;
  const held = start < end ? DATA.weapons[start] : undefined;
  element("energy").textContent = energy;
  element("energy-bar").firstChild.style.width = `${(100 * energy) / DATA.fullEnergy}%`;
  const strongest = weaknesses
    .toSorted(([, one], [, other]) => other - one)
    .slice(0, WEAKNESSES_SHOWN);
  const rows = strongest.map(([weapon, damage]) =>
    make(
      "tr",
      weapon === held ? "current" : "",
      make("td", "", DATA.arsenal[weapon][0]),
      make("td", "number", damage),
      make("td", "number", Math.ceil(energy / damage)),
    ),
  );
  element("weaknesses").replaceChildren(...rows);
  if (weaknesses.length > rows.length)
    element("subject-note").textContent = `And ${weaknesses.length - rows.length} weaker ones.`;
}
