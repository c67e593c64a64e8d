// The site on different hosts, offline, and across an update.

import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { SITE, serve } from "../support.js";
import { phone, ready, reload, shows, showsExactly, visit } from "./browser.js";

const WITH_SERVICE_WORKERS = { ...phone(), serviceWorkers: "allow" };

async function host(t, options) {
  const server = await serve(SITE, options);
  t.after(server.close);
  return server;
}

// These run at the same time, because Chromium waits several seconds before it updates a service worker.
describe("hosting", { concurrency: true }, () => {
  for (const slash of ["keep", "strip"]) {
    test(`the site works online and offline on a host that does not redirect /darts (${slash})`, async (t) => {
      const server = await host(t, { slash });
      const page = await visit(t, `${server.url}darts#v=1&darts=T20`, WITH_SERVICE_WORKERS);
      await showsExactly(page, "#score", 441);
      await page.waitForFunction(() => navigator.serviceWorker.controller);
      await page.context().setOffline(true);
      await showsExactly(await reload(page), "#score", 441);
      await page.getByRole("link", { name: "Life" }).click();
      await showsExactly(page, "#population", 36);

      const front = await visit(t, server.url.slice(0, -1));
      await front.waitForFunction(() => [...document.images].every((image) => image.naturalWidth > 0));
      await front.getByRole("link", { name: "Rescue" }).click();
      await shows(front, "#summary", "zombies");
    });
  }

  test("the Life page loads at most 720 KB, gzipped", async (t) => {
    const server = await host(t);
    await showsExactly(await visit(t, `${server.url}life/`), "#population", 36);
    const bytes = [...server.sent.values()].reduce((sum, size) => sum + size, 0);
    assert.ok(bytes <= 720_000, `${bytes} bytes`);
  });

  test("a page that was open before an update goes on with its own version", async (t) => {
    let isUpdated = false;
    // After the update, the files of the old version are gone.
    const server = await host(t, {
      edit: (path, content) => (isUpdated && /\.(js|wasm)$/.test(path) ? undefined : content),
    });
    const page = await visit(t, `${server.url}rescue/`);
    await shows(page, "#summary", "zombies");
    const loaded = [...server.sent.keys()].filter((path) => /\.(js|wasm)$/.test(path));
    assert.deepEqual(
      loaded.filter((path) => !/-[0-9a-f]{12}\./.test(path)),
      [],
      "each name has a hash of its content",
    );
    isUpdated = true;
    await page.click("#solve");
    await shows(page, "#proof", "Proven optimal");
  });

  test("a page that is kept offline gets an update", async (t) => {
    let title = "Old";
    const edit = (path, content) =>
      path.endsWith("offline.js")
        ? String(content).replace(/"[0-9a-f]{12}"/, `"${title}"`)
        : path.endsWith("/")
          ? String(content).replace("<title>", `<title>${title} `)
          : content;
    const page = await visit(t, `${(await host(t, { edit })).url}rescue/`, WITH_SERVICE_WORKERS);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    title = "New";
    await page.evaluate(async () => {
      const replaced = new Promise((resolve) => navigator.serviceWorker.addEventListener("controllerchange", resolve));
      await (await navigator.serviceWorker.ready).update();
      await replaced;
    });
    await shows(await reload(page), "#summary", "zombies");
    assert.match(await page.title(), /^New /);
  });

  test("the front page keeps every game for use offline, and darts can be installed", async (t) => {
    const page = await visit(t, "", WITH_SERVICE_WORKERS);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await page.getByRole("link", { name: "Darts" }).click();
    await showsExactly(await ready(page), "#score", 501);
    const devtools = await page.context().newCDPSession(page);
    const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
    assert.deepEqual(
      installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"),
      [],
    );
    await page.context().setOffline(true);
    await page.getByRole("link", { name: "Rescue" }).click();
    await shows(page, "#summary", "zombies");
  });
});
