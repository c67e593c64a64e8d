// The rule files that the user has opened since the page was loaded. A pattern that needs one gets the file's text
// added to its own text, so saved work and links keep the rule.

/** The line that starts a rule file. Inside a macrocell file, the line starts with `#@`. */
const RULE_LINE = /^[ \t]*(?:#@ )?@RULE[ \t]+(\S+)/m;

const files = new Map<string, string>();

export const ruleFiles = (): string[] => [...files.values()];

/** Returns whether `text` starts with `@RULE`, after any comment lines. */
export const isRuleFile = (text: string): boolean => /^\s*(#.*[\r\n]\s*)*@RULE/.test(text);

/** Keeps the rule file that `text` is or ends with, if there is one. Returns the name of its rule. */
export function rememberRuleFile(text: string): string | undefined {
  const line = RULE_LINE.exec(text);
  if (line) files.set(line[1] as string, text.slice(line.index));
  return line?.[1];
}

/** Returns `pattern`, ending with the rule file for `rule` if the user has opened one. `rule` may have a grid. */
export function withRuleFile(pattern: string, rule: string): string {
  const file = files.get(rule.split(":")[0] as string);
  if (!file || pattern.endsWith(file)) return pattern;
  return `${pattern.slice(0, RULE_LINE.exec(pattern)?.index).trimEnd() || "!"}\n${file}`;
}
