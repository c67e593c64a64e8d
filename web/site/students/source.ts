// One of a checker's two files. The student pastes its text, or opens it.

import { element } from "../shared/dom";
import { onFile } from "../shared/files";
import { counted } from "../shared/format";
import type { Fault } from "../shared/protocol";

/** Throws `fault` again. If the fault is at a line, the message then says that this line is in the file `name`. */
export function blame(name: string, fault: Fault): never {
  throw fault.line ? { ...fault, message: `in the ${name}, ${fault.message}` } : fault;
}

/** Keeps the text of `box` until the browser's tab is closed. */
function keepAcrossReloads(box: HTMLTextAreaElement): void {
  const key = `parlor-students-1-${box.id}`;
  try {
    box.value = sessionStorage.getItem(key) ?? "";
    addEventListener("pagehide", () => sessionStorage.setItem(key, box.value));
  } catch {
    // The browser's storage is turned off. The checker works without it.
  }
}

/**
 * Connects the text area `id` and its Open button, and calls `onChange` after each change. Returns a function that gives
 * the content. An opened file is not put in the text area, because that would change its line endings.
 */
export function bindSource(id: string, onChange: () => void): () => string | Uint8Array {
  const box = element(id, HTMLTextAreaElement);
  const { placeholder } = box;
  let file: Uint8Array | undefined;

  const use = (opened: Uint8Array | undefined, label: string): void => {
    file = opened;
    box.placeholder = label;
    box.classList.toggle("opened", opened !== undefined);
    onChange();
  };
  keepAcrossReloads(box);
  box.addEventListener("input", () => use(undefined, placeholder));
  onFile(`open-${id}`, element(`${id}-zone`), (bytes, name) => {
    box.value = "";
    use(bytes, `${name}, ${counted(bytes.length, "byte")}. If the file changes, open it again.`);
  });
  return () => file ?? box.value;
}
