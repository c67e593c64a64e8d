// A smoke test: in Firefox, each game gives an answer, and saved work survives a reload.
//
// Playwright can only drive its own build of Firefox. So this test uses no driver. Its server adds a script to each
// page, which presses the buttons and then reports to a second server.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { test } from "node:test";
import { findProgram, SITE, serve } from "../support.js";

/** This runs in the browser, on each page in turn. */
async function useThePage(reportUrl) {
  const report = (body) => fetch(reportUrl, { method: "POST", mode: "no-cors", body });
  const click = (selector) => document.querySelector(selector).click();
  const shows = async (selector, pattern) => {
    const deadline = Date.now() + 90_000;
    while (!pattern.test(document.querySelector(selector)?.textContent)) {
      if (Date.now() > deadline) throw new Error(`${selector} does not show ${pattern}`);
      await new Promise((resolve) => setTimeout(resolve, 20));
    }
  };
  addEventListener("error", ({ message }) => report(message));
  addEventListener("unhandledrejection", ({ reason }) => report(String(reason?.message)));

  if (location.pathname.endsWith("/darts/")) {
    await shows("#score", /501/);
    click('[data-number="20"]');
    await shows("#score", /481/);
    await shows("#route", /expect/);
    location.href = "../life/";
  } else if (location.pathname.endsWith("/life/")) {
    await shows("#population", /36/);
    click("#play");
    await shows("#generation", /\d\d/);
    click("#identify");
    await shows("#identity", /grows/);
    location.href = "../rescue/";
  } else if (!sessionStorage.hasSolved) {
    await shows("#summary", /zombies/);
    click("#solve");
    await shows("#proof", /Proven optimal/);
    sessionStorage.hasSolved = true;
    location.reload();
  } else {
    await shows("#proof", /Proven optimal/);
    await shows("#replay-card:not([hidden]):has(iframe)", /Replay/);
    report("done");
  }
}

test("each game answers in Firefox", { timeout: 300_000 }, async (t) => {
  const reports = createServer().listen(0, "127.0.0.1");
  await once(reports, "listening");
  const script = `<script>(${useThePage})("http://127.0.0.1:${reports.address().port}/")</script>`;
  const server = await serve(SITE, { edit: (path, content) => (path.endsWith("/") ? content + script : content) });
  const profile = mkdtempSync(join(tmpdir(), "parlor-firefox-"));
  const args = ["--headless", "--no-remote", "--profile", profile, `${server.url}darts/`];
  const firefox = spawn(findProgram("firefox", "firefox-esr"), args, { stdio: "ignore" });
  const exited = once(firefox, "exit");
  t.after(async () => {
    firefox.kill();
    await exited;
    server.close();
    reports.close().closeAllConnections();
    rmSync(profile, { recursive: true, maxRetries: 10 });
  });

  const firstReport = once(reports, "request").then(([request]) => text(request));
  assert.equal(await Promise.race([firstReport, exited.then(() => "Firefox ended")]), "done");
});
