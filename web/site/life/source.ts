// The ways to replace the pattern: a paste, a file, an example, an object from a census, Clear, or another rule.
// New text is parsed before it is saved, so text that is not a pattern changes nothing. Every replacement can be
// undone.

import { saveNow } from "../shared/autosave";
import { element, onClick, onSubmit } from "../shared/dom";
import { bindField } from "../shared/fields";
import { download, onFile } from "../shared/files";
import { notify } from "../shared/notice";
import type { Fault } from "../shared/protocol";
import { Solver } from "../shared/solver";
import { Status } from "../shared/status";
import { pick } from "../shared/store";
import { bindTextBox, LONGEST_SHOWN } from "../shared/textbox";
import type { Work } from "../shared/work";
import { EXAMPLES } from "./examples";
import { solver } from "./player";
import { isRuleFile, rememberRuleFile, ruleFiles, withRuleFile } from "./rules";
import { type PatternState, page, patternStore, SOURCE_FIELDS } from "./state";
import { player, setDrawing } from "./viewer";
import type { Api } from "./worker";

const RANDOM_EXAMPLE = "A million random cells";
const BLANK = { pattern: "", random: "", rule: "", generation: "", camera: "", identified: false, period: "" };
/**
 * Matches the pattern formats that do not include a rule: RLE with no header, a picture of cells, an apgcode, or a
 * soup's id that has no rule.
 */
const ONLY_CELLS = /^([\dbo$\s]*!?|[.*O\s]*|x[spq]\d+_\w+|soup:([^\s/]+\/)?[^\s/]+)$/;

/** Parses new patterns. It has its own worker, so the Stop button can terminate it without losing the open pattern. */
const reader = new Solver<Api>();
const status = new Status("source-status", () => reader.stop());
const box = element("text", HTMLTextAreaElement);
/**
 * The rule of the previous pattern. If the next pattern has a different rule, the user is told. Set this to undefined
 * to suppress that message.
 */
let lastRule: string | undefined;
/** Reads a pattern again that was refused because its rule file is missing. It is kept until a pattern opens. */
let retry: (() => Promise<void>) | undefined;

async function replacePattern(work: Work<PatternState>, label: string, changes: Partial<PatternState>): Promise<void> {
  saveNow();
  player.run(false);
  setDrawing(false);
  retry = undefined;
  const source = { ...BLANK, ...changes };
  await work.change(label, { ...source, pattern: withRuleFile(source.pattern, source.rule) });
  scrollTo(0, 0);
}

/**
 * Opens `pattern` in the Pattern tab. It is an object or a soup from a census, or from the result of the Identify
 * button.
 */
export function openFind(pattern: string, rule: string, identified: boolean): void {
  status.clear();
  // If no pattern has been shown yet, use an empty string as the previous rule, so the user is told the new rule.
  lastRule ??= "";
  replacePattern(patternStore.work, "opening an object", { pattern, rule, identified });
  page.choose("viewer");
}

/** The rule in use. It is empty if the pattern could not be read. */
const currentRule = (): string => player.rule ?? patternStore.state.rule;

/** Returns a handler for a reader's fault. If a rule file is missing, `again` is called once the user has given one. */
const askForRuleFile =
  (again: () => Promise<void>) =>
  (fault: Fault): never => {
    if (fault.option !== "rules") throw fault;
    retry = again;
    throw { ...fault, help: "Open that file too, or paste its text." };
  };

async function showText(pattern: string, ownRule?: string): Promise<void> {
  if (isRuleFile(pattern)) return takeRuleFile(pattern);
  const { work } = patternStore;
  const source = { pattern, random: "", rule: ownRule ?? (ONLY_CELLS.test(pattern.trim()) ? currentRule() : "") };
  const rule = await status.run("Reading the pattern", () =>
    reader.call("ruleOf", [source, ruleFiles()]).catch(askForRuleFile(() => showText(pattern))),
  );
  // After a fault, go back to the open pattern's own rule file, because a new file of that name may be the cause.
  rememberRuleFile(rule === undefined ? patternStore.state.pattern : pattern);
  if (rule === undefined) return status.reveal();
  await replacePattern(work, "the new pattern", { ...source, pattern: withRuleFile(pattern, rule), text: "" });
}

async function openFile(bytes: Uint8Array, name: string): Promise<void> {
  const { work } = patternStore;
  const isRule = /\.rule$/i.test(name) || isRuleFile(new TextDecoder().decode(bytes.subarray(0, 100)));
  const text = await status.run("Reading the file", (listeners) =>
    isRule
      ? reader.call("decode", [bytes])
      : reader.call("import", [bytes, ruleFiles()], listeners).catch(askForRuleFile(() => openFile(bytes, name))),
  );
  if (text !== undefined)
    await (isRule ? takeRuleFile(text) : replacePattern(work, "opening a file", { pattern: text }));
  status.reveal();
}

/**
 * Uses a rule file for the pattern that is waiting for one, or for the open pattern if it has a rule of that name.
 * Otherwise it starts an empty pattern under the rule.
 */
async function takeRuleFile(text: string): Promise<void> {
  const name = rememberRuleFile(text);
  if (name === undefined) return status.fail({ message: "A rule file has a line that starts with @RULE and a name." });
  if (retry) return retry();
  const { pattern, random, rule } = patternStore.state;
  if (currentRule().split(":")[0] === name && !random) await showText(withRuleFile(pattern, name), rule);
  else await showText(withRuleFile(`x = 0, y = 0, rule = ${name}\n!`, name));
}

async function changeRule(text: string, work: Work<PatternState>): Promise<void> {
  const source = { ...pick(work.state, SOURCE_FIELDS), rule: text.trim() };
  const rule = await reader.call("ruleOf", [source, ruleFiles()]);
  if (rule === player.rule) return;
  lastRule = rule;
  const pattern = withRuleFile(source.pattern, rule);
  await work.change("the change of rule", { pattern, rule: source.rule, generation: "" });
}

function setUpRule(): void {
  patternStore.watch(["pattern"], () => rememberRuleFile(patternStore.state.pattern));
  const showRule = bindField(patternStore, "rule", { accept: changeRule, text: currentRule });
  // Opening or closing a link only switches between two saved patterns, so no change of rule is announced.
  patternStore.watch([], () => {
    lastRule = undefined;
  });
  player.onOpen = () => {
    const { rule } = player;
    showRule();
    const isChanged = rule && lastRule !== undefined && rule !== lastRule;
    if (isChanged) notify(`The rule is now ${rule}.${lastRule && ` It was ${lastRule}.`}`);
    lastRule = rule ?? lastRule;
  };
}

function setUpExamples(): void {
  const menu = element("example", HTMLSelectElement);
  const showChoice = (): void => {
    const { pattern, random } = patternStore.state;
    menu.value = random ? RANDOM_EXAMPLE : (Object.entries(EXAMPLES).find(([, text]) => text === pattern)?.[0] ?? "");
  };
  menu.append(...[...Object.keys(EXAMPLES), RANDOM_EXAMPLE].map((name) => new Option(name)));
  menu.addEventListener("change", () => {
    const name = menu.value as keyof typeof EXAMPLES | typeof RANDOM_EXAMPLE | "";
    if (name === "") return showChoice();
    const seed = String(Math.floor(Math.random() * 1e6));
    status.clear();
    replacePattern(
      patternStore.work,
      "the example",
      name === RANDOM_EXAMPLE ? { random: seed } : { pattern: EXAMPLES[name] },
    );
  });
  patternStore.watch(["pattern", "random"], showChoice);
}

/**
 * Opens pasted text as a new pattern. The browser handles the paste as usual if it goes into a one-line field, or into
 * the middle of the text in the text area.
 */
function onPaste(event: ClipboardEvent): void {
  const [text, target] = [event.clipboardData?.getData("text"), event.target as HTMLElement];
  if (!text?.trim() || page.tab !== "viewer" || target.matches("input")) return;
  const isInsideText = box.selectionEnd < box.value.trimEnd().length && box.selectionStart > 0;
  if (target === box && isInsideText) return;
  event.preventDefault();
  showText(text);
}

export function setUpSource(): void {
  setUpRule();
  setUpExamples();
  bindTextBox(box, patternStore, { read: ({ text }) => text, write: (text) => ({ text }) });
  onSubmit("source", () => patternStore.state.text.trim() && showText(patternStore.state.text));
  onClick("clear", () => {
    status.clear();
    replacePattern(patternStore.work, "Clear", { rule: currentRule() });
  });
  const write = (): Promise<string | undefined> => status.run("Writing the pattern", () => solver.call("save", []));
  onClick("as-text", async () => {
    const [{ work }, text] = [patternStore, await write()];
    if (text && text.length > LONGEST_SHOWN) notify("This pattern is too long for the box. Use Save instead.");
    else if (text) await work.change("As text", { text }).then(() => box.select());
  });
  onClick("save", async () => {
    const text = await write();
    if (text) download(text.startsWith("[M2]") ? "pattern.mc" : "pattern.rle", text);
  });
  onFile("open", element("viewer"), openFile);
  document.addEventListener("paste", onPaste);
}
