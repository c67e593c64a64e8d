// Shows the page that `parlor rescue replay` writes, in an iframe. Saves how many commands have been played.

import { autosave } from "../shared/autosave";
import { element, fill, make, onClick } from "../shared/dom";
import { Status } from "../shared/status";
import { pick } from "../shared/store";
import { finishedPlan } from "./search";
import { hasMine, judge, MAP_FIELDS, store, title } from "./state";

/**
 * A script to add to the replay page. That page is in a sandboxed frame, so only messages can reach it. The script
 * reports the number of commands played, and moves the replay to any number that it receives.
 */
const POSITION_SCRIPT = `<script>{
  const slider = document.getElementById("scrub");
  const report = () => parent.postMessage(slider.valueAsNumber, "*");
  addEventListener("message", ({ source, data }) => {
    if (source !== parent) return;
    slider.value = data;
    slider.dispatchEvent(new Event("input"));
  });
  new MutationObserver(report).observe(document.getElementById("position"), { childList: true });
}</script>`;

const status = new Status("replay-status", () => judge.stop());
/**
 * The replay's iframe. `played` is the number of commands that it has played, and `saved` is that number as last
 * stored.
 */
let shown: { frame: HTMLIFrameElement; played: number; saved: number } | undefined;

const showsMine = (): boolean => hasMine(store.state) && (store.state.shown === "mine" || store.state.plan === "");

/** The plan to replay, if there is one. */
const planToShow = (): string | undefined => (showsMine() ? store.state.mine : finishedPlan() || undefined);

const saveSoon = autosave(() => {
  if (!shown || shown.played === shown.saved) return;
  const basis = { ...pick(store.state, [...MAP_FIELDS, "plan", "mine", "shown"]), played: shown.saved };
  shown.saved = shown.played;
  store.work.update(basis, { played: shown.played });
});

function seek(): void {
  const { played } = store.state;
  if (!shown) return;
  Object.assign(shown, { played, saved: played }).frame.contentWindow?.postMessage(played, "*");
}

async function showReplay(): Promise<void> {
  const [{ state }, plan] = [store, planToShow()];
  if (shown) URL.revokeObjectURL(shown.frame.src);
  shown = undefined;
  status.clear();
  // Always create a new iframe. Changing the address of an existing one would add an entry to the browser's history.
  fill(element("replay"));
  if (plan === undefined) return;
  const page = await status.run("Making the replay", () =>
    judge.call("replay", [pick(state, MAP_FIELDS), plan, title(state)]),
  );
  if (!page) return;
  const src = URL.createObjectURL(new Blob([page, POSITION_SCRIPT], { type: "text/html" }));
  const frame = Object.assign(make("iframe", ""), { title: "Replay", src, onload: seek });
  frame.sandbox.add("allow-scripts");
  shown = { frame, played: store.state.played, saved: store.state.played };
  fill(element("replay"), frame);
}

function showButtons(): void {
  const { state } = store;
  element("replay-card").hidden = !state.plan && !hasMine(state);
  element("show-ours", HTMLButtonElement).disabled = !state.plan;
  element("show-mine", HTMLButtonElement).disabled = !hasMine(state);
  element("show-ours").setAttribute("aria-pressed", String(!showsMine()));
  element("show-mine").setAttribute("aria-pressed", String(showsMine()));
}

export function setUpReplay(): void {
  onClick("show-ours", () => showsMine() && store.work.set({ shown: "ours", played: 0 }));
  onClick("show-mine", () => showsMine() || store.work.set({ shown: "mine", played: 0 }));
  addEventListener("message", ({ source, data }) => {
    if (!shown || source !== shown.frame.contentWindow || !Number.isInteger(data)) return;
    shown.played = data;
    saveSoon();
  });
  store.watch(["plan", "mine", "mineIsEmpty", "shown"], showButtons);
  store.watchValues(
    () => [...Object.values(pick(store.state, MAP_FIELDS)), title(store.state), planToShow()],
    showReplay,
  );
  store.watch(["played"], () => store.state.played !== shown?.saved && seek());
}
