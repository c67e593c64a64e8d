// Keeps a backup of `history.state` in session storage.
//
// Chromium loses `history.state` if the page changes its URL while a reload is waiting for the server. A running
// pattern or search changes the URL often. Without the backup, the reloaded page would treat its URL as a shared link.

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
