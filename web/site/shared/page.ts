// Decides which tab of a page is shown, and whose work each tab shows.
//
// Opening a link never changes the user's own work. The link's data is stored as a separate copy, under its own key.
// The user can edit that copy, and then keep it or close it. The browser's history entry holds only the selected tab
// and the keys of the copies. So after the Back button or a reload, the page shows the latest saved work.

import { autosave, saveNow } from "./autosave";
import { checkVersion, decode, encode, type Fields } from "./link";
import { notify } from "./notice";
import { recoverHistoryState } from "./reload";
import { attempt, keysStartingWith, newId, readItem, writeItem } from "./storage";
import { pick, type Store } from "./store";
import { isEdited, type Values, type Work } from "./work";

export interface Tab<State extends Values = Values> {
  store: Store<State>;
  /** The fields that a link to this tab holds. */
  linked: readonly string[];
  /** Returns a phrase for the Share message that says what the link holds, such as "this leg". */
  describe(state: State): string;
  /**
   * Called when the user presses the Keep button. Returns the fields to copy into the user's own work. By default, all
   * of `fromLink` is copied.
   */
  keep?(fromLink: State, own: State): Partial<State>;
}

/**
 * The copy of a link's data for one tab. If `isShown` is false, the tab shows the user's own work, and a View button
 * that switches to the copy.
 */
interface Link {
  work: Work<Values>;
  isShown: boolean;
}

/** What `history.state` holds. */
interface HistoryEntry {
  version: typeof ENTRY_VERSION;
  tab: string;
  links: [tab: string, key: string, isShown: boolean][];
}

const ENTRY_VERSION = 2;
/**
 * Each opened link is stored as a copy. This many old, unedited copies are kept for each tab, so that the browser's
 * Back button can return to them.
 */
const MOST_UNCHANGED_LINKS = 3;

const areEqual = (one: Fields, other: Fields): boolean =>
  Object.keys({ ...one, ...other }).every((name) => one[name] === other[name]);

export class Page {
  #tab: string;
  #links = new Map<string, Link>();
  #listeners: (() => void)[] = [];
  /** The address that this class last read or wrote. It is undefined while a link is being opened. */
  #address: string | undefined;
  /** A cache of the last call to `encode`, which is slow when it has to compress large fields. */
  #encoded: { fields: Fields; fragment: Promise<string | undefined> } | undefined;
  readonly stores: Store<Values>[];
  readonly #updateAddressSoon = autosave(() => this.#updateAddress());

  private constructor(
    private readonly name: string,
    private readonly tabs: Record<string, Tab>,
    otherStores: Store<Values>[],
  ) {
    this.stores = [...new Set([...Object.values(tabs).map(({ store }) => store), ...otherStores])];
    this.#tab = this.#knownTab(readItem(this.#lastTabKey));
  }

  /** Creates the page from the saved work and the current URL. `otherStores` are the stores that belong to no tab. */
  static async open(name: string, tabs: Record<string, Tab>, otherStores: Store<Values>[] = []): Promise<Page> {
    const page = new Page(name, tabs, otherStores);
    await page.#refresh();
    await page.#migrateVersion1();
    recoverHistoryState();
    await page.#openAddress();
    for (const store of page.stores) store.onChange(page.#updateAddressSoon);
    const refreshIfVisible = (): unknown => document.hidden || page.#refresh();
    for (const type of ["storage", "pageshow", "visibilitychange"]) addEventListener(type, refreshIfVisible);
    addEventListener("popstate", () => page.#openAddress());
    // Another browser tab may have saved something before the listeners above were added.
    await page.#refresh();
    return page;
  }

  get tab(): string {
    return this.#tab;
  }

  get store(): Store<Values> {
    return this.#current.store;
  }

  /** The opened link for the selected tab, if any. The tab may still be showing the user's own work. */
  get link(): Readonly<Link> | undefined {
    return this.#links.get(this.#tab);
  }

  /** Calls `listener` now, and when the tab or its link changes. */
  watch(listener: () => void): void {
    this.#listeners.push(listener);
    listener();
  }

  choose(tab: string): void {
    saveNow();
    this.#tab = tab;
    writeItem(this.#lastTabKey, tab);
    this.#show();
  }

  /**
   * Returns a link to the selected tab, and a phrase that describes its contents. `url` is undefined if it would be too
   * long.
   */
  async share(): Promise<{ url: string | undefined; contents: string }> {
    saveNow();
    const contents = this.#current.describe(this.store.state);
    const fragment = await encode(this.#linkFields());
    return { url: fragment && `${location.origin}${location.pathname}#${fragment}`, contents };
  }

  showLink(): void {
    if (this.link) this.#setLink(this.#tab, { work: this.link.work, isShown: true });
  }

  closeLink(): void {
    const [tab, link] = [this.#tab, this.link];
    if (!link) return;
    const wasEdited = link.work.isEdited;
    this.#setLink(tab, undefined);
    link.work.markEdited(false);
    const undo = (): void => {
      link.work.markEdited(true);
      this.#setLink(tab, link);
    };
    if (wasEdited) notify("The link is closed, with your changes to it.", { undo });
  }

  async keepLink(): Promise<void> {
    const [{ store, keep }, tab, link] = [this.#current, this.#tab, this.link];
    if (!link) return;
    saveNow();
    await store.own.refresh();
    const changes = keep?.(link.work.state, store.own.state) ?? link.work.state;
    const isChanged = await store.own.change("keeping a link", changes);
    this.#setLink(tab, undefined);
    link.work.markEdited(false);
    if (isChanged) notify("This is now your own work.", { undo: () => store.own.travel("undo") });
  }

  get #current(): Tab {
    return this.tabs[this.#tab] as Tab;
  }

  get #firstTab(): string {
    return Object.keys(this.tabs)[0] as string;
  }

  get #lastTabKey(): string {
    return `parlor ${this.name} tab`;
  }

  #linkPrefix(tab: string): string {
    return `parlor ${this.name} link ${tab} `;
  }

  #knownTab(tab: string | undefined): string {
    return tab !== undefined && Object.hasOwn(this.tabs, tab) ? tab : this.#firstTab;
  }

  async #refresh(): Promise<void> {
    const works = [...this.stores.map(({ own }) => own), ...[...this.#links.values()].map(({ work }) => work)];
    await Promise.all(works.map((work) => work.refresh()));
  }

  #setLink(tab: string, link: Link | undefined): void {
    saveNow();
    if (link) this.#links.set(tab, link);
    else this.#links.delete(tab);
    this.#show();
  }

  #show(): void {
    // Several tabs may share one store. In that case, the selected tab decides which work the store shows.
    const tabOfStore = new Map(Object.entries(this.tabs).map(([tab, { store }]) => [store, tab]));
    for (const [store, tab] of tabOfStore.set(this.store, this.#tab)) {
      const link = this.#links.get(tab);
      store.show(link?.isShown ? link.work : store.own);
    }
    for (const listener of this.#listeners) listener();
    this.#writeHistory(location.href);
    this.#updateAddress();
  }

  /** Converts the state that release 0.1 saved. That release stored all of a page's fields under one key, as text. */
  async #migrateVersion1(): Promise<void> {
    const key = `parlor ${this.name}`;
    const text = readItem(key);
    // Never overwrite work in the new format. If both formats exist, a browser tab that still runs release 0.1 has
    // written the old key again.
    if (text === undefined || this.stores.some(({ own }) => own.isEdited)) return;
    try {
      // Release 0.1 saved "NaN" if a link had a damaged number. Such a field gets its default value.
      const fields = checkVersion(JSON.parse(text, (_, value) => (value === "NaN" ? undefined : value)));
      const parts = this.stores.map((store) => [store.own, store.parse(fields)] as const);
      const areStored = await Promise.all(parts.map(([work, values]) => work.fill(values, true)));
      if (areStored.every(Boolean)) localStorage.removeItem(key);
      this.#tab = this.#knownTab(fields.tab);
      writeItem(this.#lastTabKey, this.#tab);
    } catch (error) {
      notify(`Your saved work cannot be opened: ${(error as Error).message}.`);
    }
  }

  async #openAddress(): Promise<void> {
    saveNow();
    const [address, entry] = [location.href, history.state];
    this.#address = undefined;
    let opened = { tab: this.#tab, links: new Map<string, Link>() };
    try {
      if (this.#canRestore(entry)) opened = await this.#restore(entry);
      // Release 0.1 stored the page's fields in the browser's history entry, with the version in `v`.
      else if (entry?.v !== undefined) opened = await this.#openLink(checkVersion(entry));
      else if (location.hash.length > 1) opened = await this.#openLink(await decode(location.hash.slice(1)));
    } catch (error) {
      notify(`This link cannot be opened: ${(error as Error).message}.`);
    }
    await this.#offerEditedLinks(opened.links);
    if (address !== location.href) return;
    [this.#tab, this.#links, this.#address] = [opened.tab, opened.links, address];
    this.#show();
  }

  /**
   * Returns true if storage still has the work that `entry` refers to. If it does not, the caller reads the work from
   * the URL instead.
   */
  #canRestore(entry: HistoryEntry | null): entry is HistoryEntry {
    if (entry?.version !== ENTRY_VERSION || attempt(() => localStorage.length) === undefined) return false;
    return entry.links.every(([tab, key, isShown]) => tab !== entry.tab || !isShown || readItem(key) !== undefined);
  }

  async #restore(entry: HistoryEntry): Promise<{ tab: string; links: Map<string, Link> }> {
    const links = new Map<string, Link>();
    for (const [tab, key, isShown] of entry.links) {
      const work = this.tabs[tab]?.store.openWork(key);
      await work?.refresh();
      if (work && readItem(key) !== undefined) links.set(tab, { work, isShown });
    }
    return { tab: this.#knownTab(entry.tab), links };
  }

  async #openLink(fields: Fields): Promise<{ tab: string; links: Map<string, Link> }> {
    const sharedTab = this.#knownTab(fields.tab);
    const links = new Map<string, Link>();
    for (const [tab, { store, linked }] of Object.entries(this.tabs)) {
      // A link from release 0.1 may hold data for several tabs. Skip a tab other than `sharedTab` unless the link has
      // at least one field that this tab uses and `sharedTab` does not.
      const ownFields = linked.filter((name) => !this.tabs[sharedTab]?.linked.includes(name));
      if (tab !== sharedTab && !ownFields.some((name) => name in fields)) continue;
      const values = store.parse(pick(fields, linked));
      if (linked.every((name) => (values[name] ?? store.defaults[name]) === store.own.state[name])) continue;
      const work = store.openWork(this.#linkPrefix(tab) + newId());
      await work.fill(values, false);
      const hasOwnWork = ownFields.some((name) => store.own.state[name] !== store.defaults[name]);
      links.set(tab, { work, isShown: tab === sharedTab || !hasOwnWork });
    }
    return { tab: sharedTab, links };
  }

  /**
   * Looks for copies of links that the user edited earlier, but did not keep or close. Adds each tab's latest such copy
   * to `links`, unless that tab already has a link. Also deletes old copies that were never edited.
   */
  async #offerEditedLinks(links: Map<string, Link>): Promise<void> {
    for (const [tab, { store }] of Object.entries(this.tabs)) {
      const keys = keysStartingWith(this.#linkPrefix(tab)).filter((key) => key !== links.get(tab)?.work.key);
      for (const key of keys.filter((key) => !isEdited(key)).slice(0, -MOST_UNCHANGED_LINKS)) {
        localStorage.removeItem(key);
      }
      const edited = keys.findLast(isEdited);
      if (edited === undefined || links.has(tab)) continue;
      const work = store.openWork(edited);
      await work.refresh();
      links.set(tab, { work, isShown: false });
    }
  }

  #linkFields(): Fields {
    const { store, linked } = this.#current;
    const changed = linked.filter((name) => store.state[name] !== store.defaults[name]);
    const fields = Object.fromEntries(changed.map((name) => [name, String(store.state[name])]));
    return this.#tab === this.#firstTab ? fields : { tab: this.#tab, ...fields };
  }

  /**
   * Writes a link to the selected tab into the address bar, because people often share a page by copying its address.
   */
  async #updateAddress(): Promise<void> {
    const fields = this.#linkFields();
    if (!this.#encoded || !areEqual(fields, this.#encoded.fields)) this.#encoded = { fields, fragment: encode(fields) };
    const encoded = this.#encoded;
    const link = await encoded.fragment;
    if (encoded !== this.#encoded) return;
    // If every field has its default value, the address gets no fragment. A bookmark then opens the user's own work.
    const fragment = Object.keys(fields).length > 0 || this.link?.isShown ? link : undefined;
    this.#writeHistory(`${location.origin}${location.pathname}${location.search}${fragment ? `#${fragment}` : ""}`);
  }

  #writeHistory(address: string): void {
    // If this class did not write the current address, the user has just opened a link. Do not overwrite that link.
    if (location.href !== this.#address) return;
    const links: HistoryEntry["links"] = [...this.#links].map(([tab, { work, isShown }]) => [tab, work.key, isShown]);
    const entry: HistoryEntry = { version: ENTRY_VERSION, tab: this.#tab, links };
    if (address === location.href && JSON.stringify(entry) === JSON.stringify(history.state)) return;
    // Safari throws if a page changes its address too often.
    attempt(() => history.replaceState(entry, "", address));
    this.#address = location.href;
  }
}
