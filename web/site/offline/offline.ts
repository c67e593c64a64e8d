// The service worker of one folder. It caches one version of all the folder's files, and serves them from the cache.

export type {};

declare const self: ServiceWorkerGlobalScope;
declare const FILES: string[];
declare const VERSION: string;

// The scope is in the name because other folders, and other copies of the site, may have caches on this origin.
const PREFIX = `parlor ${self.registration.scope} `;
const CACHE = PREFIX + VERSION;

/** Gives `/darts`, `/darts/` and `/darts/index.html` the same key. */
function cacheKey(url: string): string {
  const { origin, pathname } = new URL(url, self.registration.scope);
  return origin + pathname.replace(/\/(index(\.html)?)?$/, "");
}

async function fillCache(): Promise<void> {
  const cache = await caches.open(CACHE);
  const add = async (file: string): Promise<void> => {
    const response = await fetch(file, { cache: "no-cache" });
    if (!response.ok) throw new Error(`${file} could not be fetched`);
    // A browser refuses to show a cached response that came through a redirect. So cache a new response with the same
    // body, which is not marked as redirected.
    const headers = { "Content-Type": response.headers.get("Content-Type") ?? "" };
    await cache.put(cacheKey(file), new Response(await response.blob(), { headers }));
  };
  await Promise.all(FILES.map(add));
  await self.skipWaiting();
}

async function oldCaches(): Promise<string[]> {
  return (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
}

/**
 * Deletes old caches. The previous version's cache is kept, because an open page may still be loading files from it.
 */
async function dropOldVersions(): Promise<void> {
  await Promise.all((await oldCaches()).slice(0, -1).map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function answer(request: Request): Promise<Response> {
  const key = cacheKey(request.url);
  const cached = await caches.match(key, { cacheName: CACHE });
  if (cached) return cached;
  const [previous] = await oldCaches();
  return (previous && (await caches.match(key, { cacheName: previous }))) || fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(fillCache()));
self.addEventListener("activate", (event) => event.waitUntil(dropOldVersions()));
self.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
