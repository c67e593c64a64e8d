// The panel that says what kind of object the pattern is. It has its own worker, so the pattern can keep running.

import type { IdentityReport } from "parlor/life";
import { element, fill, make, onClick, showFacts } from "../shared/dom";
import { afterFields, bindField } from "../shared/fields";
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
const MOST_PLACES = 200;

const solver = new Solver<Api>();
const status = new Status("identify-status", () => patternStore.work.set({ identified: false }));

function describe(identity: IdentityReport): string {
  const { kind, period, speed, direction, settles_at: settled, gain, proven, generation } = identity;
  switch (kind) {
    case "still_life":
      return "A still life";
    case "oscillator":
      return `An oscillator of period ${period}`;
    case "spaceship":
      return `A spaceship of period ${period}, at ${speed}, going ${direction}`;
    case "dies":
      return `It dies at generation ${whole(settled ?? 0)}`;
    case "settles":
      if (period === null) return `It settles at generation ${whole(settled ?? 0)}, into:`;
      return `It settles at generation ${whole(settled ?? 0)}, with period ${period}${speed ? `, at ${speed}` : ""}`;
    case "grows":
      return `It grows by ${gain} cells every ${period} generations (${proven ? "proven" : "observed"})`;
    case "does_not_repeat":
      return `It does not repeat after ${whole(generation ?? 0)} generations`;
    default:
      return `Undecided after ${whole(generation ?? 0)} generations`;
  }
}

function makeStatistics(identity: IdentityReport): HTMLElement {
  const { kind, lifespan, min_population: least, max_population: most, bounding_box: box } = identity;
  const changes = kind !== "still_life";
  const list = make("dl", "facts");
  showFacts(list, {
    Lifespan: kind === "settles" && whole(lifespan ?? 0),
    Population: least !== null && (least === most ? whole(least) : `${whole(least)} to ${whole(most ?? 0)}`),
    Box: box?.map(whole).join(" × "),
    Symmetry: identity.symmetry,
    Mod: changes && identity.mod?.toString(),
    Heat: changes && identity.heat?.toFixed(2),
    Volatility: changes && identity.volatility?.toFixed(3),
    "Strict volatility": changes && identity.strict_volatility?.toFixed(3),
  });
  return list;
}

/** Lists where each object is, in a section that the user can open. */
function makePlaces({ objects, names, lifespan }: IdentityReport): HTMLElement {
  const items = (objects ?? []).slice(0, MOST_PLACES).map(({ apgcode, left, top, direction }) => {
    const going = direction ? `, going ${direction}` : "";
    return make("li", "", `${names?.[apgcode] ?? apgcode} at (${left}, ${top})${going}`);
  });
  const more = (objects?.length ?? 0) - items.length;
  if (more > 0) items.push(make("li", "", `and ${whole(more)} more`));
  const summary = make("summary", "", `Places in generation ${whole(lifespan ?? 0)}`);
  return make("details", "places", summary, make("ul", "", ...items));
}

function show(identity: IdentityReport): void {
  const { name, apgcode, ash, names, rule, min_rule: minRule, max_rule: maxRule } = identity;
  // The ash of a single periodic object would only repeat its name.
  const isItsOwnAsh = identity.period !== null && identity.objects?.length === 1;
  const commonest = Object.entries((!isItsOwnAsh && ash) || {}).sort(([, one], [, other]) => other - one);
  const objects = commonest
    .slice(0, MOST_OBJECTS)
    .map(([code, count]) =>
      makeObject(code, rule, names?.[code], make("span", "", `× ${whole(count)}`), () => openFind(code, rule, false)),
    );
  fill(
    element("identity"),
    name && make("p", "lead", name),
    make("p", name ? "" : "lead", describe(identity)),
    apgcode && copyable(apgcode),
    objects.length > 0 && make("ul", "ash", ...objects),
    commonest.length > objects.length && make("p", "hint", `And ${commonest.length - objects.length} rarer kinds.`),
    objects.length > 0 && makePlaces(identity),
    makeStatistics(identity),
    minRule && maxRule && make("p", "hint", "It evolves in the same way in all isotropic rules between these two:"),
    minRule && copyable(minRule),
    maxRule && copyable(maxRule),
  );
}

export function setUpIdentity(): void {
  bindField(patternStore, "period");
  onClick("identify", () => afterFields(() => patternStore.work.set({ identified: true })));
  patternStore.watch(["identified", "period", ...SOURCE_FIELDS], async () => {
    status.clear();
    solver.stopIfBusy();
    fill(element("identity"));
    if (!patternStore.state.identified) return;
    const source = pick(patternStore.state, SOURCE_FIELDS);
    const period = patternStore.state.period.trim();
    const onProgress = (generation: number): void => status.update(`Identifying: generation ${whole(generation)}`);
    const identity = await status.run("Identifying", () => solver.call("identify", [source, period], { onProgress }));
    if (identity) show(identity);
  });
}
