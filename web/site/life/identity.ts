// The panel that says what kind of object the pattern is. It has its own worker, so the pattern can keep running.

import type { IdentityReport } from "parlor/life";
import { element, fill, make, onClick } from "../shared/dom";
import { afterFields } from "../shared/fields";
import { whole } from "../shared/format";
import { Solver } from "../shared/solver";
import { Status } from "../shared/status";
import { pick } from "../shared/store";
import { copyable } from "./copyable";
import { makeObject } from "./object";
import { openFind } from "./source";
import { patternStore, SOURCE_FIELDS } from "./state";
import type { Api } from "./worker";

const MOST_OBJECTS = 60;

const solver = new Solver<Api>();
const status = new Status("identify-status", () => patternStore.work.set({ identified: false }));

function describe({ kind, period, speed, settles_at: settled, gain, proven, generation }: IdentityReport): string {
  switch (kind) {
    case "still_life":
      return "A still life";
    case "oscillator":
      return `An oscillator of period ${period}`;
    case "spaceship":
      return `A spaceship of period ${period}, at ${speed}`;
    case "dies":
      return `It dies at generation ${whole(settled ?? 0)}`;
    case "settles":
      return `It settles at generation ${whole(settled ?? 0)}, into:`;
    case "grows":
      return `It grows by ${gain} cells every ${period} generations (${proven ? "proven" : "observed"})`;
    default:
      return `Undecided after ${whole(generation ?? 0)} generations`;
  }
}

function show(identity: IdentityReport): void {
  const { name, apgcode, ash, names, rule } = identity;
  const commonest = Object.entries(ash ?? {}).sort(([, one], [, other]) => other - one);
  const objects = commonest
    .slice(0, MOST_OBJECTS)
    .map(([code, count]) =>
      makeObject(code, names?.[code], make("span", "", `× ${whole(count)}`), () => openFind(code, rule, false)),
    );
  fill(
    element("identity"),
    name && make("p", "lead", name),
    make("p", name ? "" : "lead", describe(identity)),
    apgcode && copyable(apgcode),
    objects.length > 0 && make("ul", "ash", ...objects),
    commonest.length > objects.length && make("p", "hint", `And ${commonest.length - objects.length} rarer kinds.`),
  );
}

export function setUpIdentity(): void {
  onClick("identify", () => afterFields(() => patternStore.work.set({ identified: true })));
  patternStore.watch(["identified", ...SOURCE_FIELDS], async () => {
    status.clear();
    solver.stopIfBusy();
    fill(element("identity"));
    if (!patternStore.state.identified) return;
    const source = pick(patternStore.state, SOURCE_FIELDS);
    const onProgress = (generation: number): void => status.update(`Identifying: generation ${whole(generation)}`);
    const identity = await status.run("Identifying", () => solver.call("identify", [source], { onProgress }));
    if (identity) show(identity);
  });
}
