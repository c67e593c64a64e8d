// The controls that every game's page has: Share, the tabs, the bar about an opened link, and Undo and Redo.

import { element, onClick } from "./dom";
import { afterFields } from "./fields";
import { copy, notify } from "./notice";
import { keepOffline } from "./offline";
import type { Page } from "./page";

async function share(page: Page): Promise<void> {
  const { url, contents } = await page.share();
  if (url === undefined) notify("This is too large for a link. Save it as a file instead.");
  else copy(url, `Link copied. It holds ${contents}.`, `Copy the address bar. It is a link to ${contents}.`);
}

function setUpTabs(page: Page): void {
  const tabs = [...document.querySelectorAll<HTMLElement>("[role=tab]")];
  const panelOf = (tab: HTMLElement | undefined): string => tab?.getAttribute("aria-controls") ?? "";
  tabs.forEach((tab, index) => {
    tab.addEventListener("click", () => page.choose(panelOf(tab)));
    tab.addEventListener("keydown", (event) => {
      const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
      if (step === undefined) return;
      const next = tabs.at((index + step) % tabs.length);
      event.stopPropagation();
      page.choose(panelOf(next));
      next?.focus();
    });
  });
  page.watch(() => {
    for (const tab of tabs) {
      const isChosen = panelOf(tab) === page.tab;
      tab.setAttribute("aria-selected", String(isChosen));
      tab.tabIndex = isChosen ? 0 : -1;
      element(panelOf(tab)).hidden = !isChosen;
    }
  });
}

function setUpLinkBar(page: Page): void {
  onClick("keep-link", () => afterFields(() => page.keepLink()));
  onClick("show-link", () => page.showLink());
  onClick("close-link", () => page.closeLink());
  page.watch(() => {
    const { link } = page;
    const offer = link?.work.isEdited ? "You changed a link and did not keep it." : "The link also holds this tab.";
    element("link-bar").hidden = !link;
    element("link-text").textContent = link?.isShown ? "This is from a link. Your own work is unchanged." : offer;
    element("keep-link").hidden = !link?.isShown;
    element("show-link").hidden = link?.isShown ?? true;
  });
}

/** Connects the Undo and Redo buttons to the work that the present tab shows. */
export function setUpHistory(page: Page): void {
  for (const [direction, verb] of [
    ["undo", "Undo"],
    ["redo", "Redo"],
  ] as const) {
    const key = element(direction, HTMLButtonElement);
    const show = (): void => {
      const label = page.store.work.nextLabel(direction);
      Object.assign(key, { disabled: label === undefined, title: label ? `${verb} ${label}` : "" });
    };
    onClick(direction, () => afterFields(() => page.store.work.travel(direction)));
    page.watch(show);
    for (const store of page.stores) store.onChange(show);
  }
}

export function setUpShell(page: Page): void {
  for (const link of document.querySelectorAll<HTMLAnchorElement>("nav a")) {
    if (document.baseURI.startsWith(link.href)) link.setAttribute("aria-current", "page");
  }
  onClick("share", () => afterFields(() => share(page)));
  setUpTabs(page);
  setUpLinkBar(page);
  keepOffline({ isFrontPage: false });
}
