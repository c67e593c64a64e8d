// Files that the user opens, drops or saves. None of them leaves the browser.

import { element, make } from "./dom";

export type OnFile = (bytes: Uint8Array, name: string) => void;

/** Calls `take` with each file that is chosen with the button `id`, or dropped on `zone`. */
export function onFile(id: string, zone: HTMLElement, take: OnFile): void {
  const read = async (file: File | undefined): Promise<void> => {
    if (file) take(new Uint8Array(await file.arrayBuffer()), file.name);
  };
  const chooser = Object.assign(make("input", ""), { type: "file", hidden: true, id: `${id}-file` });
  element(id).after(chooser);
  element(id).addEventListener("click", () => chooser.click());
  chooser.addEventListener("change", async () => {
    await read(chooser.files?.[0]);
    // Without this, choosing the same file again would not send a `change` event.
    chooser.value = "";
  });

  const claim = (event: DragEvent): boolean => {
    if (!event.dataTransfer?.types.includes("Files")) return false;
    event.preventDefault();
    event.stopPropagation();
    zone.classList.toggle("dropping", event.type === "dragover");
    return true;
  };
  zone.addEventListener("dragover", claim);
  zone.addEventListener("dragleave", claim);
  zone.addEventListener("drop", (event) => claim(event) && read(event.dataTransfer?.files[0]));
}

// When a file is dropped, a browser normally navigates to that file. These listeners prevent this on the whole page.
for (const type of ["dragover", "drop"] as const) {
  addEventListener(type, (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
}

export function download(name: string, content: BlobPart): void {
  const href = URL.createObjectURL(new Blob([content]));
  Object.assign(make("a", ""), { href, download: name }).click();
  // Safari reads the URL some time after the click, so the URL must stay valid for a while.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
