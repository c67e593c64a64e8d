import { button, make } from "../shared/dom";
import { copy } from "../shared/notice";

/** Shows all of a long code or number, with a button that copies it. */
export function copyable(text: string): HTMLElement {
  const copyButton = button("Copy", () => copy(text));
  return make("div", "row code-row", make("code", "copyable", text), copyButton);
}
