/**
 * Registers the service worker that keeps this page's files for use offline.
 * Browsers allow that only over HTTPS or on localhost. Elsewhere the page works only online.
 */
export function keepOffline({ isFrontPage }: { isFrontPage: boolean }): void {
  const ownScript = new URL("offline.js", document.baseURI);
  const frontScript = isFrontPage ? ownScript : new URL("../offline.js", document.baseURI);
  // The service worker in `/darts/` cannot serve `/darts` (with no final slash). The front page's service worker can.
  const isInOwnFolder = location.href.startsWith(new URL(".", ownScript).href);
  const isKeptByFrontPage = navigator.serviceWorker?.controller?.scriptURL === frontScript.href;
  navigator.serviceWorker?.register(isInOwnFolder && !isKeptByFrontPage ? ownScript : frontScript).catch(() => {});
}
