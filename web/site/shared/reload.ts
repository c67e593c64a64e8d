// Chromium drops `history.state` if the page changes its address while a reload is waiting for the server.
// A running pattern or search does that often, and the reloaded page would then mistake its own address for a link.
// So the state is also passed on through session storage.

import { attempt } from "./storage";

const KEY = "parlor history state";

addEventListener("pagehide", () => {
  attempt(() => sessionStorage.setItem(KEY, JSON.stringify({ time: Date.now(), state: history.state })));
});

/** Call this once when the page starts, before `history.state` is read. */
export function recoverHistoryState(): void {
  const [navigation] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  const left = attempt(() => JSON.parse(sessionStorage.getItem(KEY) ?? ""));
  // The reload began at `Date.now() - performance.now()`. A state that was saved before then is from an earlier visit.
  const isFromReplacedPage = navigation?.type === "reload" && left?.time >= Date.now() - performance.now();
  if (history.state === null && isFromReplacedPage) history.replaceState(left.state, "");
}
